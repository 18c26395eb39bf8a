// Falls as they happen to creatures: at once, or a stretch at each New Round.

import type { Choices } from "../../../../engine/intents";
import { requireWithin } from "../../../../engine/limits";
import { Refusal } from "../../../../engine/refusal";
import { rollDice, type Resolving } from "../../../../engine/resolving";
import { rosterOf } from "../../../../engine/snapshot";
import { nameOf } from "../../../../engine/text";
import { rollAgainst, rollD20 } from "../checks";
import { speedOf } from "../figures";
import { editFighter, turnOf } from "../fighters";
import { dealDamage } from "../health/damage";
import { reportAmount } from "../powers/amounts";
import type { Fight, Fighter } from "../shapes";
import { FALL_FORMS, tell, type FallForm } from "../terms";
import {
  afterCatch,
  afterFlyingStop,
  afterHighJump,
  descent,
  fallingDice,
  halfSpeed,
  speedAfter,
  waterLandingTn,
  type Impact,
} from "./falling";
import { chosenNumber, chosenTerm } from "./step";

export const LANDINGS = ["ground", "water", "readiedJump"] as const;
type Landing = (typeof LANDINGS)[number];

interface Drop {
  form: FallForm;
  fallen: number;
  speed: number;
}

function isFalling({ system }: Fighter): boolean {
  return system.fall.height > 0;
}

function requireFalling(fighter: Fighter): void {
  if (!isFalling(fighter)) throw new Refusal(tell("Refusal.NotFalling", { who: nameOf(fighter) }));
}

function comeToRest(fight: Fight, faller: Fighter): void {
  editFighter(fight, faller, { fall: { height: 0, speed: 0, fallen: 0 } });
}

function* rollImpact(fight: Fight, faller: Fighter, { dice, speed }: Impact): Resolving<number> {
  requireWithin("dice", dice);
  const faces = yield* rollDice(`fall:${faller.uuid}`, dice, fight.snapshot.options.fallingDie);
  return reportAmount(fight, tell("Roll.Fall", { who: nameOf(faller) }), faces, [
    { label: tell("Modifier.HalfSpeed"), value: halfSpeed(speed) },
  ]);
}

/** A readied Jump takes the place of the High Jump that every landing has. */
function* distanceThatCounts(fight: Fight, roller: Fighter, drop: Drop, landing: Landing): Resolving<number> {
  if (landing !== "readiedJump")
    return afterHighJump(drop.fallen, speedOf(roller, "highJump"), roller.system.skills.jump.rank);
  const { total } = yield* rollD20(fight, { id: `jump:${roller.uuid}`, roller, stat: "jump" });
  fight.report.note(tell("Note.Rebounds", { who: nameOf(roller), squares: halfSpeed(drop.speed) }));
  return drop.fallen - Math.max(0, total);
}

function* divesIn(fight: Fight, roller: Fighter, speed: number): Resolving<boolean> {
  const check = { id: `dive:${roller.uuid}`, roller, stat: "swim" as const };
  return (yield* rollAgainst(fight, check, waterLandingTn(speed))).isSuccess;
}

function* land(fight: Fight, faller: Fighter, drop: Drop, landing: Landing): Resolving {
  const who = nameOf(faller);
  comeToRest(fight, faller);
  fight.report.change(tell("Change.Lands", { who, squares: drop.fallen, speed: drop.speed }));
  const distance = yield* distanceThatCounts(fight, faller, drop, landing);
  const dice = fallingDice(drop.form, distance, faller.system.space);
  const isUnhurt = dice === 0 || (landing === "water" && (yield* divesIn(fight, faller, drop.speed)));
  if (isUnhurt) return fight.report.note(tell("Note.UnhurtByFall", { who }));
  yield* dealDamage(fight, faller, yield* rollImpact(fight, faller, { dice, speed: drop.speed }));
}

/** The last step of a Round's clean-up. */
export function* applyGravity(fight: Fight): Resolving {
  for (const faller of rosterOf(fight.snapshot).filter(isFalling)) {
    const { form, height, fallen, speed: before } = faller.system.fall;
    const speed = speedAfter(form, 1, before);
    if (speed >= height) {
      yield* land(fight, faller, { form, speed, fallen: fallen + height }, "ground");
      continue;
    }
    editFighter(fight, faller, { fall: { speed, height: height - speed, fallen: fallen + speed } });
    fight.report.change(tell("Change.Drops", { who: nameOf(faller), speed, height: height - speed }));
  }
}

/** A whole fall in one step. */
export function* fall(fight: Fight, subjects: Fighter[], choices: Choices): Resolving {
  const form = chosenTerm(choices, "form", FALL_FORMS);
  const fallen = chosenNumber(choices, "height", 1);
  const landing = chosenTerm(choices, "landing", LANDINGS);
  const { speed } = descent(form, fallen);
  for (const faller of subjects) yield* land(fight, faller, { form, fallen, speed }, landing);
}

/** Someone who is falling already keeps the speed and the distance so far. */
export function startFall(fight: Fight, subjects: Fighter[], choices: Choices): void {
  const form = chosenTerm(choices, "form", FALL_FORMS);
  const height = chosenNumber(choices, "height", 1);
  for (const faller of subjects) {
    const who = nameOf(faller);
    if (!isFalling(faller)) comeToRest(fight, faller);
    editFighter(fight, faller, { fall: { form, height } });
    fight.report.change(tell("Change.StartsFalling", { who, height, form: tell(`Screen.Form.${form}`) }));
    if (!turnOf(fight.snapshot, faller)) fight.report.note(tell("Note.FallWaits", { who }));
  }
}

export function endFall(fight: Fight, subjects: Fighter[]): void {
  for (const faller of subjects) {
    requireFalling(faller);
    comeToRest(fight, faller);
    fight.report.change(tell("Change.StopsFalling", { who: nameOf(faller) }));
  }
}

export function* flyingStop(fight: Fight, subjects: Fighter[]): Resolving {
  for (const roller of subjects) {
    requireFalling(roller);
    const { total } = yield* rollD20(fight, { id: `fly:${roller.uuid}`, roller, stat: "fly" });
    const speed = afterFlyingStop(roller.system.fall.speed, total);
    if (speed === 0) {
      endFall(fight, [roller]);
      continue;
    }
    editFighter(fight, roller, { fall: { speed } });
    fight.report.change(tell("Change.FallSlows", { who: nameOf(roller), speed }));
  }
}

/** Of the two subjects, the one that is not falling does the catching. */
export function* catchFall(fight: Fight, subjects: Fighter[], choices: Choices): Resolving {
  const faller = subjects.find(isFalling);
  const catcher = subjects.find((subject) => !isFalling(subject));
  if (!faller || !catcher || subjects.length > 2) throw new Refusal(tell("Refusal.CatchNeedsTwo"));
  const check = { id: "catch", roller: catcher, stat: "lift" as const };
  const { total, tn, isSuccess } = yield* rollAgainst(fight, check, chosenNumber(choices, "tn"));
  if (!isSuccess) return fight.report.note(tell("Note.FallsOn", { who: nameOf(faller) }));

  const { form, fallen, speed } = faller.system.fall;
  const impact = afterCatch({ dice: fallingDice(form, fallen, faller.system.space), speed }, total, tn);
  endFall(fight, [faller]);
  if (impact.dice === 0) return fight.report.note(tell("Note.UnhurtByFall", { who: nameOf(faller) }));
  const share = Math.floor((yield* rollImpact(fight, faller, impact)) / 2);
  for (const sharer of [faller, catcher]) yield* dealDamage(fight, sharer, share);
}
