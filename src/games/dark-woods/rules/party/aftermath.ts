import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase } from "../../../../engine/core/text";
import { presentMembers, requireParty } from "../../../../engine/rules/party/members";
import type { RollLine } from "../../../../engine/rules/report";
import type { Choice } from "../../../../engine/rules/views";
import { recoverRestDice } from "../abilities/healing";
import { hitPointsOf, toughnessOf } from "../attributes";
import { flatDc, makeCheck, type CheckResult } from "../checks";
import { abilitiesOfKind, eventCheckChoices, eventModifiers, type EventCheck } from "../event-checks";
import { dropDead, heal } from "../hit-points";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { addState, endEffects } from "../state-changes";
import { isIn } from "../states";
import { gamePhrase, isOneOf, type State } from "../terms";
import { living, objectToFighting, withCompanions, type Procedure } from "./roster";
import type { AftermathState } from "./shapes";

const HEAL_DC = 15;
const PULL_THROUGH_DC = 10;

/** They end even where they were set to last until removed. */
const HINDRANCES: State[] = ["disarmed", "grabbed", "immobilized", "prone", "stunned"];

/** The characters who are present and their companions. The dead are included, since they can be brought back. */
export function casualtiesOf(snapshot: Snapshot): Fighter[] {
  return withCompanions(snapshot, presentMembers(snapshot));
}

/** Someone who has been healed can only be brought up from 0 Hit Points. */
export function canBeHelped(patient: Fighter): boolean {
  if (isIn(patient, "dead")) return false;
  return isIn(patient, "healed") ? isIn(patient, "dying") : hitPointsOf(patient) < toughnessOf(patient);
}

export function canHeal({ healers }: AftermathState, healer: Fighter): boolean {
  return !isIn(healer, "dying") && !healers.includes(healer.uuid);
}

function editAftermath(context: ActionContext, aftermath: Partial<AftermathState>): void {
  context.ledger.edit(requireParty(context.snapshot), { system: { aftermath } });
}

/** Each step names the one that it follows, so a second click finds itself out of date. */
function requireStep(context: ActionContext, ...steps: AftermathState["step"][]): AftermathState {
  const { aftermath } = requireParty(context.snapshot).system;
  if (!steps.includes(aftermath.step)) throw new Refusal(gamePhrase("Refusal.OtherStep"));
  return aftermath;
}

export function beginAftermath(context: ActionContext): void {
  requireStep(context, "", "recovered");
  objectToFighting(context);
  const survivors = living(casualtiesOf(context.snapshot));
  if (casualtiesOf(context.snapshot).length === 0) throw new Refusal(gamePhrase("Refusal.NoMembers"));

  for (const bearer of survivors) {
    const ending = bearer.effects.filter(
      ({ system }) => system.until !== "removal" || isOneOf(HINDRANCES, system.state),
    );
    endEffects(
      context,
      ending.map((effect) => ({ bearer, effect })),
    );
  }
  const helpful = survivors
    .flatMap((fighter) => abilitiesOfKind(fighter, "expertise"))
    .filter(({ system }) => system.quirks.aidsHealing);
  editAftermath(context, {
    step: "abilities",
    healers: [],
    important: [...new Set(helpful.map(({ name }) => name))],
  });
  context.report.note(gamePhrase("Aftermath.Hint.abilities"));
}

export function openHealChecks(context: ActionContext): void {
  requireStep(context, "abilities");
  editAftermath(context, { step: "checks" });
  context.report.note(gamePhrase("Aftermath.Hint.checks"));
}

function checkFor(context: ActionContext, healer: Fighter): EventCheck {
  return {
    roller: healer,
    payer: healer,
    important: requireParty(context.snapshot).system.aftermath.important,
  };
}

export function choicesForHealing(context: ActionContext, healer: Fighter): Choice[] {
  return eventCheckChoices(checkFor(context, healer));
}

export function* healCheck(context: ActionContext, healer: Fighter, procedure: Procedure): Resolving {
  const aftermath = requireStep(context, "checks");
  const [patient] = context.creatures(procedure.targets);
  if (!patient) throw new Refusal(phrase("Refusal.Malformed"));
  const values = { who: nameOf(healer), patient: nameOf(patient) };
  if (!casualtiesOf(context.snapshot).includes(healer))
    throw new Refusal(gamePhrase("Refusal.NotInEvent", values));
  if (!canBeHelped(patient)) throw new Refusal(gamePhrase("Refusal.BeyondHelp", values));
  if (!canHeal(aftermath, healer))
    context.objection(gamePhrase(isIn(healer, "dying") ? "Refusal.Dying" : "Refusal.OneHealCheck", values));

  editAftermath(context, { healers: [...aftermath.healers, healer.uuid] });
  const modifiers = eventModifiers(context, checkFor(context, healer), procedure);
  const label = gamePhrase("Roll.HealCheck", values);
  const { success } = yield* makeCheck(context, {
    id: "heal",
    label,
    roller: healer,
    modifiers,
    against: flatDc(HEAL_DC),
  });
  if (!success) return;
  if (isIn(patient, "healed")) return heal(context, patient, 1);
  yield* recoverRestDice(context, patient, "heal:restDice");
  addState(context, patient, "healed", "untimed", { anchor: patient });
}

function verdict({ success }: CheckResult): RollLine["verdict"] {
  return success
    ? { text: gamePhrase("Dying.pullsThrough"), tone: "good" }
    : { text: gamePhrase("Dying.dead"), tone: "bad" };
}

export function* pullThrough(context: ActionContext): Resolving {
  requireStep(context, "checks");
  editAftermath(context, { step: "recovered" });
  const dying = living(casualtiesOf(context.snapshot)).filter((fighter) => isIn(fighter, "dying"));
  if (dying.length === 0) context.report.note(gamePhrase("Aftermath.NobodyDying"));

  for (const roller of dying) {
    context.report.heading(roller);
    const check = {
      id: `pullThrough:${roller.uuid}`,
      label: gamePhrase("Procedure.pullThrough"),
      roller,
      verdict,
    };
    const { success } = yield* makeCheck(context, {
      ...check,
      modifiers: [],
      against: flatDc(PULL_THROUGH_DC),
    });
    if (success) {
      heal(context, roller, 1);
    } else {
      addState(context, roller, "dead", "untimed", { anchor: roller });
      dropDead(context, roller);
    }
  }
}
