import type { ScaledBonus } from "../../../src/banes-and-boons/rules/shapes";
import type { Bonus } from "../../../src/engine/core/modifiers";
import { noParts } from "../../../src/engine/rules/parts/part";
import { blankPower, blankWeapon } from "../../../src/games/adventura/rules/blanks";
import { vocabulary } from "../../../src/games/adventura/rules/parts/holders";
import {
  GEAR,
  POWER,
  WEAPON,
  type Inflicted,
  type PowerData,
} from "../../../src/games/adventura/rules/shapes";
import { filledIn } from "../filling";
import type { Draw, PackDocument } from "../pack";
import { partsFrom } from "../parts";
import { descriptionOf, type Sample, type SampleSource } from "../samples";

export type ItemEntry = Sample & { parts?: string[] } & (
    { weapon: object } | { power: object } | { gear: Bonus[]; quantity?: number }
  );

const BLANK_EFFECT: Inflicted = { key: "", rounds: 1, on: "target", baseModifier: null };
const BLANK_GRANT: ScaledBonus = { stat: "attack", value: 0, per: "" };

function powerData(blank: PowerData, given: object, name: string): PowerData {
  const data = filledIn(blank, given, name);
  return {
    ...data,
    distance: data.range === "ranged" ? data.distance : 0,
    effects: data.effects.map((effect) => filledIn(BLANK_EFFECT, effect, name)),
    grants: data.grants.map((grant) => filledIn(BLANK_GRANT, grant, name)),
  };
}

function mechanicsOf(entry: ItemEntry): { type: string; data: object } {
  if ("weapon" in entry) return { type: WEAPON, data: powerData(blankWeapon(), entry.weapon, entry.name) };
  if ("power" in entry) return { type: POWER, data: powerData(blankPower(), entry.power, entry.name) };
  return { type: GEAR, data: { equipped: true, quantity: entry.quantity ?? 1, bonuses: entry.gear } };
}

export function sampleItem(entry: ItemEntry, img: string, notice?: string): PackDocument {
  const { name, folder } = entry;
  const { type, data } = mechanicsOf(entry);
  const parts = partsFrom(entry.parts ?? [], vocabulary.usageOf({ type, system: data }), vocabulary, name);
  return {
    name,
    folder,
    type,
    img,
    system: { ...data, ...noParts(), parts, description: descriptionOf(entry, notice) },
  };
}

export function items({ entries, notice }: SampleSource<ItemEntry>, draw: Draw): PackDocument[] {
  return entries.map((entry) => sampleItem(entry, draw([entry.name], entry.icon, entry.color), notice));
}
