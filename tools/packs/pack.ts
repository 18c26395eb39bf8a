import { createHash } from "node:crypto";
import Handlebars from "handlebars";
import manifest from "../../system.json" with { type: "json" };

/** What any entry may say. In a pack of several files, each file can say it for all of its entries. */
export interface Filed {
  folder?: string;
  color?: string;
}

/** A pack's YAML file, or its folder of them. */
export interface PackSource<Entry = unknown> {
  /** The file's name, which the pack's name and so every UUID in it is made from. */
  slug: string;
  label: string;
  kind: string;
  color: string;
  hidden?: boolean;
  entries: (Entry & Filed)[];
  /** What entries share, such as the abilities that several creatures have. */
  glossary: unknown[];
  /** Reads a file that lies beside the entries. */
  read(file: string): string;
}

export interface TableResult {
  type: "text" | "document";
  name: string;
  img: string;
  description: string;
  documentUuid?: string;
  range: [number, number];
  weight: number;
  drawn: boolean;
}

export interface PackDocument {
  name: string;
  type?: string;
  img?: string;
  system?: object;
  /** The name of its folder in the pack. */
  folder?: string;
  prototypeToken?: object;
  items?: PackDocument[];
  pages?: (PackDocument & { text: { content: string; format: number } })[];
  results?: TableResult[];
}

/** Draws an icon for the entry or ability with these names, and gives its path. */
export type Draw = (names: string[], icon: string, color?: string) => string;

export interface Located {
  uuid: string;
  document: PackDocument;
}

/** The game's one packed actor or item of a name. `weapons: Longbow` says which pack, where several have one. */
export type Locate = (documentName: "Actor" | "Item", name: string) => Located;

export interface Library {
  /** The documents of the game's other packs of one kind. */
  (kind: string): PackDocument[];
  locate: Locate;
}

export interface PackKind {
  documentName: "Actor" | "Adventure" | "Item" | "JournalEntry" | "RollTable";
  /** Its creatures have threat ratings. */
  hasThreats?: boolean;
  build(source: PackSource<never>, draw: Draw, library: Library): PackDocument[];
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

export function uuidOf(pack: string, documentName: PackKind["documentName"], name: string): string {
  return `Compendium.${manifest.id}.${pack}.${documentName}.${idOf(pack, name)}`;
}

export function paragraph(text: string): string {
  return `<p>${Handlebars.escapeExpression(text)}</p>`;
}
