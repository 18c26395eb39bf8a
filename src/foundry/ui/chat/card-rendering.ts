import { appliedCards, isCurrent } from "../../../engine/referee/history";
import { templatePath } from "../../base/system";
import { cardList, cardOf, type Card } from "../../cards/cards";
import { worldStore } from "../../world/store";
import { chatLog } from "../sidebar";
import { bindCardActions } from "./card-actions";
import { cardContext } from "./card-view";
import { addHarmButtons } from "./harm";

/** The cards that this user has unfolded, which stay so when they are redrawn. */
const unfolded = new Set<string>();

function bindFolding({ id }: Card, content: HTMLElement): void {
  const toggle = content.querySelector<HTMLElement>(".card .unfold");
  const show = (): void => toggle?.setAttribute("aria-expanded", String(unfolded.has(id)));
  toggle?.addEventListener("click", () => {
    if (!unfolded.delete(id)) unfolded.add(id);
    show();
  });
  show();
}

/** It takes the place of core's drawing of the rolls. Whatever a module has added stays. */
export async function drawCard(card: Card, content: HTMLElement): Promise<void> {
  const { renderTemplate } = foundry.applications.handlebars;
  const html = await renderTemplate(templatePath("chat/card"), cardContext(card));
  for (const roll of content.querySelectorAll(".dice-roll")) roll.remove();
  content.insertAdjacentHTML("afterbegin", html);
  bindCardActions(card, content);
  bindFolding(card, content);
  for (const roll of content.querySelectorAll<HTMLElement>(".card .roll.amount"))
    await addHarmButtons(roll, Number(roll.dataset.total));
}

/** Core would post a message that is not in the log, even one that this user may not see. */
export function redrawCards(cards: readonly Card[]): void {
  for (const { id, message } of cards) {
    if (chatLog().element?.querySelector(`[data-message-id="${id}"]`)) void chatLog().updateMessage(message);
  }
}

/** An action can rule out the offers on this turn's other cards, and its Undo brings them back. */
export function redrawOffersOnChanges(): void {
  Hooks.on("updateChatMessage", (message) => {
    if (cardOf(message)?.unfinished !== null) return;
    const open = appliedCards(cardList).filter(
      ({ record }) => record.moment !== null && record.offers.length > 0 && isCurrent(worldStore, record),
    );
    redrawCards(open.filter(({ id }) => id !== message.id));
  });
}
