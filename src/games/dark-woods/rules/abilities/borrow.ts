import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import type { AttackResult } from "../attacks/attack";
import { isPassive } from "../keywords/read";
import type { Ability, Fight, Fighter } from "../shapes";
import { effectsOf, isIn } from "../states";
import { tell } from "../terms";
import { abilitiesOf, isEquipment, isSameScale, isSpentOnRolls, keywordsOf } from "./ability";
import { requireAffordable } from "./costs";
import { perform } from "./perform";
import { checkRequirements } from "./requirements";
import { chooseTargets } from "./targets";
import { useOf, type Use } from "./use-of";

/** An ally is taken to be willing. Whoever disarmed a fighter has first claim on what it dropped. */
export function isUnresisting(user: Fighter, target: Fighter): boolean {
  if (isIn(target, "disarmed"))
    return effectsOf(target, "disarmed").some(({ system }) => system.source === user.uuid);
  return target.side === user.side || isIn(target, "dying") || isIn(target, "dead");
}

export function borrowable(user: Fighter, lender: Fighter): Ability[] {
  if (user === lender || !isUnresisting(user, lender) || !isSameScale(user, lender)) return [];
  return abilitiesOf(lender).filter((ability) => {
    const keywords = keywordsOf(ability);
    return isEquipment(ability) && !isPassive(keywords) && !isSpentOnRolls(keywords);
  });
}

/** The first target lends. The borrowed ability falls on the rest, with the borrower's Coordination and Power. */
export function* useBorrowed(
  fight: Fight,
  use: Use,
  lender: Fighter,
  others: readonly string[],
): Resolving<AttackResult[]> {
  const { user, options } = use;
  const ability = borrowable(user, lender).find(({ uuid }) => uuid === options.choices?.borrowed);
  if (!ability) throw new Refusal(tell("Refusal.NothingToBorrow", { who: nameOf(lender) }));
  requireAffordable(fight, user, ability);

  const borrowed = useOf(user, ability, options);
  const targets = chooseTargets(fight, borrowed, others);
  checkRequirements(fight, borrowed, targets);
  fight.report.note(tell("Note.Uses", { who: nameOf(user), ability: nameOf(lender, ability) }));
  return yield* perform(fight, borrowed, targets, lender);
}
