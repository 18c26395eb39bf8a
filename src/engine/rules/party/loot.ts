// A claim only marks a thing. Nothing moves until the GM shares out, so that one Undo takes all of it back.

import type { IntentOf } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Resolving } from "../../core/resolving";
import type { Creature, Loot, Party, Shapes, Snapshot } from "../../core/snapshot";
import { nameOf } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Rules } from "../rules";
import { changePurse, sumInWords } from "./coin";
import { membersOf, partyPhrase, presentMembers, requireMember, requireParty } from "./members";
import { chosenCount, lotInWords, moveLot, quantityOf, thingsOf, type Lot } from "./things";

type Procedure = IntentOf<"procedure">;

export const NO_LOOT: Loot = { isOpen: false, foes: [], claims: [] };

/** A thing that a defeated creature carries, and who wants it. */
export interface Find<S extends Shapes> {
  foe: Creature<S>;
  item: S["item"];
  claims: { by: Creature<S>; count: number }[];
  unclaimed: number;
}

function editLoot(context: ActionContext, loot: Partial<Loot>): void {
  context.ledger.edit<Party>(requireParty(context.snapshot), { system: { loot } });
}

function requireOpenLoot(snapshot: Snapshot): Loot {
  const { loot } = requireParty(snapshot).system;
  if (!loot.isOpen) throw new Refusal(partyPhrase("Refusal.SharedOut"));
  return loot;
}

function lootedFoes<S extends Shapes>(snapshot: Snapshot<S>): Creature<S>[] {
  const looted = requireParty(snapshot).system.loot.foes.filter(({ isLooted }) => isLooted);
  return looted.flatMap((foe) => snapshot.creatures.find(({ uuid }) => uuid === foe.uuid) ?? []);
}

/** A claim lapses as far as its thing or its claimant has gone. */
export function findsIn<S extends Shapes>(rules: Rules<S>, snapshot: Snapshot<S>): Find<S>[] {
  const members = membersOf(snapshot);
  const { claims } = requireParty(snapshot).system.loot;
  return lootedFoes(snapshot).flatMap((foe) =>
    thingsOf(rules, foe).map((item) => {
      const find: Find<S> = { foe, item, claims: [], unclaimed: quantityOf(item) };
      for (const claim of claims.filter((one) => one.item === item.uuid)) {
        const by = members.find(({ uuid }) => uuid === claim.by);
        const count = Math.min(claim.count, find.unclaimed);
        if (!by || count === 0) continue;
        find.claims.push({ by, count });
        find.unclaimed -= count;
      }
      return find;
    }),
  );
}

/** Even shares for the living who are present. The rest goes to the stash. */
export function splitOf<S extends Shapes>(
  rules: Rules<S>,
  snapshot: Snapshot<S>,
): { sum: number; sharers: Creature<S>[]; share: number; rest: number } {
  const sum = lootedFoes(snapshot).reduce((total, foe) => total + rules.party.purseOf(foe), 0);
  const sharers = presentMembers(snapshot).filter((member) => !rules.party.isDead(member));
  const share = sharers.length > 0 ? Math.floor(sum / sharers.length) : 0;
  return { sum, sharers, share, rest: sum - share * sharers.length };
}

/** The targets are the foes of a fight that has ended. They join any from a fight that was not shared out. */
export function openLoot<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  { targets }: Procedure,
): void {
  const { members, loot } = requireParty(context.snapshot).system;
  const known = new Set([...members, ...loot.foes].map(({ uuid }) => uuid));
  const foes = context
    .creatures(targets)
    .filter(({ uuid }) => !known.has(uuid))
    .map((foe) => ({ uuid: foe.uuid, isLooted: rules.party.hasFallen(foe) }));
  editLoot(context, { isOpen: true, foes: [...loot.foes, ...foes] });
  context.report.routine(partyPhrase("Procedure.openLoot"));
}

export function requireFind<S extends Shapes>(
  rules: Rules<S>,
  snapshot: Snapshot<S>,
  { choices }: Procedure,
): Find<S> {
  requireOpenLoot(snapshot);
  const find = findsIn(rules, snapshot).find(({ item }) => item.uuid === choices?.item);
  if (!find) throw new Refusal(partyPhrase("Refusal.NotInLoot"));
  return find;
}

export function claim<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  member: Creature<S>,
  procedure: Procedure,
): void {
  const { claims } = requireMember(context.snapshot, member).system.loot;
  const find = requireFind(rules, context.snapshot, procedure);
  const { item } = find;
  if (find.unclaimed === 0) {
    const who = find.claims.map(({ by }) => nameOf(by));
    throw new Refusal(partyPhrase("Refusal.Claimed", { item: item.name, who }));
  }
  const reason = rules.whyNotHold(member, item);
  if (reason) throw new Refusal(reason);

  const count = chosenCount(item, procedure.choices, find.unclaimed);
  const earlier = find.claims.find(({ by }) => by === member)?.count ?? 0;
  const others = claims.filter((one) => one.item !== item.uuid || one.by !== member.uuid);
  editLoot(context, { claims: [...others, { item: item.uuid, by: member.uuid, count: earlier + count }] });
  context.report.routine(partyPhrase("Claims", { who: nameOf(member), what: lotInWords({ item, count }) }));
}

export function unclaim<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  member: Creature<S>,
  procedure: Procedure,
): void {
  const { claims } = requireMember(context.snapshot, member).system.loot;
  const { item } = requireFind(rules, context.snapshot, procedure);
  editLoot(context, { claims: claims.filter((one) => one.item !== item.uuid || one.by !== member.uuid) });
  context.report.routine(partyPhrase("Unclaims", { who: nameOf(member), what: item.name }));
}

function shareThings<S extends Shapes>(rules: Rules<S>, context: ActionContext<S>): void {
  const stashed: Lot<S>[] = [];
  for (const { foe: from, item, claims, unclaimed } of findsIn(rules, context.snapshot)) {
    let left = unclaimed;
    for (const { by: to, count } of claims) {
      if (rules.whyNotHold(to, item)) {
        left += count;
        continue;
      }
      context.report.change(partyPhrase("Gets", { who: nameOf(to), what: lotInWords({ item, count }) }));
      moveLot(rules, context, { item, count }, { from, to });
    }
    if (left === 0) continue;
    stashed.push({ item, count: left });
    moveLot(rules, context, { item, count: left }, { from, to: requireParty(context.snapshot) });
  }
  if (stashed.length > 0)
    context.report.change(partyPhrase("ToStash", { what: totalsOf(stashed).map(lotInWords) }));
}

/** One lot for each name, so that eight daggers are not listed eight times. */
function totalsOf<S extends Shapes>(lots: readonly Lot<S>[]): Lot<S>[] {
  const totals = new Map<string, Lot<S>>();
  for (const { item, count } of lots)
    totals.set(item.name, { item, count: count + (totals.get(item.name)?.count ?? 0) });
  return [...totals.values()];
}

function shareCoin<S extends Shapes>(rules: Rules<S>, context: ActionContext<S>): void {
  const { snapshot, report } = context;
  const { coins } = rules.party;
  const { sharers, share, rest } = splitOf(rules, snapshot);
  if (share > 0)
    report.change(
      partyPhrase("Shares", { who: sharers.map((one) => nameOf(one)), what: sumInWords(coins, share) }),
    );
  if (rest > 0) report.change(partyPhrase("Finds", { what: sumInWords(coins, rest) }));
  for (const foe of lootedFoes(snapshot)) changePurse(rules, context, foe, -rules.party.purseOf(foe));
  for (const sharer of sharers) changePurse(rules, context, sharer, share);
  changePurse(rules, context, requireParty(snapshot), rest);
}

export function* shareOut<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  { choices = {} }: Procedure,
): Resolving {
  requireOpenLoot(context.snapshot);
  shareThings(rules, context);
  shareCoin(rules, context);
  editLoot(context, NO_LOOT);
  yield* rules.party.reward(context, membersOf(context.snapshot), choices) ?? [];
  if (context.report.lines.length === 0) context.report.note(partyPhrase("NothingShared"));
}
