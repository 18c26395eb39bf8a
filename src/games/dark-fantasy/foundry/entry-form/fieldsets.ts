// Which of a set of fields are drawn. Whatever holds a value that counts is always among them.
import { dequal } from "dequal";
import { valueAt } from "../../../../engine/core/changes/paths";
import { phrasesIn, type Text } from "../../../../engine/core/text";

export const formPhrase = phrasesIn("DarkFantasy.EntryForm");

/** While it is blank, a `rare` field is folded away, and an `unoffered` one is not drawn at all. */
export type Prominence = "main" | "rare" | "unoffered";

/** In the order of the form. A field that can have no effect as things stand is left out. */
export type Fields = Record<string, Prominence>;

/** What the form says of one thing, such as a deed, and which of its fields apply. */
export interface Outline {
  sentences?: Text[];
  fields: Fields;
  /** For a field whose meaning depends on another. */
  labels?: Record<string, Text | undefined>;
}

export interface Fold {
  key: string;
  isOpen: boolean;
}

export interface Fieldset {
  sentences?: Text[];
  /** Below `system`. A path to a branch stands for all that is in it. */
  paths: string[];
  /** By the last key of a path. */
  labels?: Outline["labels"];
  fold?: Fold;
}

export interface Section {
  title?: string;
  /** The path of the list whose rows its fieldsets are. */
  list?: string;
  fieldsets: Fieldset[];
  fold?: Fold;
}

/** Where an outline's fields are stored, what they hold, and what they start as. */
export interface Place {
  prefix: string;
  values: object;
  blank: object;
}

export function mainIf(applies: boolean): Prominence {
  return applies ? "main" : "unoffered";
}

export function rareIf(applies: boolean): Prominence {
  return applies ? "rare" : "unoffered";
}

export function isSet({ values, blank }: Omit<Place, "prefix">, path: string): boolean {
  return !dequal(valueAt(values, path), valueAt(blank, path));
}

export function fieldsetOf({ sentences, fields, labels }: Outline, place: Place, fold: Fold): Fieldset {
  const all = Object.keys(fields);
  const isFolded = (path: string): boolean => fields[path] === "rare" && !isSet(place, path);
  const isDrawn = (path: string): boolean =>
    fields[path] === "main" || isSet(place, path) || (fold.isOpen && isFolded(path));
  return {
    sentences,
    labels,
    paths: all.filter(isDrawn).map((path) => place.prefix + path),
    fold: all.some(isFolded) ? fold : undefined,
  };
}
