import { totalOf, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import { ask, type Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import type { RollLine } from "../../../../engine/rules/report";
import { bestWay, rollD20 } from "../checks";
import { isQuickRow, addMark, countMarks, turnOf } from "../fighters";
import { checkModifiers, modifiersOf, traitOf } from "../figures";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, statName, type Defense } from "../terms";
import { feintModifiers } from "./modifiers";
import type { Strike } from "./strike";

const BEST = "best";
const REROLL = "reroll";
const RIDING = "riding";
const MARGIN_PER_RIDING_BONUS = 7;

/** Someone who cannot act, or who has no figures, is not asked. */
export function* chooseDefense(
  context: ActionContext,
  { user, defenses }: Strike,
  target: Fighter,
  id: string,
): Resolving<Defense> {
  const best = bestWay(
    context,
    target,
    defenses.map((stat) => ({ stat })),
  ).stat as Defense;
  if (defenses.length === 1 || isQuickRow(target) || traitOf(target, "noActions")) return best;
  const answer = yield* ask({
    id: `${id}:defense:${target.uuid}`,
    topic: "adventuraDefense",
    seat: target.seat,
    defender: target.uuid,
    prompt: gamePhrase("Question.Defense", { who: nameOf(target), attacker: nameOf(user) }),
    options: [
      ...defenses.map((defense) => ({ id: defense, label: statName(defense) })),
      { id: BEST, label: gamePhrase("Question.Best") },
    ],
    fallback: BEST,
  });
  return defenses.find((defense) => defense === answer) ?? best;
}

/** A rider who has readied it answers one attack on their mount each Round. */
function* ridingModifiers(
  context: ActionContext,
  mount: Fighter,
  attackTotal: number,
  id: string,
): Resolving<Modifier[]> {
  const snapshot = context.snapshot;
  const rider = snapshot.creatures.find(
    (other) =>
      turnOf(snapshot, other)?.guarding === ridingMark(mount) &&
      countMarks(snapshot, other, "thisRound", RIDING) === 0 &&
      !traitOf(other, "noActions"),
  );
  if (!rider) return [];
  addMark(context, rider, "thisRound", RIDING);
  const { total } = yield* rollD20(context, { id: `${id}:ride`, roller: rider, stat: "ride" });
  if (total < attackTotal) return [];
  const value = rider.system.skills.ride.rank + Math.floor((total - attackTotal) / MARGIN_PER_RIDING_BONUS);
  return [{ label: gamePhrase("Action.defensiveRiding.Name"), value }];
}

export function ridingMark(mount: Fighter): string {
  return `${RIDING}:${mount.uuid}`;
}

/** The line of a Defense whose die an effect has fixed, if one has. */
export function fixedDefense(
  context: ActionContext,
  target: Fighter,
  stat: Defense,
  extra: Modifier[],
): RollLine | undefined {
  const cause = traitOf(target, "defendsWith1") ?? traitOf(target, "defendsWith20");
  if (!cause) return undefined;
  const die = { label: cause.label, value: cause.definition.traits.includes("defendsWith1") ? 1 : 20 };
  const modifiers = withoutZeros([die, ...checkModifiers(context.snapshot, target, stat), ...extra]);
  const label = gamePhrase("Roll.Of", { who: nameOf(target), stat: statName(stat) });
  return context.report.roll({
    label,
    dice: [],
    modifiers,
    total: totalOf(modifiers),
    secretOf: target.uuid,
  });
}

/** The Defense Roll's total. Clarity's reroll is a button on the card, and the new roll stands. */
export function* rollDefense(
  context: ActionContext,
  { user }: Strike,
  roller: Fighter,
  stat: Defense,
  attack: { id: string; total: number },
): Resolving<number> {
  const id = `${attack.id}:defense`;
  const extra = [
    ...feintModifiers(user, roller, "feintDefense"),
    ...(yield* ridingModifiers(context, roller, attack.total, id)),
  ];
  const fixed = fixedDefense(context, roller, stat, extra);
  if (fixed) return fixed.total;

  const check = { id, roller, stat, extra, pool: modifiersOf(roller, ["defenseDice"]) };
  const { total } = yield* rollD20(context, check);
  const clarity =
    countMarks(context.snapshot, roller, "thisRound", REROLL) === 0 && traitOf(roller, "rerollsDefense");
  if (!context.spendsOn(id).some(({ kind, by }) => kind === REROLL && by === roller.uuid)) {
    if (clarity && total < attack.total)
      context.report.offerSpend(gamePhrase("Offer.Reroll", { effect: clarity.label }), {
        by: roller.uuid,
        kind: REROLL,
        roll: id,
      });
    return total;
  }

  if (!clarity) throw new Refusal(gamePhrase("Refusal.NoReroll", { who: nameOf(roller) }));
  addMark(context, roller, "thisRound", REROLL);
  const label = gamePhrase("Roll.Reroll", { stat: statName(stat), effect: clarity.label });
  return (yield* rollD20(context, { ...check, id: `${id}:${REROLL}:${roller.uuid}`, label })).total;
}
