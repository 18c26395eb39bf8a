import { rosterOf } from "../../../../engine/snapshot";
import { nameOf } from "../../../../engine/text";
import { traitOf } from "../figures";
import { areAllies, meleeWeaponsOf } from "../fighters";
import type { Fight, Fighter, Options } from "../shapes";
import { tell } from "../terms";
import { acasLeft } from "../turns/economy";

/** Puts a button on the card for each melee weapon with which an enemy could make an Advantage Caused Attack. */
export function offerAca(fight: Fight, enemy: Fighter, target: Fighter): void {
  if (acasLeft(fight.snapshot, enemy) === 0) return;
  for (const weapon of meleeWeaponsOf(enemy)) {
    fight.report.offers.push({
      who: enemy.uuid,
      label: tell("Offer.Aca", { weapon: nameOf(enemy, weapon) }),
      intent: {
        kind: "use",
        actor: enemy.uuid,
        item: weapon.uuid,
        targets: [target.uuid],
        choices: { aca: true },
      },
    });
  }
}

/** Who is within reach is for the table to say: with `threatened` ticked, every enemy is offered its ACA. */
export function provoke(fight: Fight, fighter: Fighter, { choices }: Options, spared?: string): void {
  if (!fighter.combatant) return;
  if (choices?.threatened !== true)
    return fight.report.note(
      spared ? tell("Note.ProvokesAllBut", { who: nameOf({ uuid: spared }) }) : tell("Note.Provokes"),
    );
  for (const enemy of rosterOf(fight.snapshot)) {
    if (!areAllies(enemy, fighter) && enemy.uuid !== spared) offerAca(fight, enemy, fighter);
  }
}

export function provokeByMoving(fight: Fight, fighter: Fighter, options: Options, spared?: string): void {
  if (!traitOf(fighter, "evasive")) provoke(fight, fighter, options, spared);
}

/** Knockback and Pull. Only Knockback can be resisted. */
export function forceMove(
  fight: Fight,
  target: Fighter,
  way: "away" | "near",
  squares: number,
  source?: string,
  options: Options = {},
): void {
  const moved = Math.max(0, squares - (way === "away" ? target.system.knockbackResistance : 0));
  fight.report.note(
    tell(moved > 0 ? `Note.Forced.${way}` : "Note.Forced.not", { who: nameOf(target), squares: moved }),
  );
  if (moved > 0) provokeByMoving(fight, target, options, source);
}
