import type { IntentOf } from "../../../../engine/core/intents";
import { typedBonus } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase } from "../../../../engine/core/text";
import { spendDowntime } from "../../../../engine/rules/time/passing";
import { objectToFight } from "../../../../engine/rules/time/procedures";
import type { Choice } from "../../../../engine/rules/views";
import { togglesFor } from "../bonuses";
import { choicesForAttributeOrSkill } from "../checks/checks";
import { opposingChoices, tryAgainst } from "../checks/from-sheet";
import { amountIn, choice, chosen, optionsOf } from "../choices";
import { targetsOtherThan } from "../combat/use-weapon";
import { idOf } from "../fighters";
import { syncDerivedState } from "../health/derived-state";
import { burnFor, fall, FALLING_DICE } from "../health/hazards";
import { treat } from "../health/recovery";
import { rest, restChoices } from "../health/rest";
import { studiesOf, study, STUDY_ATTRIBUTES, studyDaily } from "../learning";
import type { ActionContext, Fighter } from "../shapes";
import { ATTRIBUTES, gamePhrase } from "../terms";
import { timeRules } from "../time";
import { requireAble, spendAction } from "../turns/order";
import { DRAWING } from "./drawing";
import { GRANTED_MANEUVERS } from "./granted-maneuvers";
import { GRAPPLING } from "./grappling";
import type { Maneuver } from "./maneuver";
import { PAYING } from "./paying";
import { STANCES } from "./stances";

type Intent = IntentOf<"maneuver">;

function challengeChoices(roller: Fighter, targets: readonly Fighter[]): Choice[] {
  const ofAny = ATTRIBUTES.flatMap((of) => choicesForAttributeOrSkill({ roller, of })).filter(
    ({ id }) => id !== "seenBy",
  );
  return [
    choice("own", { options: optionsOf("Stat", ATTRIBUTES), isRequired: true }),
    ...opposingChoices([roller, ...targets]),
    ...new Map(ofAny.map((offered) => [offered.id, offered])).values(),
  ];
}

function* challengeTo(context: ActionContext, actor: Fighter, intent: Intent): Resolving {
  const own = chosen(intent.choices, "own", ATTRIBUTES);
  if (!own) throw new Refusal(phrase("Refusal.Malformed"));
  targetsOtherThan(context, actor, intent.targets);
  yield* tryAgainst(context, own, intent);
}

/** With no target, one treats oneself. */
function treatWounds(context: ActionContext, actor: Fighter, { targets = [] }: Intent): void {
  requireAble(context, actor);
  for (const patient of targets.length > 0 ? context.creatures(targets) : [actor]) {
    spendAction(context, actor);
    treat(context, patient);
  }
}

/** How a study goes, whatever its subject. */
export function studyPlanChoices(): Choice[] {
  return [
    choice("pace", { options: optionsOf("Stat", STUDY_ATTRIBUTES), isRequired: true, barsBonus: true }),
    choice("teaching", { least: 0 }),
    choice("untilLearned"),
    choice("hoursADay", { least: 0 }),
  ];
}

function studyChoices(pupil: Fighter): Choice[] {
  return [
    choice("skill", {
      options: studiesOf(pupil).map((skill) => ({ id: idOf(skill), label: skill.name })),
      isRequired: true,
    }),
    ...studyPlanChoices(),
  ];
}

function* studySkill(context: ActionContext, pupil: Fighter, { choices }: Intent): Resolving {
  const skill = studiesOf(pupil).find((candidate) => idOf(candidate) === choices?.skill);
  if (!skill) throw new Refusal(gamePhrase("Refusal.NotStudying", { who: nameOf(pupil) }));
  context.report.img = skill.img;
  const plan = {
    attribute: chosen(choices, "pace", STUDY_ATTRIBUTES) ?? "wits",
    teaching: amountIn(choices, "teaching"),
    untilLearned: choices?.untilLearned === true,
  };
  const hoursADay = amountIn(choices, "hoursADay");
  if (hoursADay > 0) return yield* studyDaily(context, pupil, skill, plan, hoursADay);

  objectToFight(context);
  const seconds = yield* study(context, pupil, skill, plan);
  syncDerivedState(context, pupil);
  yield* spendDowntime(timeRules, context, seconds, { subjects: [pupil], activity: "study" });
}

function saveToggles(roller: Fighter, stat: "crushingSave" | "fireSave"): Choice[] {
  return togglesFor(roller, ["saves", stat], { stat });
}

const OTHER_MANEUVERS: Record<string, Maneuver> = {
  challenge: { perform: challengeTo, choices: challengeChoices },
  draw: DRAWING,
  treat: { perform: treatWounds },
  fall: {
    choices: (actor) => [
      choice("feet", { least: 0, isRequired: true }),
      choice("surface", { options: optionsOf("Surface", FALLING_DICE), isRequired: true }),
      ...saveToggles(actor, "crushingSave"),
      ...togglesFor(actor, ["slowsFallByWall"], {}),
    ],
    perform(context, roller, intent) {
      const { choices } = intent;
      const terms = { id: "fall", roller, choices, extra: typedBonus(intent) };
      return fall(
        context,
        terms,
        amountIn(choices, "feet"),
        chosen(choices, "surface", FALLING_DICE) ?? "d6",
      );
    },
  },
  fire: {
    choices: (actor) => saveToggles(actor, "fireSave"),
    *perform(context, actor, intent) {
      yield* burnFor(context, actor, { id: "fire", choices: intent.choices, extra: typedBonus(intent) });
      syncDerivedState(context, actor);
    },
  },
  rest: { choices: restChoices, perform: (context, actor, { choices }) => rest(context, [actor], choices) },
  pay: PAYING,
  study: {
    perform: studySkill,
    choices: studyChoices,
    isOffered: (_context, actor) => studiesOf(actor).length > 0,
  },
};

export const MANEUVERS = new Map(
  Object.entries({ ...STANCES, ...GRAPPLING, ...GRANTED_MANEUVERS, ...OTHER_MANEUVERS }),
);

export function maneuverWith(id: string): Maneuver {
  const maneuver = MANEUVERS.get(id);
  if (!maneuver) throw new Refusal(phrase("Refusal.Malformed"));
  return maneuver;
}

export function* takeManeuver(context: ActionContext, intent: Intent): Resolving {
  const maneuver = maneuverWith(intent.id);
  context.report.title = gamePhrase(`Maneuver.${intent.id}.Name`);
  yield* maneuver.perform(context, context.creature(intent.actor), intent) ?? [];
}
