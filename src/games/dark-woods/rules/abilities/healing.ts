import { requireWithin } from "../../../../engine/core/limits";
import { totalOf, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import { rollDice, type Resolving } from "../../../../engine/core/resolving";
import { attributesOf, readPower, restDiceFor, toughnessOf } from "../attributes";
import { heal } from "../hit-points";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { rankOf } from "./ability";
import type { Use } from "./use-of";

/** Rolls d6 for healing. `adjust` is given their sum, and says what is added to it. */
export function* rollHealing(
  context: ActionContext,
  id: string,
  count: number,
  adjust: (rolled: number) => Modifier[] = () => [],
): Resolving<number> {
  requireWithin("dice", count);
  const dice = yield* rollDice(id, count, 6);
  const modifiers = withoutZeros(adjust(sum(dice)));
  const total = sum(dice) + totalOf(modifiers);
  context.report.roll({ label: gamePhrase("Roll.Healing"), dice, modifiers, total, isAmount: true });
  return total;
}

function healingRank({ user, ability }: Use): number {
  const rank = rankOf(ability);
  return ability.system.quirks.limitedByToughness ? Math.min(rank, restDiceFor(toughnessOf(user))) : rank;
}

export function recoveryDice(use: Use, { dice, perRank }: { dice: number; perRank?: boolean }): number {
  return perRank ? dice * healingRank(use) : dice;
}

/** Regeneration, which is any recovery that works on the dying, is cut by acid, cold and fire. */
export function* recover(
  context: ActionContext,
  use: Use,
  patient: Fighter,
  id: string,
  amount: { dice: number; perRank?: boolean },
): Resolving {
  const isCut = use.keywords.traits.includes("worksWhileDying") && !use.ability.system.quirks.mendsBurns;
  const burns = isCut ? patient.system.burns : 0;
  const count = recoveryDice(use, amount);
  const cut = (rolled: number): Modifier[] => [
    { label: gamePhrase("Burns"), value: -Math.min(rolled, burns) },
  ];
  heal(context, patient, yield* rollHealing(context, id, count, cut));
}

export function* recoverRestDice(context: ActionContext, patient: Fighter, id: string): Resolving {
  heal(context, patient, yield* rollHealing(context, id, restDiceFor(toughnessOf(patient))));
}

/** One roll of double Power is shared among all who listen. */
export function* soothe(context: ActionContext, user: Fighter, listeners: readonly Fighter[]): Resolving {
  const { dice, pips } = readPower(attributesOf(user).power);
  const total = yield* rollHealing(context, "soothe", dice, (rolled) => [
    { label: gamePhrase("Modifier.Pips"), value: pips },
    { label: gamePhrase("Rung.double"), value: rolled + pips },
  ]);
  for (const listener of listeners) heal(context, listener, Math.ceil(total / listeners.length));
}
