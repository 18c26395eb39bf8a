import { PROTOTYPE_TOKENS } from "../../src/games/dark-woods/foundry/tokens";
import { readAbilityLine } from "../../src/games/dark-woods/rules/keywords/line";
import { ABILITY, ARMOR, CREATURE, EFFECT, type Attributes } from "../../src/games/dark-woods/rules/shapes";
import { endingFor } from "../../src/games/dark-woods/rules/state-changes";
import { usualDuration } from "../../src/games/dark-woods/rules/states";
import { RULESET_ID, type State } from "../../src/games/dark-woods/rules/terms";
import { paragraph, type Draw, type GamePacks, type PackDocument, type PackSource } from "./pack";

interface Described {
  icon: string;
  description: string;
}

type AbilityEntry = Described & { line: string };
type ArmorEntry = Described & { name: string; toughness: number };
type StateEntry = Described & { name: State; color?: string };

interface CreatureEntry extends Described {
  name: string;
  squares?: number;
  isDarkMagic?: boolean;
  attributes: Attributes;
  abilities: (Partial<Described> & { line: string })[];
}

const ABILITY_COLOR = "#6b3f24";

function ability({ line, description }: AbilityEntry, img: (name: string) => string): PackDocument {
  const { name, system } = readAbilityLine(line);
  return { name, type: ABILITY, img: img(name), system: { ...system, description: paragraph(description) } };
}

function abilities({ entries }: PackSource<AbilityEntry>, draw: Draw): PackDocument[] {
  return entries.map((entry) => ability(entry, (name) => draw([name], entry.icon)));
}

function armor({ entries }: PackSource<ArmorEntry>, draw: Draw): PackDocument[] {
  return entries.map(({ name, toughness, icon, description }) => {
    return {
      name,
      type: ARMOR,
      img: draw([name], icon),
      system: { toughness, description: paragraph(description) },
    };
  });
}

function states({ entries }: PackSource<StateEntry>, draw: Draw): PackDocument[] {
  return entries.map(({ name, icon, color, description }) => {
    const { until, turns } = endingFor(usualDuration(name));
    const system = { state: name, until, turns: Math.max(1, turns), description: paragraph(description) };
    return { name, type: EFFECT, img: draw([name], icon, color), system };
  });
}

function creatures(
  { entries }: PackSource<CreatureEntry>,
  draw: Draw,
  siblings: PackSource[],
): PackDocument[] {
  const catalogue = siblings
    .filter(({ kind }) => kind === "ability")
    .flatMap((pack) => pack.entries as AbilityEntry[]);
  const byName = new Map(catalogue.map((entry) => [readAbilityLine(entry.line).name, entry]));

  return entries.map(
    ({ name, icon, description, attributes, squares = 1, isDarkMagic = false, ...entry }) => {
      const img = draw([name], icon);
      const items = entry.abilities.map((own) => {
        const full = { ...byName.get(readAbilityLine(own.line).name), ...own };
        if (!full.icon || !full.description)
          throw new Error(`${name}: "${own.line}" needs an icon and a description.`);
        const { icon: ownIcon } = full;
        return ability(full as AbilityEntry, (abilityName) =>
          draw([name, abilityName], ownIcon, ABILITY_COLOR),
        );
      });
      const hp = { value: attributes.toughness, max: attributes.toughness };
      const system = { attributes, hp, isDarkMagic, isEstimated: true, description: paragraph(description) };
      const prototypeToken = {
        ...PROTOTYPE_TOKENS[CREATURE],
        name,
        texture: { src: img },
        width: squares,
        height: squares,
      };
      return { name, type: CREATURE, img, system, prototypeToken, items };
    },
  );
}

export const darkWoodsPacks: GamePacks = {
  id: RULESET_ID,
  title: "The Dark Woods",
  kinds: {
    ability: { documentName: "Item", build: abilities },
    armor: { documentName: "Item", build: armor },
    state: { documentName: "Item", build: states },
    creature: { documentName: "Actor", build: creatures },
  },
};
