// Which token stands for an actor, and which encounter that token is in. A linked actor may have tokens on many scenes.
import { combatantOf } from "./lookup";

type Placed = TokenDocument.Implementation;

/** An actor's tokens, linked or not. Core also lists the previews of those that are being dragged or configured. */
export function placedTokensOf(actor: Actor.Implementation): Placed[] {
  return actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** The tokens that share this actor's data: its own unlinked token, or its linked ones. */
export function tokensOf(actor: Actor.Implementation): Placed[] {
  return actor.token ? [actor.token] : placedTokensOf(actor).filter(({ actorLink }) => actorLink);
}

function startedCombats(): Combat.Implementation[] {
  return game.combats.filter(({ round }) => round > 0);
}

function isFighting(token: Placed): boolean {
  return startedCombats().some(({ combatants }) => combatants.contents.some((row) => row.token === token));
}

/**
 * A token that is named, or else one on the given scene, or else one in a fight or on the active scene.
 * A token that has only been left behind on an old scene never counts.
 */
export function tokenOf(
  actor: Actor.Implementation,
  named: readonly Placed[] = [],
  scene?: Scene.Implementation | null,
): Placed | undefined {
  if (actor.token) return actor.token;
  const own = tokensOf(actor);
  const fighting = own.filter(isFighting);
  const likely = [...fighting, ...own];
  return (
    named.find((token) => own.includes(token)) ??
    likely.find(({ parent }) => parent === scene) ??
    likely.find(({ parent }) => parent?.active) ??
    fighting[0]
  );
}

function isOn(
  { combatants }: Combat.Implementation,
  scene: Scene.Implementation | null | undefined,
): boolean {
  return combatants.contents.some(({ sceneId }) => sceneId === scene?.id);
}

export function fightOn(scene: Scene.Implementation): Combat.Implementation | undefined {
  return startedCombats().find((combat) => isOn(combat, scene));
}

/** The encounter that an actor is in, as the token that stands for it. */
export function combatOf(
  actor: Actor.Implementation,
  token = tokenOf(actor),
): Combat.Implementation | undefined {
  const joined = game.combats
    .filter((combat) => combatantOf(combat, actor) !== undefined)
    .sort((one, other) => Number(other.active) - Number(one.active));
  const started = joined.filter(({ round }) => round > 0);
  const holdsToken = ({ combatants }: Combat.Implementation): boolean =>
    combatants.contents.some((row) => row.actor === actor && (!token || !row.token || row.token === token));
  return (
    started.find(holdsToken) ??
    started.find((combat) => isOn(combat, token?.parent)) ??
    joined.find(holdsToken) ??
    // One that belongs to no scene is shown in the tracker on every scene.
    started.find(({ _source }) => !_source.scene)
  );
}
