import { clamp } from "../../../engine/core/numbers";
import { phrase } from "../../../engine/core/text";
import { isCurrent, trustedCards } from "../../../engine/referee/history";
import type { CardRecord } from "../../../engine/referee/record";
import { outlastsTurn, type Offer } from "../../../engine/rules/report";
import { withHandlebars, type Context } from "../../base/application";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { cardList, cardOf, type Card } from "../../cards/cards";
import { submit } from "../../commands/submit";
import { worldStore } from "../../world/store";
import { localize } from "../../world/wording";
import { withRenderGuard } from "../render-guard";
import { runCardAction } from "./card-actions";
import type { ChoiceNotes } from "./choice-odds";
import { promptOf, type Prompt } from "./prompt-view";

const TICK_MS = 250;
const DEBOUNCE_MS = 30;

function cardAt(element: HTMLElement): Card | undefined {
  return cardOf(game.messages.get(element.closest<HTMLElement>("[data-card]")?.dataset.card ?? ""));
}

/** An offer keeps this key when its card is replayed. */
function keyOf({ id }: Card, offer: Offer): string {
  return JSON.stringify([id, offer.who, offer.label]);
}

/** The questions and reactions that wait for this user. They lie over the map and its windows, whatever the sidebar shows. */
class Prompts extends withRenderGuard(withHandlebars(foundry.applications.api.ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-prompts`,
    classes: [SYSTEM_ID, "prompts"],
    window: { frame: false, positioned: false },
    actions: { respond: Prompts.#respond, pass: Prompts.#pass },
  };

  static override PARTS = { list: { template: templatePath("chat/prompts") } };

  readonly #passed = new Set<string>();
  /** Each card's latest revision, and when it arrived. One that was there before this page loaded has no entry. */
  readonly #revisions = new Map<string, { revision: number; time: number }>();
  readonly #notes = new WeakMap<CardRecord, Promise<ChoiceNotes>>();
  #ticker: number | undefined;

  noteRevision(message: ChatMessage.Implementation): void {
    const { id, record } = cardOf(message) ?? {};
    if (id && record && this.#revisions.get(id)?.revision !== record.revision)
      this.#revisions.set(id, { revision: record.revision, time: Date.now() });
  }

  /** An offer from before this page loaded stays on its card, and prompts nobody unless its turn is still running. */
  #isOpen({ id, record }: Card): boolean {
    if (record.question) return true;
    if (record.offers.length === 0) return false;
    if (record.moment && isCurrent(worldStore, record)) return true;
    return this.#revisions.has(id) && (!record.moment || record.offers.some(outlastsTurn));
  }

  /** Worked out once for each revision. A card whose creatures have gone since simply has none. */
  #notesOn(card: Card): Promise<ChoiceNotes> {
    const notes =
      this.#notes.get(card.record) ??
      import("./choice-odds").then(({ choiceNotes }) => choiceNotes(card)).catch(() => ({}));
    this.#notes.set(card.record, notes);
    return notes;
  }

  async #promptOf(card: Card): Promise<(Prompt & { notes: ChoiceNotes })[]> {
    const prompt = promptOf(card, (offer) => this.#passed.has(keyOf(card, offer)));
    if (!prompt) return [];
    return [{ ...prompt, notes: card.record.asOf ? await this.#notesOn(card) : {} }];
  }

  protected override async _prepareContext(): Promise<Context> {
    const open = trustedCards(cardList).filter((card) => this.#isOpen(card));
    const prompts = (await Promise.all(open.map((card) => this.#promptOf(card)))).flat();
    // Questions hold up play, so they come first. After them, the newest.
    prompts.reverse().sort((one, other) => Number(other.question !== null) - Number(one.question !== null));
    return { prompts };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    clearInterval(this.#ticker);
    this.#countDown();
    if (this.element.querySelector(".countdown"))
      this.#ticker = window.setInterval(() => this.#countDown(), TICK_MS);
  }

  /** The deadline is by the GM's clock, which may differ from this one, so it counts only after a reload. */
  #countDown(): void {
    for (const countdown of this.element.querySelectorAll<HTMLElement>(".countdown")) {
      const card = cardAt(countdown);
      if (!card?.record.question) continue;
      const { seconds, deadline } = card.record.question;
      const asked = this.#revisions.get(card.id)?.time;
      const left = clamp(((asked ? asked + seconds * 1000 : deadline) - Date.now()) / 1000, 0, seconds);
      countdown.querySelector("progress")?.setAttribute("value", String(left / seconds));
      countdown
        .querySelector("b")
        ?.replaceChildren(localize(phrase("Prompt.Seconds", { seconds: Math.ceil(left) })));
    }
  }

  static async #respond(this: Prompts, _event: Event, button: HTMLButtonElement): Promise<void> {
    const card = cardAt(button);
    if (!card) return;
    const offer =
      button.dataset.cardAction === "accept" ? card.record.offers[Number(button.value)] : undefined;
    const isTaken = await runCardAction(card, button);
    // A roll that was called for stays on its card, and nothing there tells that it has been made.
    if (isTaken && offer && outlastsTurn(offer)) this.#passed.add(keyOf(card, offer));
    await this.render();
  }

  static async #pass(this: Prompts, _event: Event, button: HTMLButtonElement): Promise<void> {
    const card = cardAt(button);
    for (const offer of card?.record.offers ?? []) if (card) this.#passed.add(keyOf(card, offer));
    await this.render();
    if (card?.record.moment) await submit({ type: "pass", card: card.id });
  }
}

export function showPrompts(): void {
  const prompts = new Prompts();
  const redraw = foundry.utils.debounce(() => void prompts.render(), DEBOUNCE_MS);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      prompts.noteRevision(message);
      redraw();
    });
  }
  for (const hook of ["deleteChatMessage", "updateCombat", "deleteCombat", "userConnected"] as const)
    Hooks.on(hook, () => redraw());
  void prompts.render({ force: true });
}
