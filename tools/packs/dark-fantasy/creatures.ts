import { TOKENS } from "../../../src/games/dark-fantasy/foundry/models/tokens";
import { blankFighter } from "../../../src/games/dark-fantasy/rules/blanks";
import { CREATURE_WEAPON } from "../../../src/games/dark-fantasy/rules/combat/weapons";
import { vocabulary } from "../../../src/games/dark-fantasy/rules/parts/holders";
import { CREATURE, WEAPON } from "../../../src/games/dark-fantasy/rules/shapes";
import { filledIn } from "../filling";
import type { Draw, PackDocument, PackKind } from "../pack";
import { partsFrom } from "../parts";
import { descriptionOf, type Sample, type SampleSource } from "../samples";
import { entryDocument, type EntrySource } from "./entries";

export interface CreatureEntry extends Sample {
  hitPoints: number;
  lifePoints: number;
  /** Its token's side, in squares. */
  space?: number;
  /** How it differs from a blank sheet. */
  figures: object;
  parts?: string[];
  /** Weapons, unless `item` says otherwise. */
  items: EntrySource[];
}

function proficienciesFor(name: string, kind: string): string[] {
  if (kind === "launcher") return ["Ranged Weapon (Bow)"];
  if (/knife/i.test(name)) return ["Melee Weapon (Hand)", "Ranged Weapon (Knife/Axe)"];
  return [/short|cudgel/i.test(name) ? "Melee Weapon (Short)" : "Melee Weapon (Medium)"];
}

/** A character who loots a weapon wields it with a skill of their own, and without its last owner's. */
function asLoot(entry: EntrySource & { kind?: string }): EntrySource {
  const { name, item = WEAPON, kind = "melee" } = entry;
  if (item !== WEAPON || kind === "natural" || kind === "ammunition") return entry;
  const wielding = { tags: [CREATURE_WEAPON], proficiencies: proficienciesFor(name, kind) };
  return { ...wielding, ...entry };
}

function creatureDocument(entry: CreatureEntry, draw: Draw, notice?: string): PackDocument {
  const { name, icon, color, folder, hitPoints, lifePoints, space = 1, figures, parts = [], items } = entry;
  const img = draw([name], icon, color);
  const drawOwn: Draw = (names, itemIcon) => draw([name, ...names], itemIcon, color);
  return {
    name,
    folder,
    type: CREATURE,
    img,
    system: {
      ...filledIn(blankFighter(), figures, name),
      parts: partsFrom(parts, "creature", vocabulary, name),
      hp: { value: hitPoints, max: hitPoints },
      lp: { value: lifePoints, max: lifePoints },
      description: descriptionOf(entry, notice),
    },
    prototypeToken: { ...TOKENS.creature, name, texture: { src: img }, width: space, height: space },
    items: items.map((item) => entryDocument(WEAPON, asLoot(item), drawOwn, notice)),
  };
}

function build({ entries, notice }: SampleSource<CreatureEntry>, draw: Draw): PackDocument[] {
  return entries.map((entry) => creatureDocument(entry, draw, notice));
}

export const creatureKind: PackKind = { documentName: "Actor", hasThreats: true, build };
