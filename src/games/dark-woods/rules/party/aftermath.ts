import { Refusal } from "../../../../engine/refusal";
import type { RollLine } from "../../../../engine/report";
import type { Resolving } from "../../../../engine/resolving";
import type { Choice } from "../../../../engine/ruleset";
import { nameOf, say } from "../../../../engine/text";
import { recoverRestDice } from "../abilities/healing";
import { hitPointsOf, toughnessOf } from "../attributes";
import { flatDc, makeCheck, type CheckResult } from "../checks";
import { abilitiesOfKind, eventCheckChoices, eventModifiers, type EventCheck } from "../event-checks";
import { dropDead, heal } from "../hit-points";
import type { Fight, Fighter, Table } from "../shapes";
import { addState, endEffects } from "../state-changes";
import { isIn } from "../states";
import { isOneOf, tell, type State } from "../terms";
import { inPlay, living, objectToFighting, requireParty, withCompanions, type Procedure } from "./roster";
import type { AftermathState } from "./shapes";

const HEAL_DC = 15;
const PULL_THROUGH_DC = 10;

/** They end even where they were set to last until removed. */
const HINDRANCES: State[] = ["disarmed", "grabbed", "immobilized", "prone", "stunned"];

/** Tonight's characters and their companions, the dead among them: those can be brought back. */
export function casualtiesOf(table: Table): Fighter[] {
  return withCompanions(table, inPlay(table));
}

/** Someone who has been healed can only be brought up from 0 Hit Points. */
export function canBeHelped(patient: Fighter): boolean {
  if (isIn(patient, "dead")) return false;
  return isIn(patient, "healed") ? isIn(patient, "dying") : hitPointsOf(patient) < toughnessOf(patient);
}

export function canHeal({ healers }: AftermathState, healer: Fighter): boolean {
  return !isIn(healer, "dying") && !healers.includes(healer.uuid);
}

function editAftermath(fight: Fight, aftermath: Partial<AftermathState>): void {
  fight.ledger.edit(requireParty(fight.snapshot), { system: { aftermath } });
}

/** Each step names the one that it follows, so a second click finds itself out of date. */
function requireStep(fight: Fight, ...steps: AftermathState["step"][]): AftermathState {
  const { aftermath } = requireParty(fight.snapshot).system;
  if (!steps.includes(aftermath.step)) throw new Refusal(tell("Refusal.OtherStep"));
  return aftermath;
}

export function beginAftermath(fight: Fight): void {
  requireStep(fight, "", "recovered");
  objectToFighting(fight);
  const survivors = living(casualtiesOf(fight.snapshot));
  if (casualtiesOf(fight.snapshot).length === 0) throw new Refusal(tell("Refusal.NoMembers"));

  for (const bearer of survivors) {
    const ending = bearer.effects.filter(
      ({ system }) => system.until !== "removal" || isOneOf(HINDRANCES, system.state),
    );
    endEffects(
      fight,
      ending.map((effect) => ({ bearer, effect })),
    );
  }
  const helpful = survivors
    .flatMap((fighter) => abilitiesOfKind(fighter, "expertise"))
    .filter(({ system }) => system.quirks.aidsHealing);
  editAftermath(fight, {
    step: "abilities",
    healers: [],
    important: [...new Set(helpful.map(({ name }) => name))],
  });
  fight.report.note(tell("Aftermath.Hint.abilities"));
}

export function openHealChecks(fight: Fight): void {
  requireStep(fight, "abilities");
  editAftermath(fight, { step: "checks" });
  fight.report.note(tell("Aftermath.Hint.checks"));
}

function checkFor(fight: Fight, healer: Fighter): EventCheck {
  return {
    roller: healer,
    payer: healer,
    important: requireParty(fight.snapshot).system.aftermath.important,
  };
}

export function choicesForHealing(fight: Fight, healer: Fighter): Choice[] {
  return eventCheckChoices(checkFor(fight, healer));
}

export function* healCheck(fight: Fight, healer: Fighter, procedure: Procedure): Resolving {
  const aftermath = requireStep(fight, "checks");
  const [patient] = fight.creatures(procedure.targets);
  if (!patient) throw new Refusal(say("Refusal.Malformed"));
  const values = { who: nameOf(healer), patient: nameOf(patient) };
  if (!casualtiesOf(fight.snapshot).includes(healer)) throw new Refusal(tell("Refusal.NotInEvent", values));
  if (!canBeHelped(patient)) throw new Refusal(tell("Refusal.BeyondHelp", values));
  if (!canHeal(aftermath, healer))
    fight.objection(tell(isIn(healer, "dying") ? "Refusal.Dying" : "Refusal.OneHealCheck", values));

  editAftermath(fight, { healers: [...aftermath.healers, healer.uuid] });
  const modifiers = eventModifiers(fight, checkFor(fight, healer), procedure);
  const label = tell("Roll.HealCheck", values);
  const { success } = yield* makeCheck(fight, {
    id: "heal",
    label,
    roller: healer,
    modifiers,
    against: flatDc(HEAL_DC),
  });
  if (!success) return;
  if (isIn(patient, "healed")) return heal(fight, patient, 1);
  yield* recoverRestDice(fight, patient, "heal:restDice");
  addState(fight, patient, "healed", "untimed", { anchor: patient });
}

function verdict({ success }: CheckResult): RollLine["verdict"] {
  return success
    ? { text: tell("Dying.pullsThrough"), tone: "good" }
    : { text: tell("Dying.dead"), tone: "bad" };
}

export function* pullThrough(fight: Fight): Resolving {
  requireStep(fight, "checks");
  editAftermath(fight, { step: "recovered" });
  const dying = living(casualtiesOf(fight.snapshot)).filter((fighter) => isIn(fighter, "dying"));
  if (dying.length === 0) fight.report.note(tell("Aftermath.NobodyDying"));

  for (const roller of dying) {
    fight.report.heading(roller);
    const check = { id: `pullThrough:${roller.uuid}`, label: tell("Procedure.pullThrough"), roller, verdict };
    const { success } = yield* makeCheck(fight, {
      ...check,
      modifiers: [],
      against: flatDc(PULL_THROUGH_DC),
    });
    if (success) {
      heal(fight, roller, 1);
    } else {
      addState(fight, roller, "dead", "untimed", { anchor: roller });
      dropDead(fight, roller);
    }
  }
}
