import { gameOf } from "../base/games";

function actorsOf(tokens: Iterable<Token.Implementation>): string[] {
  return [...new Set([...tokens].flatMap(({ actor }) => actor?.uuid ?? []))];
}

export function targetedActors(): string[] {
  return actorsOf(game.user.targets);
}

export function selectedActors(): string[] {
  return canvas.ready ? actorsOf(canvas.tokens?.controlled ?? []) : [];
}

/** The tokens that this user has targeted or selected. */
export function pickedTokens(): TokenDocument.Implementation[] {
  const controlled = (canvas.ready && canvas.tokens?.controlled) || [];
  return [...game.user.targets, ...controlled].map(({ document }) => document);
}

/** The topmost token that this user can see at a point of the scene. */
export function tokenAt(x: number, y: number): Token.Implementation | undefined {
  const under =
    canvas.tokens?.placeables.filter(
      (token) => token.visible && token.actor && token.bounds.contains(x, y),
    ) ?? [];
  const byHeight = under.toSorted(
    ({ document: one }, { document: other }) => one.elevation - other.elevation || one.sort - other.sort,
  );
  return byHeight.at(-1);
}

/** A drop on one of several targeted tokens applies to them all, that one first. */
export function dropTargetsAt(token: Token.Implementation): string[] {
  return actorsOf(game.user.targets.has(token) ? [token, ...game.user.targets] : [token]);
}

/** Whom this user is playing just now: the selected tokens, or else their character, or else their one actor. */
export function ownActors(): string[] {
  const selected = selectedActors();
  if (selected.length > 0 || game.user.isGM) return selected;
  const owned = game.user.character
    ? [game.user.character]
    : game.actors.filter((actor) => actor.isOwner && gameOf(actor) !== undefined);
  return owned.length === 1 ? owned.map(({ uuid }) => uuid) : [];
}
