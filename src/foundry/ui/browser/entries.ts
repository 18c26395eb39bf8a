import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import { blankProfile, profileOf } from "../../../engine/rules/profile";
import { EFFECT_MODULES, effectModuleOfItem } from "../../base/effect-modules";
import { gameDefining, type Filter, type GameModule } from "../../base/games";
import { textOf } from "../../base/html";
import { packsFor } from "../../world/library";
import { localize } from "../../world/wording";
import { PROFILE_FILTERS, profileEntry } from "./profile-filters";
import type { BrowserEntry } from "./search";

type ActorOrItem = Actor.Implementation | Item.Implementation;
type BrowsedDocument = ActorOrItem | JournalEntry.Implementation | RollTable.Implementation;

const BROWSED_TYPES = ["Actor", "Item", "JournalEntry", "RollTable"];

const SIZE_FILTER: Filter = {
  label: phrase("Browser.Size"),
  of: (document) =>
    "prototypeToken" in document
      ? [phrase("Browser.Squares", { side: document.prototypeToken.width ?? 1 })]
      : undefined,
};

function isActorOrItem(document: BrowsedDocument): document is ActorOrItem {
  return document instanceof Actor || document instanceof Item;
}

function belongsTo(gameDef: GameModule, document: BrowsedDocument): boolean {
  if (!isActorOrItem(document) || effectModuleOfItem(document)) return true;
  return gameDefining(document) === gameDef;
}

function valueFor(filter: Filter, document: ActorOrItem): number | string[] | undefined {
  try {
    const value = filter.of(document);
    return typeof value === "object" ? value.map((text) => localize(text)) : value;
  } catch (error) {
    // One homebrew entry that the rules cannot read must not empty the list.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function browserEntryOf(document: BrowsedDocument, source: string, filters: readonly Filter[]): BrowserEntry {
  const { uuid, name, documentName } = document;
  const kind = isActorOrItem(document)
    ? game.i18n.localize(`TYPES.${documentName}.${document.type}`)
    : localize(phrase(`Browser.Kinds.${documentName}`));
  const description = foundry.utils.getProperty(document, "system.description");
  const { values, keywords } = profileEntry(
    document instanceof Actor ? profileOf(document._source) : blankProfile(),
  );
  return {
    keywords,
    uuid,
    name,
    documentName,
    img: "img" in document ? (document.img ?? "") : "",
    text: typeof description === "string" ? textOf(description).trim() : "",
    values: [
      [kind],
      [source],
      ...values,
      ...filters.map((filter) => (isActorOrItem(document) ? valueFor(filter, document) : undefined)),
    ],
  };
}

/** All that this user may read of a game: in any compendium, and in the world's own lists. */
export async function browserEntriesOf(
  gameDef: GameModule,
): Promise<{ labels: string[]; entries: BrowserEntry[] }> {
  const filters = [
    ...gameDef.filters,
    ...EFFECT_MODULES.flatMap((effectModule) => effectModule.filters),
    SIZE_FILTER,
  ];
  const list = (documents: readonly BrowsedDocument[], source: string): BrowserEntry[] =>
    documents
      .filter((document) => belongsTo(gameDef, document))
      .map((document) => browserEntryOf(document, source, filters));

  const packs = packsFor(gameDef).filter(({ metadata }) => BROWSED_TYPES.includes(metadata.type));
  const packed = packs.map(async (pack) =>
    list((await pack.getDocuments()) as BrowsedDocument[], pack.metadata.label),
  );
  const inWorld = [...game.actors, ...game.items].filter((document) =>
    document.testUserPermission(game.user, "OBSERVER"),
  );
  const entries = [
    ...(await Promise.all(packed)).flat(),
    ...list(inWorld, localize(phrase("Browser.World"))),
  ];
  const labels = [
    phrase("Browser.Kind"),
    phrase("Browser.Source"),
    ...[...PROFILE_FILTERS, ...filters].map(({ label }) => label),
  ];
  return { labels: labels.map((label) => localize(label)), entries };
}
