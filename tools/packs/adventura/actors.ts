import { CREATURE_TOKEN, HERO_TOKEN } from "../../../src/foundry/world/prototype-tokens";
import { blankFighter } from "../../../src/games/adventura/rules/blanks";
import { vocabulary } from "../../../src/games/adventura/rules/parts/holders";
import { HERO, NPC } from "../../../src/games/adventura/rules/shapes";
import { filledIn } from "../filling";
import type { Draw, Library, PackDocument, PackKind } from "../pack";
import { partsFrom } from "../parts";
import { descriptionOf, type Sample, type SampleSource } from "../samples";
import { sampleItem, type ItemEntry } from "./items";

export interface FighterEntry extends Sample {
  health: number;
  figures: object;
  parts?: string[];
  /** The name of a sample item, or an item of its own. */
  items: (string | ItemEntry)[];
}

const TOKENS = { [HERO]: HERO_TOKEN, [NPC]: CREATURE_TOKEN };

function itemsOf(holder: FighterEntry, draw: Draw, library: Library, notice?: string): PackDocument[] {
  return holder.items.map((item) => {
    if (typeof item !== "string")
      return sampleItem(item, draw([holder.name, item.name], item.icon, holder.color), notice);
    const packed = library("item").find(({ name }) => name === item);
    if (!packed) throw new Error(`${holder.name}: no pack holds ${item}.`);
    return packed;
  });
}

export function fighterKind(type: typeof HERO | typeof NPC): PackKind {
  function build(
    { entries, notice }: SampleSource<FighterEntry>,
    draw: Draw,
    library: Library,
  ): PackDocument[] {
    return entries.map((entry) => {
      const { name, icon, color, folder, health, figures, parts = [] } = entry;
      const img = draw([name], icon, color);
      const data = {
        ...filledIn(blankFighter(), figures, name),
        parts: partsFrom(parts, "creature", vocabulary, name),
      };
      return {
        name,
        folder,
        type,
        img,
        system: { ...data, hp: { value: health, max: health }, description: descriptionOf(entry, notice) },
        prototypeToken: {
          ...TOKENS[type],
          name,
          texture: { src: img },
          width: data.space,
          height: data.space,
        },
        items: itemsOf(entry, draw, library, notice),
      };
    });
  }
  return { documentName: "Actor", hasThreats: type === NPC, build };
}
