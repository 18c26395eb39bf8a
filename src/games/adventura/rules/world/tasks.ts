// The checks that the world calls for: what may be rolled, and what comes of it.

import { numberIn, type Choices } from "../../../../engine/core/intents";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { bestWay, rollAgainst, type Way } from "../checks";
import { giveCatalogEffect, hasEffect } from "../effects";
import { isDead } from "../health/bands";
import type { ActionContext, Fighter } from "../shapes";
import { CHECKS, gamePhrase, isOneOf, SKILLS, statName, type CheckStat, type Terrain } from "../terms";
import { escalatingTn } from "./escalating";
import { foragingYield, minutesLost } from "./exploring";
import { chosenNumber, chosenTerm, keysOf } from "./step";
import { MUDS, terrainFor } from "./terrain";

interface TaskRoll {
  total: number;
  tn: number;
  isSuccess: boolean;
  /** In the skill that was rolled. */
  rank: number;
}

interface Task {
  ways: Way[];
  /** Whoever ignores this terrain is spared the check. */
  terrain?: Terrain;
  after?(context: ActionContext, roller: Fighter, roll: TaskRoll): Resolving | void;
}

const LORES: CheckStat[] = ["arcaneLore", "divineLore", "psionicLore"];

/** Each group is one step of substitution further than the one before. */
function inOrder(...groups: CheckStat[][]): Way[] {
  return groups.flatMap((stats, steps) => stats.map((stat) => ({ stat, steps })));
}

function* fallOnFailure(context: ActionContext, roller: Fighter, { isSuccess }: TaskRoll): Resolving {
  if (!isSuccess && !hasEffect(roller, "prone")) yield* giveCatalogEffect(context, roller, "prone");
}

function noteStuck(context: ActionContext, roller: Fighter, { isSuccess }: TaskRoll): void {
  if (!isSuccess) context.report.note(gamePhrase("Note.Stuck", { who: nameOf(roller) }));
}

function noteYield(context: ActionContext, roller: Fighter, { total, rank, tn, isSuccess }: TaskRoll): void {
  const amount = foragingYield(total, rank, tn);
  if (isSuccess) context.report.note(gamePhrase("Note.Forages", { who: nameOf(roller), amount }));
}

function noteTimeLost(
  context: ActionContext,
  roller: Fighter,
  { total, rank, tn, isSuccess }: TaskRoll,
): void {
  const minutes = minutesLost(total, rank, tn);
  if (!isSuccess) context.report.note(gamePhrase("Note.Lost", { who: nameOf(roller), minutes }));
}

export const TASKS = {
  forage: { ways: inOrder(["gather", "survival"], ["investigation"], ["perception"]), after: noteYield },
  track: { ways: inOrder(["survival"]), after: noteTimeLost },
  magicTrap: { ways: inOrder(LORES, ["legerdemain"], ["engineering"]) },
  mechanicalTrap: { ways: inOrder(["engineering"], ["legerdemain"], LORES) },
  walkInWeather: { ways: inOrder(["strength"], [], ["lift"]) },
  climbInWeather: { ways: inOrder(["strength"], ["climb"], ["lift"]) },
  jumpInWeather: { ways: inOrder(["strength"], ["jump"], ["lift"]) },
  icy: { ways: inOrder(["acrobatics"]), terrain: "icy", after: fallOnFailure },
  turnOnIce: { ways: inOrder([], ["acrobatics"]), terrain: "icy", after: fallOnFailure },
  rocky: { ways: inOrder(["acrobatics"]), terrain: "rocky", after: fallOnFailure },
  lightMud: { ways: inOrder(["strength"]), terrain: "lightMud", after: noteStuck },
  deepMud: { ways: inOrder(["strength"]), terrain: "deepMud", after: noteStuck },
} satisfies Record<string, Task>;
export type TaskId = keyof typeof TASKS;

/** False only for a check that is made and failed. */
export function* resolveTask(
  context: ActionContext,
  roller: Fighter,
  task: Task,
  choices: Choices,
): Resolving<boolean> {
  const who = nameOf(roller);

  const met = task.terrain && terrainFor(task.terrain, roller.system);
  if (isDead(roller) || met === null) {
    context.report.note(gamePhrase(isDead(roller) ? "Refusal.Dead" : "Note.IgnoresTerrain", { who }));
    return true;
  }

  // Mud is lighter for a large creature, so its Target Number is each roller's own.
  const tn = isOneOf(MUDS, met)
    ? escalatingTn(met, chosenNumber(choices, "check", 1))
    : chosenNumber(choices, "tn");
  const way = bestWay(context, roller, task.ways, tn);
  const rolled = yield* rollAgainst(
    context,
    { ...way, id: context.nextLabel(`task:${roller.uuid}`), roller },
    tn,
  );
  const rank = isOneOf(SKILLS, way.stat) ? roller.system.skills[way.stat].rank : 0;
  yield* task.after?.(context, roller, { ...rolled, rank }) ?? [];
  return rolled.isSuccess;
}

/** Each creature takes the way that gives it the best chance. */
export function* rollTask(context: ActionContext, subjects: Fighter[], choices: Choices): Resolving {
  const id = chosenTerm(choices, "task", keysOf(TASKS));
  context.report.title = gamePhrase(`Screen.Task.${id}`);
  for (const subject of subjects) yield* resolveTask(context, subject, TASKS[id], choices);
}

/** One statistic against a Target Number, with nothing that follows by rule. */
export function* rollCheck(context: ActionContext, subjects: Fighter[], choices: Choices): Resolving {
  const stat = chosenTerm(choices, "stat", CHECKS);
  const ways = [{ stat, steps: numberIn(choices, "sss") }];
  context.report.title = statName(stat);
  for (const subject of subjects) yield* resolveTask(context, subject, { ways }, choices);
}
