import type { IntentOf } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import { isUnderWay, type Creature, type Party, type Shapes } from "../../core/snapshot";
import { nameOf } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Rules } from "../rules";
import { changePurse, chosenSum, moveChosenSum, sumInWords } from "./coin";
import { partyPhrase, requireMember, requireParty } from "./members";
import { chosenCount, lotInWords, moveLot, requireThing } from "./things";

type Procedure = IntentOf<"procedure">;

function reachStash<S extends Shapes>(context: ActionContext<S>, member: Creature<S>): Party<S> {
  const party = requireMember(context.snapshot, member);
  if (member.combatant && isUnderWay(context.snapshot))
    context.objection(partyPhrase("Refusal.InFight", { who: nameOf(member) }));
  return party;
}

export function stashThing<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  from: Creature<S>,
  { choices }: Procedure,
): void {
  const to = reachStash(context, from);
  const item = requireThing(rules, from, choices?.item);
  const lot = { item, count: chosenCount(item, choices) };
  context.report.img = item.img;
  context.report.change(partyPhrase("Stashes", { who: nameOf(from), what: lotInWords(lot) }));
  moveLot(rules, context, lot, { from, to });
}

export function takeThing<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  to: Creature<S>,
  { choices }: Procedure,
): void {
  const from = reachStash(context, to);
  const item = from.items.find(({ uuid }) => uuid === choices?.item);
  if (!item) throw new Refusal(partyPhrase("Refusal.Taken"));
  const lot = { item, count: chosenCount(item, choices) };
  context.report.img = item.img;
  context.report.change(partyPhrase("Takes", { who: nameOf(to), what: lotInWords(lot) }));
  moveLot(rules, context, lot, { from, to });
}

export function stashCoin<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  member: Creature<S>,
  { choices }: Procedure,
): void {
  const party = reachStash(context, member);
  const what = moveChosenSum(rules, context, choices, { from: member, to: party });
  context.report.change(partyPhrase("Stashes", { who: nameOf(member), what }));
}

export function takeCoin<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  member: Creature<S>,
  { choices }: Procedure,
): void {
  const party = reachStash(context, member);
  const what = moveChosenSum(rules, context, choices, { from: party, to: member });
  context.report.change(partyPhrase("Takes", { who: nameOf(member), what }));
}

/** Treasure that the GM hands out. */
export function findCoin<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  { choices }: Procedure,
): void {
  const sum = chosenSum(rules.party.coins, choices);
  context.report.change(partyPhrase("Finds", { what: sumInWords(rules.party.coins, sum) }));
  changePurse(rules, context, requireParty(context.snapshot), sum);
}

export function spendCoin<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  { choices }: Procedure,
): void {
  const sum = chosenSum(rules.party.coins, choices);
  context.report.change(partyPhrase("Spends", { what: sumInWords(rules.party.coins, sum) }));
  changePurse(rules, context, requireParty(context.snapshot), -sum);
}
