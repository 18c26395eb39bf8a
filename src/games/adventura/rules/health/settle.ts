import { EFFECT_TYPE, effectData } from "../../../../engine/effects";
import { nameOf } from "../../../../engine/text";
import { goLimp } from "../effects";
import { editFighter, isHero, isQuickRow } from "../fighters";
import type { Fight, Fighter } from "../shapes";
import { RULESET_ID, tell, type Marker } from "../terms";
import { bandOf, isDead, isDown } from "./bands";

/** Fixed, so that a marker which is taken off and put back by hand is still the one that Undo knows. */
const MARKER_IDS: Record<Marker, string> = {
  dead: "adventuraDead000",
  down: "adventuraDown000",
  failing: "adventuraFailing",
};

function mark(fight: Fight, fighter: Fighter, state: Marker, isShown: boolean): void {
  const markers = fighter.effects.filter(({ system }) => system.state === state);
  if (!isShown) for (const marker of markers) fight.ledger.delete(fighter, marker);
  if (!isShown || markers.length > 0) return;
  fight.ledger.create(
    fighter,
    "ActiveEffect",
    { name: "", type: EFFECT_TYPE, system: effectData(RULESET_ID, { state }) },
    MARKER_IDS[state],
  );
}

/** Brings the token's icons and the tracker's mark into line with a creature's Health. */
export function settle(fight: Fight, fighter: Fighter): void {
  if (isQuickRow(fighter)) return;
  const { hp } = fighter.system;
  editFighter(fight, fighter, { hp: { value: Math.min(hp.value, hp.max) } });
  if (hp.value > 0) editFighter(fight, fighter, { isRallied: false, isStabilized: false });

  const isOut = isDead(fighter) || isDown(fighter);
  mark(fight, fighter, "down", isDown(fighter) && !isDead(fighter));
  mark(fight, fighter, "failing", !isOut && bandOf(hp) === "fatigued");
  if (isOut) goLimp(fight, fighter);
  if (fighter.combatant)
    fight.ledger.edit(fighter.combatant, { defeated: isHero(fighter) ? isDead(fighter) : isOut });
}

export function setDead(fight: Fight, fighter: Fighter, isNowDead: boolean): void {
  if (!isQuickRow(fighter)) mark(fight, fighter, "dead", isNowDead);
  else if (fighter.combatant) fight.ledger.edit(fighter.combatant, { defeated: isNowDead });
  fight.report.change(tell(isNowDead ? "Change.Dies" : "Change.Lives", { who: nameOf(fighter) }));
  if (isNowDead) goLimp(fight, fighter);
  settle(fight, fighter);
}

export function setHealth(fight: Fight, fighter: Fighter, wanted: number): void {
  if (isQuickRow(fighter)) return;
  const { value: before, max } = fighter.system.hp;
  const after = Math.min(wanted, max);
  editFighter(fight, fighter, { hp: { value: after } });
  if (after !== before) fight.report.secretChange(fighter, tell("Change.Health", { before, after }));
  settle(fight, fighter);
}
