import { Catalog } from "../../../src/games/dark-woods/rules/building/catalog";
import { readAbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import {
  ABILITY,
  ARMOR,
  EFFECT,
  ENVIRONMENT,
  TEMPLATE,
  type Attributes,
  type DarkWoodsItem,
} from "../../../src/games/dark-woods/rules/shapes";
import { endingFor } from "../../../src/games/dark-woods/rules/state-changes";
import { usualDuration } from "../../../src/games/dark-woods/rules/states";
import type { Category, State } from "../../../src/games/dark-woods/rules/terms";
import { paragraph, type Draw, type Library, type PackDocument, type PackSource } from "../pack";
import { estimate, type Classes } from "./estimate";

export interface Described {
  icon: string;
  description: string;
}

type ArmorEntry = { name: string; toughness: number; combines?: boolean; isMagic?: boolean };
type ItemEntry = Described & ({ line: string; category?: Category } | ArmorEntry);
type TemplateEntry = Described &
  ({ attributes: Attributes } | Classes) & { name: string } & Record<
    "starting" | "equipment" | "optional",
    string[]
  >;

export function items({ entries }: PackSource<ItemEntry>, draw: Draw): PackDocument[] {
  return entries.map(({ icon, color, folder, ...entry }) => {
    const description = paragraph(entry.description);
    if ("line" in entry) {
      const { name, system } = readAbilityLine(entry.line);
      return {
        name,
        folder,
        type: ABILITY,
        img: draw([name], icon, color),
        system: { ...system, category: entry.category ?? system.category, description },
      };
    }
    const { name, toughness, combines = false, isMagic = false } = entry;
    const system = { toughness, combines, isMagic, quantity: 1, equipped: true, bonuses: [], description };
    return { name, folder, type: ARMOR, img: draw([name], icon, color), system };
  });
}

export function states({ entries }: PackSource<Described & { name: State }>, draw: Draw): PackDocument[] {
  return entries.map(({ name, icon, color, description }) => {
    const { until, turns } = endingFor(usualDuration(name));
    const system = { state: name, until, turns: Math.max(1, turns), description: paragraph(description) };
    return { name, type: EFFECT, img: draw([name], icon, color), system };
  });
}

export function environments(
  { entries }: PackSource<Described & { name: string }>,
  draw: Draw,
): PackDocument[] {
  return entries.map(({ name, icon, description }) => {
    const environment = name.replace(/ (\w)/g, (_space, letter: string) => letter.toUpperCase());
    const system = { environment, description: paragraph(description) };
    return { name, type: ENVIRONMENT, img: draw([name], icon), system };
  });
}

export function catalogOf(documents: PackDocument[]): Catalog {
  return new Catalog(documents as DarkWoodsItem[]);
}

export function templates(
  { entries }: PackSource<TemplateEntry>,
  draw: Draw,
  library: Library,
): PackDocument[] {
  const catalog = catalogOf(library("item"));
  return entries.map((entry) => {
    const { name, icon, color, starting, equipment, optional } = entry;
    const unknown = [...starting, ...equipment, ...optional].filter((listed) => !catalog.find(listed));
    if (unknown.length > 0) throw new Error(`${name}: no pack holds ${unknown.join(", ")}.`);

    const isEstimated = !("attributes" in entry);
    const attributes = "attributes" in entry ? entry.attributes : estimate(entry);
    const description = paragraph(entry.description);
    const system = { attributes, isEstimated, starting, equipment, optional, description };
    return { name, type: TEMPLATE, img: draw([name], icon, color), system };
  });
}
