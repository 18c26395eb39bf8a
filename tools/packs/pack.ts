import { createHash } from "node:crypto";
import Handlebars from "handlebars";

/** A pack's YAML file. */
export interface PackSource<Entry = unknown> {
  /** The file's name, which the pack's name and so every UUID in it is made from. */
  slug: string;
  label: string;
  kind: string;
  color: string;
  hidden?: boolean;
  entries: Entry[];
}

export interface PackDocument {
  name: string;
  type: string;
  img: string;
  system: object;
  prototypeToken?: object;
  items?: PackDocument[];
}

/** Draws an icon for the entry or ability with these names, and gives its path. */
export type Draw = (names: string[], icon: string, color?: string) => string;

export interface PackKind {
  documentName: "Actor" | "Item";
  build(source: PackSource<never>, draw: Draw, siblings: PackSource[]): PackDocument[];
}

export interface GamePacks {
  id: string;
  title: string;
  kinds: Record<string, PackKind>;
}

export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("'", "")
    .replace(/[^a-z0-9]+/g, "-");
}

/** Sixteen letters and digits that never change, so that links to an entry outlive every release. */
export function idOf(...names: string[]): string {
  return createHash("sha256").update(names.map(slugOf).join("/")).digest("hex").slice(0, 16);
}

export function paragraph(text: string): string {
  return `<p>${Handlebars.escapeExpression(text)}</p>`;
}
