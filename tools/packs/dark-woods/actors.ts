import { blankProfile, type Profile } from "../../../src/engine/rules/profile";
import type { Temperament } from "../../../src/engine/rules/temperaments";
import { CREATURE_TOKEN, HERO_TOKEN } from "../../../src/foundry/world/prototype-tokens";
import { toughnessOf, type Body } from "../../../src/games/dark-woods/rules/attributes";
import { Draft } from "../../../src/games/dark-woods/rules/building/draft";
import { formItemsOf } from "../../../src/games/dark-woods/rules/building/form-items";
import { accountAfterPaying, faultsOf } from "../../../src/games/dark-woods/rules/building/review";
import { readAbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import {
  ABILITY,
  CHARACTER,
  CREATURE,
  type Attributes,
  type DarkWoodsItem,
  type FighterData,
} from "../../../src/games/dark-woods/rules/shapes";
import { ATTRIBUTES, STARTING_BUDGET, type Attribute } from "../../../src/games/dark-woods/rules/terms";
import {
  paragraph,
  slugOf,
  type Draw,
  type Filed,
  type Library,
  type PackDocument,
  type PackSource,
} from "../pack";
import { estimate, squaresOf, type Classes } from "./estimate";
import { catalogOf, type Described } from "./items";
import { temperamentOf } from "./temperament";
import { belongingItem, wealthOfEntry } from "./wealth";

export interface CreatureEntry
  extends Described, Classes, Filed, Pick<Profile, "kind" | "role" | "habitats"> {
  name: string;
  isDarkMagic?: boolean;
  temperament?: Temperament;
  /** The names of other creatures in the pack. */
  forms?: string[];
  abilities: string[];
}

interface CharacterEntry extends Described {
  name: string;
  template: string;
  /** Steps of training. */
  raise: Partial<Record<Attribute, number>>;
  extra: string[];
}

export type GlossaryEntry = Described & { name: string; keywords?: string };

const ABILITY_COLOR = "#6b3f24";
const STARTING_COINS = 10;

function fighterData(attributes: Attributes): FighterData {
  const hp = { value: attributes.toughness, max: attributes.toughness };
  const points = { actionPoints: 0, budget: STARTING_BUDGET, paidValue: null };
  return {
    attributes,
    hp,
    naturalHp: hp,
    form: "",
    ...points,
    companions: [],
    burns: 0,
    litFor: 0,
    coins: 0,
    isDarkMagic: false,
    parts: [],
    profile: blankProfile(),
  };
}

function stored({ uuid, ...item }: DarkWoodsItem): PackDocument {
  return item;
}

function required<Found>(found: Found | undefined, fault: string): Found {
  if (!found) throw new Error(fault);
  return found;
}

/** A line takes its picture and words from the glossary, or else from the item of its name. */
function creatureAbility(
  line: string,
  glossary: GlossaryEntry[],
  packed: PackDocument[],
  draw: Draw,
): DarkWoodsItem {
  const { name, system } = readAbilityLine(line);
  const namesakes = glossary.filter((entry) => entry.name === name);
  const own =
    namesakes.find(({ keywords }) => keywords === system.keywords) ??
    namesakes.find(({ keywords }) => !keywords);
  const look = own
    ? {
        img: draw(["abilities", own.icon], own.icon, ABILITY_COLOR),
        system: { description: paragraph(own.description) },
      }
    : required(
        packed.find((item) => item.name === name),
        `The glossary lacks "${line}".`,
      );
  return { uuid: "", name, type: ABILITY, img: look.img, system: { ...look.system, ...system } };
}

export function creatures(source: PackSource<CreatureEntry>, draw: Draw, library: Library): PackDocument[] {
  const glossary = source.glossary as GlossaryEntry[];
  const packed = library("item");
  const bodies = source.entries.map((entry) => ({
    entry,
    name: entry.name,
    img: draw([entry.name], entry.icon, entry.color),
    system: fighterData(estimate(entry)),
    items: entry.abilities.map((line) => creatureAbility(line, glossary, packed, draw)),
  }));
  const formNamed = (name: string): DarkWoodsItem[] => {
    const model = required(
      bodies.find((body) => body.name === name),
      `There is no ${name} to be a form.`,
    );
    const items = formItemsOf({ ...model, isEstimated: true }, slugOf(name));
    Object.assign(items[0]?.system ?? {}, { description: paragraph(model.entry.description) });
    return items;
  };

  return bodies.map(({ entry, name, img, system, items }) => {
    const { folder, kind, role, habitats, size, description, forms = [], isDarkMagic = false } = entry;
    const { coins, belongings } = wealthOfEntry(entry);
    const carried = belongings.map((belonging) => belongingItem(belonging, draw));
    const squares = squaresOf(size);
    const temperament = entry.temperament ?? temperamentOf(entry, folder === "Monsters");
    return {
      name,
      folder,
      img,
      type: CREATURE,
      system: {
        ...system,
        coins,
        isDarkMagic,
        temperament,
        profile: { kind, size, role, habitats, threat: null },
        isEstimated: true,
        description: paragraph(description),
      },
      prototypeToken: {
        ...CREATURE_TOKEN,
        name,
        texture: { src: img },
        width: squares,
        height: squares,
      },
      items: [...items, ...carried, ...forms.flatMap(formNamed)].map(stored),
    };
  });
}

/** A ready-made character goes through the builder's own steps, so it is legal by the same rules. */
function built({ name, template: templateName, raise, extra }: CharacterEntry, library: Library): Body {
  const catalog = catalogOf([...library("item"), ...library("template")]);
  const template = required(
    catalog.templates.find((candidate) => candidate.name === templateName),
    `${name}: there is no template called "${templateName}".`,
  );
  const draft = new Draft(() => ({ system: fighterData(template.system.attributes), items: [] }));
  draft.takeFirstTemplate(template, catalog);
  draft.takeEquipment(catalog);
  for (const attribute of ATTRIBUTES) draft.train(attribute, raise[attribute] ?? 0);
  for (const entry of extra) draft.take(required(catalog.find(entry), `${name}: no pack holds ${entry}.`));

  const faults = faultsOf(draft.body);
  if (faults.length > 0) throw new Error(`${name} is not legal: ${JSON.stringify(faults)}`);
  return draft.body;
}

export function characters(
  { entries }: PackSource<CharacterEntry>,
  draw: Draw,
  library: Library,
): PackDocument[] {
  return entries.map((entry) => {
    const { name, icon, color, description } = entry;
    const body = built(entry, library);
    const img = draw([name], icon, color);
    const hp = { value: toughnessOf(body), max: toughnessOf(body) };
    return {
      name,
      img,
      type: CHARACTER,
      system: {
        ...body.system,
        ...accountAfterPaying(body),
        hp,
        coins: STARTING_COINS,
        description: paragraph(description),
      },
      prototypeToken: { ...HERO_TOKEN, name: name.split(" ")[0], texture: { src: img } },
      items: body.items.map(stored),
    };
  });
}
