import type { Entry } from "../../../engine/core/entry";
import { tidy } from "../../../engine/core/text";
import { gameOf, type GameModule, type Importer } from "../../base/games";
import { packDocuments } from "../../world/library";

/** What exists already, by name, for pasted creatures and items to be matched with. */
export interface Library extends Importer {
  gameDef: GameModule;
  bestiary: ReadonlyMap<string, Actor.Implementation>;
  items: ReadonlyMap<string, Item.Implementation>;
}

export function nameKey(name: string): string {
  return tidy(name).toLowerCase();
}

export function itemKey({ type, name }: Pick<Entry, "type" | "name">): string {
  return `${type} ${nameKey(name)}`;
}

/** Of two with one name, the first stands. */
export function byName(actors: readonly Actor.Implementation[]): Map<string, Actor.Implementation> {
  return new Map(actors.toReversed().map((actor) => [nameKey(actor.name), actor]));
}

/** Of two items with one name, a world's overrules a pack's, and that overrules a packed creature's. */
export async function loadLibrary(gameDef: GameModule): Promise<Library> {
  const [importer, actors, packed] = await Promise.all([
    gameDef.importer(),
    packDocuments(gameDef, "Actor"),
    packDocuments(gameDef, "Item"),
  ]);
  const creatures = actors.filter(({ type }) => type === importer.notation.creatureType);
  const items = [
    ...creatures.flatMap((actor) => actor.items.contents),
    ...packed,
    ...game.items.filter((item) => gameOf(item) === gameDef),
  ].filter((item) => importer.notation.groupOf?.(item) !== null);
  return {
    ...importer,
    gameDef,
    bestiary: byName(creatures),
    items: new Map(items.map((item) => [itemKey(item), item])),
  };
}
