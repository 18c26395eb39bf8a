import { TOKENS } from "../../../src/games/dark-fantasy/foundry/models/tokens";
import { blankFighter } from "../../../src/games/dark-fantasy/rules/blanks";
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
    items: items.map((item) => entryDocument(WEAPON, item, drawOwn, notice)),
  };
}

function build({ entries, notice }: SampleSource<CreatureEntry>, draw: Draw): PackDocument[] {
  return entries.map((entry) => creatureDocument(entry, draw, notice));
}

export const creatureKind: PackKind = { documentName: "Actor", hasThreats: true, build };
