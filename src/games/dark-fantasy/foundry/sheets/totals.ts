// The totals on a sheet. Each shows its parts on hover, and one with a `stat` is rolled by a click.

import { totalOf, type Modifier } from "../../../../engine/core/modifiers";
import { labelWithPool, type Pool } from "../../../../engine/core/pools";
import type { Text } from "../../../../engine/core/text";
import { baseOf, type FigureList } from "../../../../foundry/ui/sheets/figures";
import { breakdown, localize, signed } from "../../../../foundry/world/wording";
import { figureOf, fromTable, ratingParts } from "../../rules/attributes";
import { baneModifiers, modifiersOf } from "../../rules/bonuses";
import { limitParts } from "../../rules/checks/checks";
import { ownSaveStat } from "../../rules/checks/from-sheet";
import { savePool } from "../../rules/checks/saves";
import { guardsOf } from "../../rules/combat/guards";
import { advanceOf, isTrained, speedOf } from "../../rules/encumbrance";
import { itemsOf } from "../../rules/fighters";
import {
  anySaveParts,
  ARMOUR_CLASSES,
  armourClassParts,
  hoursToHeal,
  leftIn,
  liftParts,
  poolSize,
  reductionParts,
  resistanceOf,
  saveParts,
  systemShockParts,
} from "../../rules/figures";
import { chanceParts } from "../../rules/learning";
import { loadOf } from "../../rules/load";
import { GEAR, type Fighter } from "../../rules/shapes";
import { renownParts } from "../../rules/standing";
import { statName } from "../../rules/stats";
import { CATEGORIES, DAMAGE_TYPES, gamePhrase, POOLS, SAVES } from "../../rules/terms";
import { initiativeParts } from "../../rules/turns/initiative";
import { wornBy } from "../../rules/worn";

export interface Total {
  label: string;
  value: string;
  hint?: string;
  stat?: string;
}

function fact(label: Text, value: Text | number): Total {
  return { label: localize(label), value: localize(value) };
}

export function total(
  label: Text,
  parts: readonly Modifier[],
  format: (value: number) => string = String,
  stat?: string,
): Total {
  return { ...fact(label, format(totalOf(parts))), hint: breakdown(parts), stat };
}

/** Its hint also tells of the extra dice that a Bane or a Boon gives the roll. */
export function withPool(shown: Total, pool: Pool): Total {
  return { ...shown, hint: localize(labelWithPool(shown.hint || shown.label, pool)) };
}

function percent(value: number): string {
  return localize(gamePhrase("Sheet.Percent", { value }));
}

/** What a fight calls on at every turn. */
export function fightingTotals(fighter: Fighter): Total[] {
  const [whole, ...lesser] = ARMOUR_CLASSES.map((kind) =>
    total(gamePhrase(`ArmourClass.${kind}`), armourClassParts(fighter, kind)),
  ) as [Total, ...Total[]];
  return [
    whole,
    ...lesser,
    total(gamePhrase("Sheet.Reduction"), reductionParts(fighter)),
    total(statName("initiative"), initiativeParts(fighter), signed, "initiative"),
    ...guardsOf(fighter).map(({ id, modifiers }) =>
      withPool(total(gamePhrase(`Guard.${id}`), modifiers, signed), baneModifiers(fighter, "defenseDice")),
    ),
  ];
}

export function saveTotals(fighter: Fighter): Total[] {
  const own = fighter.system.ownSaves.map(({ name, value }, index) =>
    total(
      name || gamePhrase("Group.ownSaves"),
      [{ label: name, value }, ...anySaveParts(fighter, { stat: name })],
      signed,
      ownSaveStat(index),
    ),
  );
  return [
    ...SAVES.map((save) =>
      withPool(
        total(gamePhrase(`Save.${save}`), saveParts(fighter, save), signed, `${save}Save`),
        savePool(fighter, save),
      ),
    ),
    ...own,
  ];
}

/** A list for each category. An attribute's base is its rating as rolled. */
export function attributeLists(fighter: Fighter): FigureList[] {
  return Object.entries(CATEGORIES).map(([category, attributes]) => ({
    title: localize(gamePhrase(`Category.${category}`)),
    layout: "tallies",
    figures: attributes.map((id) => {
      const [parts, rolled] = [limitParts(fighter, id), fighter.system.attributes[id]];
      const label = localize(gamePhrase("Sheet.AsRolled", { attribute: statName(id) }));
      return {
        ...total(statName(id), parts, String, id),
        base: baseOf(rolled, totalOf(parts)),
        inputs: [{ name: `system.attributes.${id}`, value: rolled, label }],
      };
    }),
  }));
}

export function bodyTotals(fighter: Fighter): Total[] {
  const healing = (column: "hoursPerHitPoint" | "hoursPerLifePoint"): Total => {
    const hours = hoursToHeal(fighter, column);
    const stamina = [...ratingParts(fighter, "stamina"), ...modifiersOf(fighter, ["healingStamina"])];
    return {
      ...fact(
        gamePhrase(`Sheet.${column}`),
        Number.isFinite(hours) ? gamePhrase("Sheet.Hours", { hours }) : gamePhrase("Sheet.Never"),
      ),
      hint: breakdown(stamina),
    };
  };
  const feat = gamePhrase("Sheet.Feat", {
    count: figureOf(fighter, "strength", "featDice"),
    faces: figureOf(fighter, "strength", "featDie"),
  });
  return [
    total(statName("systemShock"), systemShockParts(fighter), percent, "systemShock"),
    total(gamePhrase("Sheet.Lift"), liftParts(fighter)),
    { ...fact(statName("featOfStrength"), feat), stat: "featOfStrength" },
    healing("hoursPerHitPoint"),
    healing("hoursPerLifePoint"),
    total(statName("chanceToLearn"), chanceParts(fighter), percent),
  ];
}

export function loadTotals(fighter: Fighter): Total[] {
  const load = gamePhrase(`Load.${loadOf(fighter)}`);
  const burdens = [...wornBy(fighter), ...itemsOf(fighter, GEAR)]
    .filter(({ system }) => system.equipped && system.encumbrance !== "none")
    .map(({ name, system }) =>
      gamePhrase("Sheet.When", { given: name, when: gamePhrase(`Load.${system.encumbrance}`) }),
    );
  const shifts = [
    ...fromTable(fighter, "strength", "encumbranceShift"),
    ...modifiersOf(fighter, ["encumbrance", "packEncumbrance"]),
  ];
  return [
    {
      ...fact(gamePhrase(isTrained(fighter) ? "Field.encumbrance" : "Sheet.UntrainedLoad"), load),
      hint: localize([...burdens, breakdown(shifts)].filter(Boolean)),
    },
    {
      ...fact(statName("speed"), speedOf(fighter)),
      hint: localize([breakdown(ratingParts(fighter, "speed")), gamePhrase("Modifier.load", { load })]),
    },
    ...(advanceOf(fighter) < speedOf(fighter) ? [fact(statName("mostAdvance"), advanceOf(fighter))] : []),
  ];
}

/** Only those that it has any of. */
export function reserveTotals(fighter: Fighter): Total[] {
  const resistances = DAMAGE_TYPES.filter((type) => resistanceOf(fighter, type) > 0);
  const pools = POOLS.filter((pool) => poolSize(fighter, pool) > 0);
  return [
    ...resistances.map((type) => ({
      ...fact(statName(`${type}Resistance`), percent(resistanceOf(fighter, type))),
      hint: breakdown(modifiersOf(fighter, [`${type}Resistance`])),
    })),
    ...pools.map((pool) => fact(statName(pool), `${leftIn(fighter, pool)}/${poolSize(fighter, pool)}`)),
  ];
}

export function reputationTotal(fighter: Fighter): Total {
  return total(statName("reputation"), renownParts(fighter), percent, "reputation");
}
