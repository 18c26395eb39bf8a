import {
  BLANK_ITEMS,
  blankBoost,
  blankGrant,
  blankItemAction,
  blankRequirement,
} from "../../../src/games/dark-fantasy/rules/blanks";
import { vocabulary } from "../../../src/games/dark-fantasy/rules/parts/holders";
import type { ItemType } from "../../../src/games/dark-fantasy/rules/shapes";
import { filledIn } from "../filling";
import type { Draw, PackDocument, PackKind } from "../pack";
import { partsFrom } from "../parts";
import { descriptionOf, type Sample, type SampleSource } from "../samples";

/** What comes at one level. `adds` and `gives` are short for plain bonuses and for single entries. */
interface Gains {
  adds?: Record<string, number>;
  bonuses?: object[];
  gives?: string[];
  grants?: object[];
}

/** Any other field is one of the item's own. A requirement that is only a name is that entry at level 1. */
export interface EntrySource extends Sample, Gains {
  /** For a pack that holds several types of item. */
  item?: ItemType;
  levels?: Record<number, Gains>;
  deeds?: object[];
  parts?: string[];
  requires?: (string | object)[];
}

function gainsAt(
  from: number,
  { adds = {}, bonuses = [], gives = [], grants = [] }: Gains,
  name: string,
): { bonuses: object[]; grants: object[] } {
  const plainBonuses = Object.entries(adds).map(([stat, value]) => ({ stat, value }));
  const plainGrants = gives.map((given) => ({ of: [given] }));
  return {
    bonuses: [...plainBonuses, ...bonuses].map((bonus) => filledIn(blankBoost(), { from, ...bonus }, name)),
    grants: [...plainGrants, ...grants].map((grant) => filledIn(blankGrant(), { from, ...grant }, name)),
  };
}

export function entryDocument(
  usualType: ItemType,
  entry: EntrySource,
  draw: Draw,
  notice?: string,
): PackDocument {
  const { name, icon, color, folder, description: _, item: type = usualType, ...rest } = entry;
  const {
    adds,
    bonuses,
    gives,
    grants,
    levels = {},
    deeds = [],
    requires = [],
    parts = [],
    ...fields
  } = rest;
  const gains = [
    gainsAt(1, { adds, bonuses, gives, grants }, name),
    ...Object.entries(levels).map(([level, atLevel]) => gainsAt(Number(level), atLevel, name)),
  ];
  const system = {
    ...filledIn(BLANK_ITEMS[type](), fields, name),
    bonuses: gains.flatMap((gain) => gain.bonuses),
    grants: gains.flatMap((gain) => gain.grants),
    deeds: deeds.map((action) => filledIn(blankItemAction(), { name, ...action }, name)),
    requires: requires.map((needed) =>
      filledIn(blankRequirement(), typeof needed === "string" ? { anyOf: [needed] } : needed, name),
    ),
    description: descriptionOf(entry, notice),
  };
  system.parts = partsFrom(parts, vocabulary.usageOf({ type, system }), vocabulary, name);
  return { name, type, folder, img: draw([name], icon, color), system };
}

export function entryKind(type: ItemType): PackKind {
  const build = ({ entries, notice }: SampleSource<EntrySource>, draw: Draw): PackDocument[] =>
    entries.map((entry) => entryDocument(type, entry, draw, notice));
  return { documentName: "Item", build };
}
