import { tokensNamedBy, type Intent } from "../../../engine/core/intents";
import { phrase, type Text } from "../../../engine/core/text";
import { targetsOfCard } from "../../../engine/referee/record";
import type { Card } from "../../cards/cards";
import { rollCheck } from "../../commands/check";
import { choicesFor } from "../../commands/configure";
import { runProcedure } from "../../commands/procedure";
import { submit, submitIntent } from "../../commands/submit";
import { about, correctCard, requireNotBuiltOn, undoCard } from "../../commands/undo";
import { askAbout } from "../../dialogs/roll-dialog";
import { setStandingAnswer } from "../../gm/standing-answers";
import { exists } from "../../world/identity";
import { actorAt } from "../../world/lookup";
import { withErrorNotice } from "../../world/notices";
import { selectedActors, targetedActors } from "../../world/selection";
import { fightingCombatants } from "../../world/snapshot";
import { combatOf } from "../../world/tokens";
import { localize } from "../../world/wording";

/** The present targets first, so that the main one stays so. */
function candidateTargets(user: string, targets: readonly string[]): string[] {
  const actor = actorAt(user);
  const combat = actor && combatOf(actor);
  const fighting = combat ? [...fightingCombatants(combat).keys()].map(({ uuid }) => uuid) : [];
  const others = [...targetedActors(), ...fighting].filter((uuid) => uuid !== user);
  return [...new Set([...targets, ...others])].filter(exists);
}

async function correct(card: Card): Promise<void> {
  requireNotBuiltOn(card);
  const { intent, title, cast } = card.record;
  const wording = {
    title: phrase("Dialog.CorrectTitle", { title: localize(title, cast) }),
    submit: phrase("Dialog.Correct"),
  };
  let corrected = null;
  if (intent.kind === "check") corrected = await askAbout(intent, await choicesFor(intent), wording);
  if (intent.kind === "use" || intent.kind === "maneuver") {
    const targets = targetsOfCard(card.record).filter(exists);
    corrected = await askAbout(
      { ...intent, targets },
      await choicesFor({ ...intent, targets }),
      wording,
      candidateTargets(intent.actor, targets),
    );
  }
  if (corrected) await correctCard(card, corrected);
}

async function answer(card: Card, button: HTMLButtonElement): Promise<void> {
  const topic = card.record.question?.topic;
  const isStanding = button.closest(".question")?.querySelector("input")?.checked;
  if (topic && isStanding) await setStandingAnswer(topic, button.value);
  await submit({ type: "answer", ...about(card), option: button.value });
}

/** A procedure with no targets applies to the selected tokens. */
function submitOffered(intent: Intent, title: Text): Promise<unknown> {
  if (intent.kind === "check") return rollCheck(intent, title, "ifOffered");
  if (intent.kind !== "procedure") return submitIntent(intent);
  return runProcedure(
    { ...intent, targets: intent.targets.length > 0 ? intent.targets : selectedActors() },
    title,
  );
}

function onSameTokens(offered: Intent, { record }: Card): Intent {
  return Object.assign({ tokens: tokensNamedBy(record.intent) }, offered);
}

async function accept(card: Card, button: HTMLButtonElement): Promise<unknown> {
  const index = Number(button.value);
  const offer = card.record.offers[index];
  // A card that no GM wrote could name any intent at all, and this user would send it with their own rights.
  if (!offer || "spend" in offer || !card.isTrusted)
    return submit({ type: "spend", ...about(card), offer: index });
  return submitOffered(onSameTokens(offer.intent, card), offer.label);
}

async function withdraw(_card: Card, button: HTMLButtonElement): Promise<void> {
  await setStandingAnswer(button.value, "");
  button.remove();
}

const ACTIONS: Record<string, (card: Card, button: HTMLButtonElement) => Promise<unknown>> = {
  undo: undoCard,
  correct,
  answer,
  accept,
  withdraw,
};

/** Does what a button on a card asks. False if that was refused, or its dialog was closed. */
export async function runCardAction(card: Card, button: HTMLButtonElement): Promise<boolean> {
  button.disabled = true;
  try {
    return Boolean(await withErrorNotice(() => ACTIONS[button.dataset.cardAction ?? ""]?.(card, button)));
  } finally {
    button.disabled = false;
  }
}

export function bindCardActions(card: Card, element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-card-action]"))
    button.addEventListener("click", () => void runCardAction(card, button));
}
