// The shared layer's plain data, under this game's own types. Its models have validated each shape.

import { gameOf, gameWithId, type GameModule } from "../../../foundry/base/games";
import { packDocuments } from "../../../foundry/world/library";
import { creatureOf, entryOf, snapshotOfParty } from "../../../foundry/world/snapshot";
import { Catalog } from "../rules/building/catalog";
import type { DarkWoodsItem, Fighter, Snapshot } from "../rules/shapes";
import { RULESET_ID } from "../rules/terms";

export function darkWoodsGame(): GameModule {
  return gameWithId(RULESET_ID);
}

export function fighterOf(actor: Actor.Implementation): Fighter {
  return creatureOf(actor) as Fighter;
}

export function isEstimated(document: Actor.Implementation | Item.Implementation): boolean {
  return foundry.utils.getProperty(document, "system.isEstimated") === true;
}

export function partySnapshot(party: Actor.Implementation): Snapshot {
  return snapshotOfParty(party) as Snapshot;
}

/** The items that this user may pick from, in order of name: the packs', overruled by the world's. */
export async function loadCatalog(): Promise<Catalog> {
  const own = game.items.filter(
    (item) => gameOf(item) === darkWoodsGame() && item.testUserPermission(game.user, "OBSERVER"),
  );
  const items = [...(await packDocuments(darkWoodsGame(), "Item")), ...own].map((item) =>
    entryOf<DarkWoodsItem>(item),
  );
  return new Catalog(items.sort((one, other) => one.name.localeCompare(other.name, game.i18n.lang)));
}
