// Runs the parts that something sets off. A game calls these from its attacks, its uses and its turns.
import type { Entry } from "../../core/entry";
import { readFormula, rollFormula, type Formula } from "../../core/formula";
import { LIMITS } from "../../core/limits";
import { withoutZeros } from "../../core/modifiers";
import { sum } from "../../core/numbers";
import type { Resolving } from "../../core/resolving";
import type { Creature, Shapes } from "../../core/snapshot";
import { nameOf, phrase, type Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import { creaturesListedIn, summonOneOf } from "../summoning";
import { holderOf, nameOfHolder, type PartHolder } from "./holders";
import { meets, rollRecharges, spendLimits, whyLimited } from "./limits";
import { isOnUse, isResult, type Part, type Trigger } from "./part";
import type { Landing, PartRules } from "./part-rules";
import { nameIn } from "./wording";

/** What sets parts off. */
interface Occasion<S extends Shapes> {
  triggers: Trigger[];
  /** Whom their owner has attacked, has used something on, or has been struck by. */
  other?: Creature<S>;
  isMelee?: boolean;
  /** How many parts have set one another off to bring this about. Absent for an attack's own, which set off none. */
  depth?: number;
  dealHalf?: () => Resolving<unknown>;
}

export interface AttackOutcome<S extends Shapes> {
  attacker: Creature<S>;
  /** What the attack was made with, such as a bow and its arrow. */
  items: readonly Entry[];
  target: Creature<S>;
  result: "miss" | "hit" | "critical";
  isMelee: boolean;
  /** Deals half of the attack's own damage, by its game's rules. */
  dealHalf(): Resolving<unknown>;
}

export function* rollAmount(
  context: ActionContext,
  formula: Formula,
  { id, label }: { id: string; label: Text },
): Resolving<number> {
  const dice = yield* rollFormula(id, formula);
  const modifiers = withoutZeros([{ label: phrase("Card.Bonus"), value: formula.flat }]);
  return context.report.roll({ label, dice, modifiers, total: sum(dice) + formula.flat }).total;
}

/** Rolls a part's damage or healing and gives it at once. */
export function* giveAmount<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  landing: Landing<S>,
  isHalved = false,
): Resolving {
  const { part, holder, target, id } = landing;
  const type = nameIn(rules.vocabulary, "damageType", part.damageType);
  const label = phrase(`Parts.Roll.${part.damageType ? "Typed" : part.kind}`, {
    type,
    by: nameOfHolder(holder),
  });
  const roll = (part.kind === "damage" && rules.rollDamage) || rollAmount;
  const amount = Math.max(0, yield* roll(context, readFormula(part.dice), { id, label }));
  if (part.kind === "healing") rules.heal(context, target, amount);
  else yield* rules.damage(context, landing, isHalved ? Math.floor(amount / 2) : amount) ?? [];
}

function* land<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  landing: Landing<S>,
  occasion: Occasion<S>,
  isSaved: boolean,
): Resolving {
  const { part, source, target } = landing;
  if (part.isHalf) return void (yield* occasion.dealHalf?.() ?? []);
  if (part.kind === "damage" && !part.isEachTurn) {
    yield* giveAmount(rules, context, landing, isSaved);
    const { depth, isMelee = false } = occasion;
    if (depth !== undefined && target !== source)
      yield* strike(rules, context, source, target, isMelee, depth + 1);
  } else if (isSaved) context.report.note(phrase("Parts.Note.Avoids", { who: nameOf(target) }));
  else if (part.kind === "healing" && !part.isEachTurn) yield* giveAmount(rules, context, landing);
  else if (part.kind === "push" || part.kind === "pull") yield* rules.move(context, landing) ?? [];
  else if (part.kind === "summons")
    yield* summonOneOf(context, source, creaturesListedIn(part.creature), landing.id);
  else yield* rules.leaveEffect(context, landing) ?? [];
}

function dueParts<S extends Shapes>(
  rules: PartRules<S>,
  holder: PartHolder,
  { triggers, other }: Occasion<S>,
): Part[] {
  return holder.parts.filter((part) => {
    if (!isResult(part) || !triggers.includes(part.when)) return false;
    // Healing that comes by itself is neither rolled nor spent for an owner who is unhurt.
    const healsOwner =
      part.kind === "healing" && part.on === "self" && part.when !== "use" && !part.isEachTurn;
    if (healsOwner && !rules.isHurt(holder.owner as Creature<S>)) return false;
    return !part.onlyIf || (other !== undefined && meets(rules, other, part.onlyIf));
  });
}

/** Parts of one holder that call for the same save share one roll of it. */
function* runParts<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  holder: PartHolder,
  parts: readonly Part[],
  occasion: Occasion<S>,
): Resolving {
  const source = context.creature(holder.owner.uuid);
  const saves = new Map<string, boolean>();
  for (const part of parts) {
    const target = part.on === "self" ? source : occasion.other;
    if (!target) continue;
    const place = `${(holder.item ?? source).uuid}:${holder.parts.indexOf(part)}`;
    const id = context.nextLabel(`part:${place}:${(occasion.other ?? source).uuid}`);
    const landing = { part, holder, source, target, id };
    const save = `${part.save} ${part.dc}`;
    if (part.save && rules.passesSave && !saves.has(save))
      saves.set(save, yield* rules.passesSave(context, landing));
    yield* land(rules, context, landing, occasion, saves.get(save) === true);
  }
}

function isEverUsed({ usage, parts }: PartHolder): boolean {
  return usage === "attack" || usage === "action" || parts.some(isOnUse);
}

/** Something that is never used spends its limits each time that it is set off. */
function* setOff<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  holders: readonly PartHolder[],
  occasion: Occasion<S>,
): Resolving {
  for (const holder of holders) {
    const parts = dueParts(rules, holder, occasion);
    const isLimited = parts.length > 0 && !isEverUsed(holder);
    if (parts.length === 0 || (isLimited && whyLimited(holder))) continue;
    if ((occasion.depth ?? 0) >= LIMITS.partDepth) {
      const values = { by: nameOfHolder(holder), depth: LIMITS.partDepth };
      return context.report.note(phrase("Parts.Note.TooDeep", values));
    }
    if (isLimited) spendLimits(context, holder);
    yield* runParts(rules, context, holder, parts, occasion);
  }
}

function strike<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  striker: Creature<S>,
  struck: Creature<S>,
  isMelee: boolean,
  depth: number,
): Resolving {
  const triggers: Trigger[] = isMelee ? ["struck", "struckInMelee"] : ["struck"];
  return setOff(rules, context, rules.holdersOf(struck), { triggers, other: striker, isMelee, depth });
}

/** The attack's own parts come first, then those that its maker wears, and then its target's. */
export function* afterAttack<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  outcome: AttackOutcome<S>,
): Resolving {
  const { attacker, items, target, result, isMelee } = outcome;
  const own = items.flatMap((item) => holderOf(rules.vocabulary, attacker, item) ?? []);
  const worn = rules.holdersOf(attacker).filter(({ usage }) => usage !== "attack" && usage !== "action");
  if (own.length + worn.length > 0) {
    const triggers: Trigger[] = result === "critical" ? ["hit", "critical"] : [result];
    const dealHalf = (): Resolving<unknown> => outcome.dealHalf();
    yield* setOff(rules, context, [...own, ...worn], { triggers, other: target, dealHalf });
  }
  if (result !== "miss" && target !== attacker && rules.holdersOf(target).length > 0)
    yield* strike(rules, context, attacker, target, isMelee, 0);
}

/** What falls on the user does so once, however many targets there are. */
export function* afterUse<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  { user, item, targets }: { user: Creature<S>; item: Entry; targets: readonly Creature<S>[] },
): Resolving {
  const holder = holderOf(rules.vocabulary, user, item);
  if (!holder?.parts.some(isOnUse)) return;
  const runOn = (on: Part["on"], other?: Creature<S>): Resolving => {
    const occasion = { triggers: ["use" as const], other, depth: holder.usage === "attack" ? undefined : 0 };
    const parts = dueParts(rules, holder, occasion).filter((part) => part.on === on);
    return runParts(rules, context, holder, parts, occasion);
  };
  for (const target of targets) yield* runOn("target", target);
  yield* runOn("self", targets[0]);
}

export function* atTurnStart<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  creature: Creature<S>,
): Resolving {
  yield* rollRecharges(rules.vocabulary, context, creature);
  const holders = rules.holdersOf(creature);
  if (holders.length > 0) yield* setOff(rules, context, holders, { triggers: ["turnStart"] });
}

export function atTurnEnd<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  creature: Creature<S>,
): Resolving {
  return setOff(rules, context, rules.holdersOf(creature), { triggers: ["turnEnd"] });
}
