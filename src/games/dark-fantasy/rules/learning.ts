import { totalOf, withoutZeros, type Modifier } from "../../../engine/core/modifiers";
import { sum } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { rollDice, type Resolving } from "../../../engine/core/resolving";
import { nameOf } from "../../../engine/core/text";
import { HOUR, MINUTE } from "../../../engine/core/time";
import { ticksIn, type Span } from "../../../engine/rules/time/time-rules";
import { tableFigure } from "./attribute-tables";
import { ratingOf, ratingParts } from "./attributes";
import { bonusTo, modifiersOf } from "./bonuses";
import { rollWithin } from "./checks/rolls";
import { editFighter, idOf, itemsOf } from "./fighters";
import { requirementName, unmetBy } from "./requirements";
import { SKILL, SUITE, type ActionContext, type Fighter, type ItemOf, type Skill } from "./shapes";
import { statName } from "./stats";
import { gamePhrase } from "./terms";

export const STUDY_ATTRIBUTES = ["wits", "commonSense"] as const;

/** A block is measured in tenths of the skill's base time. */
const TENTHS = { base: 10, least: 5, most: 20 };
const TEACHING_TARGET = 15;
const CERTAIN = 100;
export const HOURS_A_DAY = 24;
/** In one span of time. What is left over waits for the next. */
const MOST_BLOCKS = 100;

/** A suite is studied as one skill, in its own reduced hours. */
export type Subject = Skill | ItemOf<typeof SUITE>;

export interface StudyPlan {
  attribute: (typeof STUDY_ATTRIBUTES)[number];
  /** The teacher's Teaching roll, or 0 with no teacher. */
  teaching: number;
  untilLearned: boolean;
}

export function studiesOf(pupil: Fighter): Subject[] {
  return [...itemsOf(pupil, SKILL), ...itemsOf(pupil, SUITE)].filter(({ system }) => system.level === 0);
}

/** One that serves a single other skill is learned again for each. */
export function isLearnedAnew({ system }: Subject): boolean {
  return system.grants.some(({ kind }) => kind === "focus");
}

function learnsAtOnce(pupil: Fighter): boolean {
  return tableFigure("knowledge", "chanceToLearn", ratingOf(pupil, "knowledge")) === CERTAIN;
}

/** With no skill, it is the chance that holds for them all. */
export function chanceParts(pupil: Fighter, skill?: Subject): Modifier[] {
  const ofKnowledge = {
    label: statName("knowledge"),
    value: tableFigure("knowledge", "chanceToLearn", ratingOf(pupil, "knowledge")),
  };
  if (ofKnowledge.value === 0 || learnsAtOnce(pupil)) return [ofKnowledge];
  const parts = [ofKnowledge, ...modifiersOf(pupil, ["chanceToLearn"], { entries: skill ? [skill] : [] })];
  if (skill?.type === SKILL && skill.system.isDoubleDifficulty)
    parts.push({ label: gamePhrase("Field.isDoubleDifficulty"), value: -Math.ceil(totalOf(parts) / 2) });
  return withoutZeros([
    ...parts,
    { label: gamePhrase("Modifier.most"), value: Math.min(0, CERTAIN - totalOf(parts)) },
  ]);
}

function baseHours(pupil: Fighter, skill: Subject): number {
  const occasion = { entries: [skill] };
  const doublings = bonusTo(pupil, "doubleStudyTime", occasion) - bonusTo(pupil, "halfStudyTime", occasion);
  return skill.system.hours * 2 ** doublings;
}

function* rollBlockLength(
  context: ActionContext,
  pupil: Fighter,
  skill: Subject,
  { attribute, teaching }: StudyPlan,
): Resolving {
  const rating =
    totalOf([...ratingParts(pupil, attribute), ...modifiersOf(pupil, ["studyChecks"], { stat: attribute })]) +
    Math.max(0, teaching - TEACHING_TARGET);
  const rolls: number[] = [];
  let tenths = TENTHS.base;
  while (tenths > TENTHS.least && tenths < TENTHS.most) {
    const roll = sum(yield* rollDice(`pace:${rolls.length}`, 2, 20));
    rolls.push(roll);
    tenths += roll <= rating ? -1 : 1;
  }
  const blockHours = Math.max(1, Math.floor((baseHours(pupil, skill) * tenths) / TENTHS.base));
  context.ledger.edit(skill, { system: { blockHours } });
  context.report.note(
    gamePhrase("Note.Pace", {
      checks: rolls.length,
      attribute: statName(attribute),
      rating,
      rolls: rolls.map(String),
      hours: blockHours,
    }),
  );
}

function* studyBlock(
  context: ActionContext,
  pupil: Fighter,
  skill: Subject,
  id = "block",
): Resolving<boolean> {
  const blocks = skill.system.blocks + 1;
  context.ledger.edit(skill, { system: { blocks } });
  if (learnsAtOnce(pupil)) return true;
  const roll = {
    roller: pupil,
    label: gamePhrase("Roll.Block", { block: blocks }),
    modifiers: chanceParts(pupil, skill),
  };
  return (yield* rollWithin(context, `${id}:${blocks}`, roll, "d100")).isSuccess;
}

/** The first block fixes how long each one takes. */
function* takeUp(context: ActionContext, pupil: Fighter, skill: Subject, plan: StudyPlan): Resolving {
  const values = { who: nameOf(pupil), skill: nameOf(pupil, skill) };
  const unmet = unmetBy(pupil, skill.system.requires);
  if (totalOf(chanceParts(pupil, skill)) <= 0) throw new Refusal(gamePhrase("Refusal.Untrainable", values));
  if (unmet.length > 0)
    context.objection(
      gamePhrase("Refusal.Requires", { entry: values.skill, unmet: unmet.map(requirementName) }),
    );
  if (skill.system.blockHours === 0) yield* rollBlockLength(context, pupil, skill, plan);
}

function reportStudy(context: ActionContext, pupil: Fighter, skill: Subject, isLearned: boolean): void {
  if (isLearned) context.ledger.edit(skill, { system: { level: 1 } });
  if (isLearned && pupil.system.studying.skill === idOf(skill))
    editFighter(context, pupil, { studying: { skill: "", hoursADay: 0, minutes: 0 } });
  context.report.change(
    gamePhrase(isLearned ? "Change.Learns" : "Change.Studies", {
      who: nameOf(pupil),
      skill: nameOf(pupil, skill),
      hours: skill.system.blocks * skill.system.blockHours,
    }),
  );
}

/** Studies a skill that is on the sheet at level 0, and gives the seconds that it takes. */
export function* study(
  context: ActionContext,
  pupil: Fighter,
  skill: Subject,
  plan: StudyPlan,
): Resolving<number> {
  yield* takeUp(context, pupil, skill, plan);
  const blocksBefore = skill.system.blocks;
  let isLearned = yield* studyBlock(context, pupil, skill);
  while (!isLearned && plan.untilLearned) isLearned = yield* studyBlock(context, pupil, skill);
  reportStudy(context, pupil, skill, isLearned);
  return (skill.system.blocks - blocksBefore) * skill.system.blockHours * HOUR;
}

/** Makes a skill the one that its pupil works at for some hours of each day, until it is learned. */
export function* studyDaily(
  context: ActionContext,
  pupil: Fighter,
  skill: Subject,
  plan: StudyPlan,
  hoursADay: number,
): Resolving {
  if (hoursADay > HOURS_A_DAY) throw new Refusal(gamePhrase("Refusal.LongDay"));
  yield* takeUp(context, pupil, skill, plan);
  const { studying } = pupil.system;
  const minutes = studying.skill === idOf(skill) ? studying.minutes : 0;
  editFighter(context, pupil, { studying: { skill: idOf(skill), hoursADay, minutes } });
  context.report.change(
    gamePhrase("Change.StudiesDaily", { who: nameOf(pupil), skill: nameOf(pupil, skill), hours: hoursADay }),
  );
}

/** Each hour of the clock gives its share of the day's study. Gives whether the skill has been learned. */
export function* followStudy(context: ActionContext, pupil: Fighter, span: Span): Resolving<boolean> {
  const { studying } = pupil.system;
  const skill = studying.skill
    ? studiesOf(pupil).find((subject) => idOf(subject) === studying.skill)
    : undefined;
  if (!skill || skill.system.blockHours === 0 || span.activity === "study") return false;

  const block = (skill.system.blockHours * HOUR) / MINUTE;
  const minutes = studying.minutes + ticksIn(span, (MINUTE * HOURS_A_DAY) / studying.hoursADay);
  const due = Math.min(MOST_BLOCKS, Math.floor(minutes / block));
  editFighter(context, pupil, { studying: { minutes: minutes - due * block } });
  let isLearned = false;
  for (let blocks = 0; blocks < due && !isLearned; blocks++)
    isLearned = yield* studyBlock(context, pupil, skill, `block:${pupil.uuid}`);
  if (due > 0) reportStudy(context, pupil, skill, isLearned);
  return isLearned;
}
