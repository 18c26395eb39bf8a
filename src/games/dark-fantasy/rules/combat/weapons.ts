import { memoized, memoizedFor } from "../../../../engine/core/memo";
import { withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { nameOf } from "../../../../engine/core/text";
import { BLANK_ITEMS } from "../blanks";
import type { Occasion } from "../bonus-sources";
import { activeBoosts, bonusTo, has } from "../bonuses";
import { UNFAMILIAR, UNSKILLED, worthOf } from "../checks/skills";
import type { Query } from "../entries";
import { isCreature, itemsOf } from "../fighters";
import { loadAdjustedFor } from "../load";
import { keyOf, matchesAny, partsOf } from "../queries";
import { SKILL, WEAPON, type Fighter, type Skill, type Weapon } from "../shapes";
import { gamePhrase, type Load } from "../terms";
import { heldWeapons, isTwoHanded } from "../worn";

const UNWIELDY: Partial<Record<Load, { initiative: number; attack: number }>> = {
  veryHeavy: { initiative: -2, attack: -1 },
  heroic: { initiative: -5, attack: -3 },
};
const MEDIUM_IN_ONE_HAND = { initiative: -2, attack: 0 };

export function isFist({ system }: Weapon): boolean {
  return system.tags.includes("fist");
}

/** What a grab is made with. */
export function bareHands(): Weapon {
  const blank = BLANK_ITEMS[WEAPON]();
  const rider = { ...blank.rider, state: "held" as const };
  const proficiencies = ["#grab", "#handToHand"];
  return {
    uuid: "",
    name: "",
    type: WEAPON,
    system: {
      ...blank,
      kind: "natural",
      damage: "",
      addsStrength: false,
      isAgainstReflex: true,
      proficiencies,
      rider,
    },
  };
}

/** With nothing in hand, that is the fist. */
export const mainWeapon = memoized((fighter: Fighter): Weapon | undefined => {
  const held = heldWeapons(fighter);
  return held.find(({ system }) => system.hand !== "off") ?? held[0] ?? itemsOf(fighter, WEAPON).find(isFist);
});

export const secondWeapon = memoized((fighter: Fighter): Weapon | undefined => {
  const main = mainWeapon(fighter);
  return heldWeapons(fighter).find((weapon) => weapon !== main && weapon.system.hand === "off");
});

/** The best comes first. */
export function skillsAmong(fighter: Fighter, queries: readonly Query[]): Skill[] {
  return itemsOf(fighter, SKILL)
    .filter((skill) => skill.system.level > 0 && matchesAny(skill, queries))
    .toSorted((one, other) => worthOf(other.system) - worthOf(one.system));
}

function skillsForWeapon(fighter: Fighter, weapon: Weapon): Skill[] {
  const others = activeBoosts(fighter, ["wields"], { entries: [weapon] }).map(({ item }) => item.name);
  return skillsAmong(fighter, [...weapon.system.proficiencies, ...others]);
}

/** The skill for an attack. A defensive art serves only for the techniques that name it. */
export const skillWith = memoizedFor("byEffects", (fighter: Fighter, weapon: Weapon): Skill | undefined => {
  const named = weapon.system.proficiencies.filter((query) => partsOf(query).name);
  return skillsForWeapon(fighter, weapon).find(
    (skill) => !skill.system.tags.includes("defensive") || matchesAny(skill, named),
  );
});

/** The skill that is worth the most to a parry, and what it is worth. */
export const parryingWith = memoizedFor(
  "byEffects",
  (fighter: Fighter, weapon: Weapon): { skill: Skill; level: number } | undefined => {
    const ways = skillsForWeapon(fighter, weapon).map((skill) => {
      const isHalved = has(fighter, "halfSkillToParry", { entries: [skill, weapon] });
      return { skill, level: Math.floor(worthOf(skill.system) / (isHalved ? 2 : 1)) };
    });
    return ways.toSorted((one, other) => other.level - one.level)[0];
  },
);

export function occasionWith(
  fighter: Fighter,
  weapon: Weapon | undefined,
  choices?: Occasion["choices"],
): Occasion {
  if (!weapon) return { entries: [], choices };
  const skill = skillWith(fighter, weapon);
  return { entries: skill ? [skill, weapon] : [weapon], choices };
}

/** A creature's typed figures include its skill, so it is never unskilled. */
export function skillModifier(fighter: Fighter, skill: Skill | undefined, isRanged = false): Modifier[] {
  if (skill) return withoutZeros([{ label: nameOf(fighter, skill), value: worthOf(skill.system) }]);
  return isCreature(fighter)
    ? []
    : [{ label: gamePhrase("Modifier.unskilled"), value: UNSKILLED + (isRanged ? UNFAMILIAR : 0) }];
}

export const weaponLoadOf = memoizedFor("byEffects", (fighter: Fighter, weapon: Weapon): Load =>
  loadAdjustedFor(fighter, weapon.system.encumbrance),
);

/** The points of a sure grip that let one hand do for two. */
const GRIP_NEEDED: Partial<Record<Load, number>> = { medium: 1, heavy: 2, veryHeavy: 3, heroic: 3 };

export function lacksAHand(fighter: Fighter, weapon: Weapon): boolean {
  const needed = GRIP_NEEDED[weaponLoadOf(fighter, weapon)];
  return needed !== undefined && !isTwoHanded(weapon) && bonusTo(fighter, "sureGrip") < needed;
}

/** The attack figure of a weapon with this tag is a creature's skill, which a character who loots it lacks. */
export const CREATURE_WEAPON = "creatureSkill";

function ownFigureOf(fighter: Fighter, { system }: Weapon, figure: "initiative" | "attack"): number {
  const isLooted = figure === "attack" && !isCreature(fighter) && system.tags.includes(CREATURE_WEAPON);
  return isLooted ? 0 : system[figure];
}

/** The weapon's own figure, and what its weight takes off. */
export function handlingOf(fighter: Fighter, weapon: Weapon, figure: "initiative" | "attack"): Modifier[] {
  const load = weaponLoadOf(fighter, weapon);
  const penalties = load === "medium" && lacksAHand(fighter, weapon) ? MEDIUM_IN_ONE_HAND : UNWIELDY[load];
  return withoutZeros([
    { label: nameOf(fighter, weapon), value: ownFigureOf(fighter, weapon, figure) },
    {
      label: gamePhrase("Modifier.heft", { load: gamePhrase(`Load.${load}`) }),
      value: penalties?.[figure] ?? 0,
    },
  ]);
}

/** What a launcher would fire next: whatever is at hand comes first. */
export function ammunitionFor(fighter: Fighter, { system: { missile } }: Weapon): Weapon | undefined {
  const fitting = itemsOf(fighter, WEAPON).filter(
    ({ system }) =>
      system.kind === "ammunition" && system.quantity > 0 && keyOf(system.missile) === keyOf(missile),
  );
  return fitting.find(({ system }) => system.equipped) ?? fitting[0];
}
