import { requireWithin } from "../../../engine/core/limits";
import { sum } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import type { Point } from "../../base/games";
import { importIfPacked } from "../../world/library";
import { inform } from "../../world/notices";
import { addToTracker, placeTokens, requireViewedScene, tokensOn } from "../../world/placing";
import { planOf } from "../../world/plan-model";
import { steppedFields } from "../steps";
import { alliesFacing } from "./heroes";
import { isFound, linesOf, type FoundLine } from "./line-up";

/** Several tokens that are linked to one actor would share their health, and a step is the token's alone. */
function tokenChanges({ actor, count, steps }: FoundLine): object {
  if (steps === 0) return count > 1 ? { actorLink: false } : {};
  return { actorLink: false, delta: steppedFields(actor, steps) };
}

/** Places an encounter's creatures, and puts them in the tracker with those of its heroes who are on the scene. */
export async function placePlan(plan: Actor.Implementation, near: Point): Promise<void> {
  const scene = requireViewedScene();
  const lines = await linesOf(plan);
  const lost = lines.find(({ actor }) => !actor);
  if (lost) throw new Refusal(phrase("Encounters.Lost", { name: lost.name }));
  if (lines.length === 0) throw new Refusal(phrase("Encounters.Empty"));
  requireWithin("placedTokens", sum(lines.map(({ count }) => count)));

  const placed: TokenDocument.Implementation[] = [];
  for (const line of lines.filter(isFound)) {
    const actor = await importIfPacked(line.actor);
    if (!actor) continue;
    const changes = { hidden: planOf(plan).isHidden, ...tokenChanges({ ...line, actor }) };
    const copies = Array<Actor.Implementation>(line.count).fill(actor);
    placed.push(...(await placeTokens(scene, copies, near, changes)));
  }

  const allies = (await alliesFacing(plan)).map(({ uuid }) => uuid);
  await addToTracker([...new Set([...tokensOn(scene, allies), ...placed])]);
  inform(phrase("Encounters.Placed", { count: placed.length }));
}
