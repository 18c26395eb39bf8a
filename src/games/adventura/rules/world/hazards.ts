import type { Choices } from "../../../../engine/intents";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { bestWay, rollAgainst, type Way } from "../checks";
import { giveListed, tire } from "../effects";
import { editFighter } from "../fighters";
import { isDead } from "../health/bands";
import { setDead } from "../health/settle";
import type { Fight, Fighter } from "../shapes";
import { HAZARDS, tell, type Hazard } from "../terms";
import { stageAfter, type Stage } from "./environment";
import { escalatingTn } from "./escalating";
import { chosenTerm } from "./step";

const TOUGHNESS: Way = { stat: "toughnessProtection" };
const ENDURANCE: Way = { stat: "endurance", steps: 2 };

export const HAZARD_WAYS: Record<Hazard, Way[]> = {
  exposure: [TOUGHNESS],
  hunger: [TOUGHNESS, ENDURANCE],
  thirst: [TOUGHNESS, ENDURANCE],
  sleep: [TOUGHNESS],
};

function* suffer(fight: Fight, fighter: Fighter, stage: Stage): Resolving {
  if (stage === "death") return setDead(fight, fighter, true);
  yield* stage === "fatigued" ? tire(fight, fighter, null) : giveListed(fight, fighter, stage);
}

function* face(fight: Fight, roller: Fighter, hazard: Hazard): Resolving {
  const who = nameOf(roller);
  if (isDead(roller)) return fight.report.note(tell("Refusal.Dead", { who }));
  const before = roller.system.hazards[hazard];
  const checks = before.checks + 1;
  const tn = escalatingTn(hazard, checks);
  const check = { ...bestWay(fight, roller, HAZARD_WAYS[hazard], tn), id: `hazard:${roller.uuid}`, roller };
  const { isSuccess } = yield* rollAgainst(fight, check, tn);

  const failures = before.failures + (isSuccess ? 0 : 1);
  editFighter(fight, roller, { hazards: { [hazard]: { checks, failures } } });
  fight.report.change(tell("Change.HazardCount", { who, checks, failures }));
  if (!isSuccess) yield* suffer(fight, roller, stageAfter(hazard, failures));
}

/** Each creature makes its own next check, so one that came late has an easier one. */
export function* faceHazard(fight: Fight, subjects: Fighter[], choices: Choices): Resolving {
  const hazard = chosenTerm(choices, "hazard", HAZARDS);
  fight.report.title = tell(`Screen.Hazard.${hazard}`);
  for (const subject of subjects) yield* face(fight, subject, hazard);
}

/** The counts start again. The Banes that the hazard gave are left for a rest to end. */
export function recoverFromHazard(fight: Fight, subjects: Fighter[], choices: Choices): void {
  const hazard = chosenTerm(choices, "hazard", HAZARDS);
  for (const subject of subjects) {
    editFighter(fight, subject, { hazards: { [hazard]: { checks: 0, failures: 0 } } });
    fight.report.change(
      tell("Change.HazardEnds", { who: nameOf(subject), hazard: tell(`Screen.Hazard.${hazard}`) }),
    );
  }
  fight.report.note(tell("Note.RestEndsBanes"));
}
