import { readAbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import { ABILITY, type DarkWoodsItem } from "../../../src/games/dark-woods/rules/shapes";
import { wealthOf, type Belonging, type Wealth } from "../bestiary/wealth";
import { paragraph, type Draw } from "../pack";
import { estimate, type Classes } from "./estimate";

const GEAR_COLOR = "#5a4a2a";

type Entry = Classes & Omit<Parameters<typeof wealthOf>[0]["profile"], "size"> & { name: string };

/** They have a person's figures, and no use for money. */
const PENNILESS = ["Ghoul", "Pixie Swarm", "Skeleton", "Spectre", "Reaper", "Unicorn", "Werewolf", "Zombie"];

export function wealthOfEntry(entry: Entry): Wealth {
  const isThinking = !entry.mind.includes("animal") && !PENNILESS.includes(entry.name);
  return wealthOf({ profile: entry, isThinking, health: estimate(entry).toughness });
}

/** It is not equipped, so it adds nothing to its bearer's Character Point Value. */
export function belongingItem({ name, icon, description, quantity }: Belonging, draw: Draw): DarkWoodsItem {
  const line = readAbilityLine(`${name.toLowerCase()} (effect)`);
  const system = { ...line.system, category: "gear", equipped: false, quantity } as const;
  const img = draw(["belongings", name], icon, GEAR_COLOR);
  return {
    uuid: "",
    name: line.name,
    type: ABILITY,
    img,
    system: Object.assign(system, { description: paragraph(description) }),
  };
}
