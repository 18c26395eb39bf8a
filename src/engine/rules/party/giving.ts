import type { IntentOf } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import { splitUuid, type Creature, type Shapes } from "../../core/snapshot";
import { nameOf, phrase } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Rules } from "../rules";
import { moveChosenSum } from "./coin";
import { partyPhrase } from "./members";
import { chosenCount, lotInWords, moveLot, quantityOf, receive, requireThing } from "./things";

/** A dropped item from a list or a pack is copied. One that a creature or a party holds changes hands. */
export function give<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  item: S["item"],
  targets: Creature<S>[],
): void {
  const { creatures, party } = context.snapshot;
  const from = [...creatures, party].find((owner) => owner?.uuid === splitUuid(item.uuid).parent);
  const held = from?.items.find(({ uuid }) => uuid === item.uuid);
  if (from && held) {
    const who = "effects" in from ? nameOf(from) : from.name;
    if (targets.some((target) => target === from))
      throw new Refusal(phrase("Refusal.AlreadyHeld", { who, item: item.name }));
    if (targets.length > 1) throw new Refusal(phrase("Refusal.OneRecipient", { item: item.name }));
    const named = "effects" in from ? nameOf(from, item) : item.name;
    context.report.change(phrase("Card.HandsOver", { who, item: named }));
  }

  for (const to of targets) {
    context.report.change(phrase("Card.Receives", { who: nameOf(to), item: nameOf(to, item) }));
    if (from && held) moveLot(rules, context, { item: held, count: quantityOf(held) }, { from, to });
    else receive(rules, context, to, { item, count: quantityOf(item) });
  }
}

function recipientOf<S extends Shapes>(
  context: ActionContext<S>,
  { actor, targets }: IntentOf<"procedure">,
): Creature<S> {
  const [to, another] = context.creatures(targets);
  if (!to || another || to.uuid === actor) throw new Refusal(partyPhrase("Refusal.OneOther"));
  return to;
}

export function giveThing<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  from: Creature<S>,
  procedure: IntentOf<"procedure">,
): void {
  const to = recipientOf(context, procedure);
  const item = requireThing(rules, from, procedure.choices?.item);
  const lot = { item, count: chosenCount(item, procedure.choices) };
  context.report.img = item.img;
  context.report.change(partyPhrase("Gives", { who: nameOf(from), what: lotInWords(lot), to: nameOf(to) }));
  moveLot(rules, context, lot, { from, to });
}

export function giveCoin<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  from: Creature<S>,
  procedure: IntentOf<"procedure">,
): void {
  const to = recipientOf(context, procedure);
  const what = moveChosenSum(rules, context, procedure.choices, { from, to });
  context.report.change(partyPhrase("Gives", { who: nameOf(from), what, to: nameOf(to) }));
}
