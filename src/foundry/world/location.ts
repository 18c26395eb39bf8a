import { pickedTokens } from "./selection";
import { combatOf, tokenOf } from "./tokens";

type Placed = TokenDocument.Implementation;

/** Where an action happens. */
export interface ActionLocation {
  scene: Scene.Implementation | undefined;
  combat: Combat.Implementation | undefined;
  /** The token of each creature that it names or that is in the encounter, by the creature's UUID. */
  tokens: Map<string, Placed>;
}

interface Known {
  named?: readonly Placed[];
  scene?: Scene.Implementation | null;
  combat?: Combat.Implementation | null;
}

/** The scene of the first of the actors whose token is beyond doubt. */
export function sceneNamedBy(
  actors: readonly Actor.Implementation[],
  named: readonly Placed[],
): Scene.Implementation | undefined {
  const certain = actors.map((actor) => actor.token ?? named.find((token) => token.actor === actor));
  return certain.find(Boolean)?.parent ?? undefined;
}

/** Of the scenes that a fight has spread to, the one that the players are on. */
function sceneOfFight({ combatants }: Combat.Implementation): Scene.Implementation | undefined {
  const scenes = combatants.contents.flatMap(({ token }) => token?.parent ?? []);
  return scenes.find(({ active }) => active) ?? scenes[0];
}

/** Takes the scene and the encounter from the actors' tokens, the first actor's before the rest. It never reads the canvas. */
export function locate(actors: readonly Actor.Implementation[], known: Known = {}): ActionLocation {
  const { named = [] } = known;
  const scene =
    known.scene ??
    (known.combat ? sceneOfFight(known.combat) : sceneNamedBy(actors, named)) ??
    actors.map((actor) => tokenOf(actor)?.parent).find(Boolean) ??
    undefined;
  const combat =
    known.combat ?? actors.map((actor) => combatOf(actor, tokenOf(actor, named, scene))).find(Boolean);

  const rows = combat?.combatants.contents ?? [];
  const tokens = new Map<string, Placed>();
  for (const actor of new Set([...actors, ...rows.flatMap((row) => row.actor ?? [])])) {
    const token = tokenOf(actor, named, scene) ?? rows.find((row) => row.actor === actor)?.token;
    if (token) tokens.set(actor.uuid, token);
  }
  return { scene: scene ?? (combat && sceneOfFight(combat)), combat, tokens };
}

/** For a window on this client, which goes by the scene that its user is looking at. */
export function locateInView(actors: readonly Actor.Implementation[]): ActionLocation {
  return locate(actors, {
    named: actors.flatMap((actor) => tokenOf(actor, pickedTokens(), canvas.scene) ?? []),
  });
}
