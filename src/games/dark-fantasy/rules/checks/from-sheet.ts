// The rolls that one click on a sheet makes.

import type { IntentOf } from "../../../../engine/core/intents";
import { totalOf, typedBonus, withoutZeros } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import { Refusal } from "../../../../engine/core/refusal";
import { rollDice, type Option, type Resolving } from "../../../../engine/core/resolving";
import { GM_SEAT } from "../../../../engine/core/snapshot";
import { isOneOf, phrase } from "../../../../engine/core/text";
import type { Choice } from "../../../../engine/rules/views";
import { figureOf } from "../attributes";
import { togglesFor } from "../bonuses";
import { choice, chosen, effortModifiers, optionsOf, textIn } from "../choices";
import { entriesOf, idOf, itemsOf } from "../fighters";
import { anySaveParts, liftParts } from "../figures";
import { rollSystemShock } from "../health/losses";
import { keyOf, matches, withoutBracket } from "../queries";
import { CLASS, SKILL, type ActionContext, type Fighter, type Skill } from "../shapes";
import { renownParts } from "../standing";
import { statName } from "../stats";
import { ATTRIBUTES, gamePhrase, SAVES, SKILL_TYPES, type Attribute } from "../terms";
import { rollInitiativeAlone } from "../turns/initiative";
import { withRetests } from "./retests";
import { rollOf, rollWithin, USUAL_TARGET } from "./rolls";
import { rollSave, rollSaveWith } from "./saves";
import { standInSkill } from "./skills";
import { challenge, choicesForAttributeOrSkill, rollCheck, checkName, type Check } from "./checks";

type CheckIntent = IntentOf<"check">;
type Roller = (context: ActionContext, roller: Fighter, intent: CheckIntent) => Resolving<unknown>;

export const UNSKILLED = "unskilled";

export function skillStat(item: { uuid: string }): string {
  return `skill-${idOf(item)}`;
}

export function ownSaveStat(index: number): string {
  return `ownSave-${index}`;
}

/** A class is rolled as a proficiency of its level. */
export function subjectOf(
  roller: Fighter,
  stat: string,
  choices: CheckIntent["choices"],
): Attribute | Skill | undefined {
  if (isOneOf(ATTRIBUTES, stat)) return stat;
  if (stat === UNSKILLED)
    return standInSkill("", { type: chosen(choices, "skillType", SKILL_TYPES) ?? "technical" });
  const item = entriesOf(roller).find((entry) => skillStat(entry) === stat);
  if (item?.type === CLASS) return standInSkill(item.name, { level: item.system.level });
  return item?.type === SKILL ? item : undefined;
}

function* rollReputation(context: ActionContext, roller: Fighter, intent: CheckIntent): Resolving {
  const roll = {
    roller,
    label: rollOf(roller, statName("reputation")),
    modifiers: [...renownParts(roller, intent.choices), ...typedBonus(intent)],
  };
  const { isSuccess } = yield* withRetests(context, { id: "check", roller }, (id) =>
    rollWithin(context, id, roll, "d100"),
  );
  context.report.note(gamePhrase(isSuccess ? "Note.Recognised" : "Note.Unknown"));
}

function* rollFeat(context: ActionContext, roller: Fighter, intent: CheckIntent): Resolving {
  const dice = yield* rollDice(
    "check",
    figureOf(roller, "strength", "featDice"),
    figureOf(roller, "strength", "featDie"),
  );
  const modifiers = withoutZeros([...liftParts(roller), ...typedBonus(intent)]);
  context.report.roll({
    label: gamePhrase("Roll.Pounds"),
    dice,
    modifiers,
    total: sum(dice) + totalOf(modifiers),
  });
}

const OTHER_ROLLS = new Map<string, Roller>([
  ["reputation", rollReputation],
  ["featOfStrength", rollFeat],
  ["systemShock", (context, roller, intent) => rollSystemShock(context, roller, "check", typedBonus(intent))],
  ["initiative", rollInitiativeAlone],
]);

/** A skill answers to its name with its bracket or without, and a save with the word "save" or without. */
export function checksOf(roller: Fighter): Option[] {
  const stats = [...ATTRIBUTES, ...SAVES.map((save) => `${save}Save`), ...OTHER_ROLLS.keys()];
  const skills = [...itemsOf(roller, SKILL), ...itemsOf(roller, CLASS)];
  return [
    ...stats.map((id) => ({ id, label: statName(id) })),
    ...roller.system.ownSaves.map(({ name }, index) => ({ id: ownSaveStat(index), label: name })),
    ...skills.map((skill) => ({ id: skillStat(skill), label: skill.name })),
    ...skills.map((skill) => ({ id: skillStat(skill), label: withoutBracket(skill.name) })),
    ...SAVES.map((save) => ({ id: `${save}Save`, label: save })),
  ];
}

export function choicesForCheck(context: ActionContext, { actor, stat, choices }: CheckIntent): Choice[] {
  const roller = context.creature(actor);
  const [of, save] = [subjectOf(roller, stat, choices), SAVES.find((id) => `${id}Save` === stat)];
  const ofUnskilled =
    stat === UNSKILLED
      ? [
          choice("skillType", { options: optionsOf("SkillType", SKILL_TYPES), isRequired: true }),
          choice("hindered"),
        ]
      : [];
  if (of) return [...ofUnskilled, ...choicesForAttributeOrSkill({ roller, of })];
  if (stat === "initiative") return togglesFor(roller, [stat], { stat });
  if (stat === "reputation") return togglesFor(roller, ["doubleReputation"], {});
  const ownSave = roller.system.ownSaves.find((_save, index) => ownSaveStat(index) === stat);
  return OTHER_ROLLS.has(stat)
    ? []
    : togglesFor(roller, ["saves", "rolls", ...(save ? [`${save}Save` as const] : [])], {
        stat: ownSave?.name ?? stat,
      });
}

export function* rollFromSheet(context: ActionContext, intent: CheckIntent): Resolving {
  const { stat, choices, dc: target = USUAL_TARGET } = intent;
  const roller = context.creature(intent.actor);
  const of = subjectOf(roller, stat, choices);
  const save = SAVES.find((id) => `${id}Save` === stat);
  const ownSave = roller.system.ownSaves.find((_save, index) => ownSaveStat(index) === stat);
  const terms = { id: "check", roller, target, choices, extra: typedBonus(intent) };
  const other = OTHER_ROLLS.get(stat);

  context.report.title = of ? checkName({ roller, of }) : (ownSave?.name ?? statName(stat));
  if (of)
    yield* rollCheck(context, "check", { ...terms, of, extra: effortModifiers(context, roller, intent) });
  else if (save) yield* rollSave(context, save, terms);
  else if (ownSave)
    yield* rollSaveWith(context, terms, {
      name: ownSave.name,
      stat: ownSave.name,
      parts: [
        { label: ownSave.name, value: ownSave.value },
        ...anySaveParts(roller, { stat: ownSave.name, choices }),
      ],
    });
  else if (other) yield* other(context, roller, intent);
  else throw new Refusal(phrase("Refusal.Malformed"));
}

function skillsAmong(contestants: readonly Fighter[]): Skill[] {
  return contestants.flatMap((fighter) => itemsOf(fighter, SKILL));
}

/** The roller comes first. A player types the skill's name, since a list would show them what skills a foe has. */
export function opposingChoices(contestants: readonly Fighter[]): Choice[] {
  const isGms = contestants[0]?.seat === GM_SEAT;
  const names = [...new Set(skillsAmong(contestants).map(({ name }) => name))].sort();
  const skills = [
    ...names.map((name) => ({ id: name, label: name })),
    { id: UNSKILLED, label: gamePhrase("Modifier.unskilled") },
  ];
  return [
    choice("theirAttribute", { options: optionsOf("Stat", ATTRIBUTES), blank: gamePhrase("Choice.same") }),
    choice("theirSkill", isGms ? { options: skills, blank: gamePhrase("Choice.none") } : { isText: true }),
  ];
}

/** The skill that the opponents are to answer with, untrained. Undefined if none is named. */
function skillNamed(
  context: ActionContext,
  contestants: readonly Fighter[],
  { choices }: Check,
): Skill | undefined {
  const name = textIn(choices, "theirSkill");
  if (!name) return undefined;
  const known = skillsAmong(contestants).find((skill) => matches(skill, name));
  const isUnskilled = keyOf(name) === UNSKILLED;
  if (!known && !isUnskilled) context.objection(gamePhrase("Refusal.NoSuchSkill", { name }));
  return standInSkill(isUnskilled ? "" : name, {
    ...(known && { type: known.system.type }),
    attribute: chosen(choices, "theirAttribute", ATTRIBUTES) ?? known?.system.attribute ?? "",
  });
}

/** The opponent answers in kind unless something else is named, and unskilled in a skill that they lack. */
function answerOf(opponent: Fighter, { of, choices }: Check, named: Skill | undefined): Attribute | Skill {
  const attribute = chosen(choices, "theirAttribute", ATTRIBUTES);
  const skills = itemsOf(opponent, SKILL);
  if (named) return skills.find((skill) => matches(skill, named.name)) ?? named;
  if (attribute || typeof of === "string") return attribute ?? of;
  const { type, attribute: usual } = of.system;
  return (
    skills.find(({ name }) => keyOf(name) === keyOf(of.name)) ??
    standInSkill(of.name, { type, attribute: usual })
  );
}

/** With no one else targeted, it is a plain check. */
export function* tryAgainst(
  context: ActionContext,
  of: Attribute | Skill,
  intent: IntentOf<"use" | "maneuver">,
): Resolving {
  const roller = context.creature(intent.actor);
  const check = { roller, of, choices: intent.choices, extra: effortModifiers(context, roller, intent) };
  const opponents = context.creatures(intent.targets ?? []).filter((other) => other !== roller);
  if (opponents.length === 0) return void (yield* rollCheck(context, "check", check));
  const named = skillNamed(context, [roller, ...opponents], check);
  for (const opponent of opponents) {
    context.report.heading(opponent);
    const answer = { roller: opponent, of: answerOf(opponent, check, named), isCalledFor: true };
    yield* challenge(context, opponent.uuid, check, answer);
  }
}
