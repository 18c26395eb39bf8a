// The creatures of a planned encounter.
import { requireWithin } from "../../../engine/core/limits";
import { clamp, sum } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import type { Creature } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { MOST_STEPS, stepped } from "../../../engine/rules/steps";
import { gameOf, requireGameOf, requireGameOfGroup } from "../../base/games";
import { worldVersionOf } from "../../world/library";
import { loadActor } from "../../world/lookup";
import { planOf, type PlanLine } from "../../world/plan-model";
import { creatureOf } from "../../world/snapshot";
import { writable } from "../../world/store";

export interface FoundLine extends PlanLine {
  actor: Actor.Implementation;
}

/** Each line with the actor that would be placed for it, if that is still there. */
export function linesOf(plan: Actor.Implementation): Promise<(PlanLine & Partial<FoundLine>)[]> {
  const loading = planOf(plan).creatures.map(async (line) => {
    const actor = await loadActor(line.uuid);
    return { ...line, actor: actor && worldVersionOf(actor) };
  });
  return Promise.all(loading);
}

export function isFound(line: PlanLine & Partial<FoundLine>): line is FoundLine {
  return line.actor !== undefined;
}

export function creatureOfLine({ actor, steps }: Pick<FoundLine, "actor" | "steps">): Creature {
  const creature = creatureOf(actor);
  return { ...creature, system: stepped(requireGameOf(actor).rules.stepRule, creature.system, steps) };
}

export async function writeLines(plan: Actor.Implementation, lines: readonly PlanLine[]): Promise<void> {
  const creatures = lines
    .filter(({ count }) => count > 0)
    .map(({ uuid, name, count, steps }) => ({ uuid, name, count, steps }));
  await writable(plan).update({ "system.creatures": creatures }, {});
}

async function newLine(plan: Actor.Implementation, uuid: string): Promise<PlanLine> {
  const [actor, gameDef] = [await loadActor(uuid), requireGameOfGroup(plan)];
  if (!actor || gameOf(actor) !== gameDef || actor.isToken)
    throw new Refusal(phrase("Encounters.NotACreature", { name: actor?.name ?? uuid, game: gameDef.name }));
  return { uuid, name: actor.name, count: 0, steps: 0 };
}

/** Lists more of a creature or fewer, or makes it stronger or weaker. A line that reaches none is dropped. */
export async function changeLine(
  plan: Actor.Implementation,
  uuid: string,
  { count = 0, steps = 0 }: Partial<Pick<PlanLine, "count" | "steps">>,
): Promise<void> {
  const lines = await linesOf(plan);
  const listed = lines.find((line) => line.uuid === uuid || line.actor?.uuid === uuid);
  const line = listed ?? (await newLine(plan, uuid));
  if (!listed) lines.push(line);
  line.count += count;
  line.steps = clamp(line.steps + steps, -MOST_STEPS, MOST_STEPS);
  if (count > 0) requireWithin("placedTokens", sum(lines.map((each) => each.count)));
  await writeLines(plan, lines);
}
