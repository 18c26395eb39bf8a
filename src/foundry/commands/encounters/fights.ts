// Planned encounters as the forecast takes them.
import type { Entry } from "../../../engine/core/entry";
import type { Creature } from "../../../engine/core/snapshot";
import { isRated, type Group } from "../../../engine/encounters/groups";
import {
  BATCH,
  suggest,
  type GroupPlayer,
  type Suggestion,
  type SuggestionRequest,
} from "../../../engine/encounters/suggest";
import type { Job } from "../../../engine/forecast/job";
import { requireGameOf, requireGameOfGroup } from "../../base/games";
import { creatureOf } from "../../world/snapshot";
import { withForecasts } from "../forecast";
import { plannedLineUp, type LineUp } from "../line-ups";
import type { BestiaryEntry } from "./bestiary";
import { additionsOf, alliesFacing } from "./heroes";
import { creatureOfLine, isFound, linesOf, type FoundLine } from "./line-up";

/** A creature as it will be once it is in the world. */
export async function asImported(creature: Creature): Promise<Creature> {
  const additions = await additionsOf(requireGameOf(creature));
  const missing = (await additions.missingItems?.(creature)) ?? [];
  const added = missing.map(
    (item, index) => ({ ...item, uuid: `${creature.uuid}.Item.added${index}` }) as Entry,
  );
  return { ...creature, items: [...creature.items, ...added] };
}

async function oppositionOf(lines: readonly FoundLine[]): Promise<Creature[]> {
  const copies = lines.map(async (line) =>
    Array<Creature>(line.count).fill(await asImported(creatureOfLine(line))),
  );
  return (await Promise.all(copies)).flat();
}

async function partyOf(plan: Actor.Implementation): Promise<Creature[]> {
  return (await alliesFacing(plan)).map((actor) => creatureOf(actor));
}

export async function lineUpOfPlan(plan: Actor.Implementation): Promise<LineUp> {
  const opposition = await oppositionOf((await linesOf(plan)).filter(isFound));
  return plannedLineUp(requireGameOfGroup(plan), await partyOf(plan), opposition);
}

export type Wishes = Pick<SuggestionRequest, "difficulty" | "kind" | "habitat" | "seed" | "avoid">;

/** Searches in the forecast's workers. If it is aborted, the promise stays pending. */
export async function suggestFor(
  plan: Actor.Implementation,
  bestiary: readonly BestiaryEntry[],
  wishes: Wishes,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (fights: number) => void },
): Promise<Suggestion & { lines: FoundLine[] }> {
  const gameDef = requireGameOfGroup(plan);
  const party = await partyOf(plan);
  const candidates = bestiary.filter(({ uuid }) => !party.some((hero) => hero.uuid === uuid)).filter(isRated);
  const linesIn = (group: Group): FoundLine[] =>
    group.flatMap(({ candidate, count, steps }) =>
      candidates
        .filter((entry) => entry === candidate)
        .map(({ uuid, actor }) => ({ uuid, name: actor.name, actor, count, steps })),
    );
  const request = {
    ...wishes,
    candidates,
    heroes: party.length,
    threatFactor: gameDef.rules.stepRule.threatFactor,
  };

  const suggestion = await withForecasts(BATCH.most, signal, (forecast) => {
    const jobs = new Map<Group, Job>();
    const play: GroupPlayer = async (group, fights, from) => {
      const job = jobs.get(group) ?? {
        ...plannedLineUp(gameDef, party, await oppositionOf(linesIn(group))),
        seed: wishes.seed + jobs.size,
      };
      jobs.set(group, job);
      return forecast(job, { fights }, { from });
    };
    return suggest(request, play, onProgress);
  });
  return { ...suggestion, lines: linesIn(suggestion.group) };
}
