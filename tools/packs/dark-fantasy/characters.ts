import { createHash } from "node:crypto";
import { runToEnd, type Need, type Resolving } from "../../../src/engine/core/resolving";
import { TOKENS } from "../../../src/games/dark-fantasy/foundry/models/tokens";
import { Catalog, identityOf } from "../../../src/games/dark-fantasy/rules/building/catalog";
import { atRandom, type PickRequest } from "../../../src/games/dark-fantasy/rules/building/character-builder";
import { complete, type Creation } from "../../../src/games/dark-fantasy/rules/building/creation";
import { blankDraft, type Offer } from "../../../src/games/dark-fantasy/rules/building/draft";
import { percentileTable } from "../../../src/games/dark-fantasy/rules/building/tables";
import { inCopper } from "../../../src/games/dark-fantasy/rules/coins";
import { CHARACTER, type OwnItem } from "../../../src/games/dark-fantasy/rules/shapes";
import {
  paragraph,
  type Draw,
  type Library,
  type PackDocument,
  type PackKind,
  type PackSource,
} from "../pack";
import type { Sample } from "../samples";

const ITEM_KINDS = [
  "species",
  "class",
  "background",
  "trait",
  "feature",
  "status",
  "skill",
  "suite",
  "weapon",
  "gear",
];

/** For one whom creation has left with nothing. */
const POCKET_MONEY = { gold: 0, silver: 5, copper: 0 };

export interface CharacterEntry extends Sample {
  seed: number;
  concept: string;
  disposition: string;
  morals: string;
  contacts: string[];
  class: string;
  /** Each is taken at the first pick that offers it. Other picks are drawn, and optional ones are passed over. */
  picks: string[];
  /** By name, with the levels or the quantity to buy. Skill points that are left over are spent at random. */
  skills: Record<string, number>;
  equipment: Record<string, number>;
}

export function catalogFrom(library: Library): Catalog {
  const entries = ITEM_KINDS.flatMap(library).map(
    ({ folder: _, ...item }) => ({ uuid: "", ...item }) as OwnItem,
  );
  const tables = library("table").map(({ name, results = [] }) => percentileTable(name, results));
  return new Catalog(entries, tables);
}

/** A die follows from its label, so a change to one entry leaves every other roll as it was. */
function facesFor(seed: number, need: Need): number[] {
  if (need.kind !== "dice") throw new Error("Creation asks no questions.");
  return Array.from({ length: need.count }, (_, index) => {
    const hash = createHash("sha256").update(`${seed}/${need.label}/${index}`).digest();
    return (hash.readUInt32BE() % need.faces) + 1;
  });
}

export function created(entry: CharacterEntry, catalog: Catalog): Creation {
  const cartOf = (tag: string, counts: Record<string, number>): string[] =>
    Object.entries(counts).flatMap(([name, count]) => {
      const [found] = catalog.find(`${tag} ${name}`);
      if (!found) throw new Error(`${entry.name}: no pack holds ${name}.`);
      return Array<string>(count).fill(identityOf(found));
    });
  const draft = blankDraft();
  draft.carts = {
    classes: cartOf("#class", { [entry.class]: 1 }),
    skills: cartOf("#skill", entry.skills),
    equipment: cartOf("", entry.equipment),
  };
  draft.words.concept = entry.concept;
  for (const [index, name] of entry.contacts.entries()) draft.words[`contact${index}`] = name;

  const wishes = [...entry.picks];
  function* asWished(asking: PickRequest): Resolving<Offer | undefined> {
    for (const [index, wish] of wishes.entries()) {
      const offer = asking.offers.find(({ id, label }) => label === wish || id === wish);
      if (!offer) continue;
      wishes.splice(index, 1);
      return offer;
    }
    return asking.isOptional ? undefined : yield* atRandom(asking);
  }
  return runToEnd(complete(catalog, draft, asWished), (need) => facesFor(entry.seed, need));
}

/** A ready-made character goes through the creator's own steps, so it is legal by the same rules. */
function characterDocument(entry: CharacterEntry, catalog: Catalog, draw: Draw): PackDocument {
  const { name, icon, color, description, disposition, morals } = entry;
  const { fighter, problems, entries } = created(entry, catalog).builder;
  if (problems.length > 0) throw new Error(`${name} is not legal: ${JSON.stringify(problems)}`);
  const img = draw([name], icon, color);
  const coins = inCopper(fighter.system.coins) > 0 ? fighter.system.coins : POCKET_MONEY;
  return {
    name,
    type: CHARACTER,
    img,
    system: { ...fighter.system, coins, disposition, morals, description: paragraph(description) },
    prototypeToken: { ...TOKENS.character, name, texture: { src: img } },
    items: entries.map(({ uuid: _, ...item }) => item),
  };
}

function build({ entries }: PackSource<CharacterEntry>, draw: Draw, library: Library): PackDocument[] {
  const catalog = catalogFrom(library);
  return entries.map((entry) => characterDocument(entry, catalog, draw));
}

export const characterKind: PackKind = { documentName: "Actor", build };
