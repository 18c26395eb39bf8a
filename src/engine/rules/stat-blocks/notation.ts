// What a game supplies so that its creatures can be read from text and written as text.

import { COMBAT_ROLES, CREATURE_KINDS, HABITATS, SIZES, type Size } from "../profile";
import type { Vocabulary } from "../parts/vocabulary";
import { TEMPERAMENTS } from "../temperaments";
import { ALWAYS, field, withStated, type Field } from "./fields";
import type { ReadCreature, Reading, ReadItem, Stated, TextItem } from "./shapes";
import { decimal, listOf, orNone, termOrNone, term } from "./values";

/** One type of item. Its line is `Label: Name (clauses): description`. */
export interface ItemKind {
  type: string;
  /** The first is the one that is written. */
  labels: string[];
  fields: Field[];
  /** What it holds where its line is silent. That may follow from its name and from what the line does say. */
  blank(name: string, stated: Stated): object;
  /** The field that a number after its name gives. */
  rank?: Field;
  /** The path of a text that fills its round brackets. Its clauses then follow in square ones. */
  keywordsPath?: string;
}

export interface Notation {
  /** The game's id. */
  id: string;
  /** The game's name, as its book's pages are headed. */
  title: string;
  creatureType: string;
  blank(): object;
  /** A creature's fields, in the lines that they are written on. */
  lines: Field[][];
  /** A line with no label is of the first kind. */
  items: ItemKind[];
  vocabulary: Vocabulary;
  /** What a new creature takes from its stated values, such as its full health. */
  whenNew(stated: Stated): Stated;
  /** Adds whatever follows from a creature that has been read. */
  finish?(creature: ReadCreature): void;
  /** Reads the notation of the game's own book. A creature that begins with `Creature:` is never given to it. */
  readBook?(pasted: string, names: readonly string[]): Reading;
  /** Sets apart items that may share a name. Null for one that every creature has, which text leaves out. */
  groupOf?(item: Pick<TextItem, "type" | "system">): string | null;
  /** The keywords of an item that do nothing, and that it keeps as text. */
  unreadIn?(item: TextItem): readonly string[];
}

/** The path of a token's side in squares. It is stored in the creature only if the game's blank has it too. */
export const SPACE = "space";

export const SPACE_BY_SIZE: Record<Size, number> = {
  tiny: 1,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 4,
};

export const TOKEN_SPACE = field(SPACE, decimal(0.25), "Space", ALWAYS);

export const PROFILE_LINES: Field[][] = [
  [
    field("profile.kind", termOrNone(CREATURE_KINDS), "Kind, Type"),
    field("profile.size", termOrNone(SIZES), "Size"),
    field("profile.role", termOrNone(COMBAT_ROLES), "Role"),
    field("temperament", termOrNone(TEMPERAMENTS), "Temperament"),
    field("profile.threat", orNone(decimal(0), null), "Threat"),
  ],
  [field("profile.habitats", listOf(term(HABITATS)), "Habitats, Habitat")],
];

/** The stated values that a creature stores, which a token's side may not be. */
export function storedValues({ stated }: ReadCreature, notation: Notation): Stated {
  const { [SPACE]: _, ...figures } = stated;
  return SPACE in notation.blank() ? stated : figures;
}

/** The `system` of a creature that is made from the text, on a new sheet or on a copy of another's. */
export function newSystem(creature: ReadCreature, notation: Notation, base = notation.blank()): object {
  return withStated(base, { ...notation.whenNew(creature.stated), ...storedValues(creature, notation) });
}

export function systemOf(kind: ItemKind, name: string, stated: Stated): object {
  return withStated(kind.blank(name, stated), stated);
}

export function kindWithType(type: string, { items }: Notation): ItemKind | undefined {
  return items.find((kind) => kind.type === type);
}

/** The whole of an item that was read. */
export function newItem({ name, type, stated, description }: ReadItem, notation: Notation): TextItem {
  const kind = kindWithType(type, notation);
  return { name, type, description, system: kind ? systemOf(kind, name, stated) : {} };
}
