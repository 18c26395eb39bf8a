// An item as a row on its owner's sheet.

import { totalOf, withoutZeros } from "../../../../engine/core/modifiers";
import { nameOf, type Text } from "../../../../engine/core/text";
import { isOnUse } from "../../../../engine/rules/parts/part";
import type { Row, RowButton } from "../../../../foundry/ui/sheets/row";
import { breakdown, damageText, localize, signed } from "../../../../foundry/world/wording";
import { baneModifiers, potencyOf } from "../../rules/bonuses";
import { hasUnclaimed } from "../../rules/building/advancing";
import { skillStat } from "../../rules/checks/from-sheet";
import { itemActionsOf } from "../../rules/checks/item-actions";
import { skillParts } from "../../rules/checks/skills";
import { damageFormula, dealsDamage } from "../../rules/combat/damage";
import { damageParts, hasOn, strikeWith, untargetedParts } from "../../rules/combat/strike";
import type { Boost, StudyData } from "../../rules/entries";
import { timesBy } from "../../rules/queries";
import {
  ARMOUR,
  CLASS,
  SKILL,
  STATUS,
  SUITE,
  TRAIT,
  WEAPON,
  type Fighter,
  type OwnItem,
  type Skill,
  type Snapshot,
  type Weapon,
} from "../../rules/shapes";
import { countOf, type Status } from "../../rules/standing";
import { QUIRKS, statName } from "../../rules/stats";
import { gamePhrase, RANKS } from "../../rules/terms";
import { isIdle } from "../../rules/worn";
import { total, withPool, type Total } from "./totals";

interface Details {
  /** What a click on its name does. */
  action?: "use" | "check";
  notes?: Text[];
  figures?: Total[];
  level?: string;
  hand?: string;
  isStance?: boolean;
  isOn?: boolean;
}

/** What it adds now, with the situations that any of that needs. */
function givenBy(fighter: Fighter, item: OwnItem): Text[] {
  const { bonuses, level } = item.system;
  const sums = new Map<string, Boost>();
  for (const boost of bonuses) {
    const key = `${boost.stat} ${boost.when} ${boost.perLevelOf}`;
    sums.set(key, { ...boost, value: (sums.get(key)?.value ?? 0) + boost.value * timesBy(level, boost) });
  }
  return [...sums.values()]
    .filter(({ value }) => value !== 0)
    .map(({ stat, when, value, perLevelOf }) => {
      const isSwitch = stat.startsWith("retest") || QUIRKS.some((quirk) => quirk === stat);
      const given = isSwitch
        ? statName(stat)
        : gamePhrase(perLevelOf ? "Sheet.GivesPerLevel" : "Sheet.Gives", {
            stat: statName(stat),
            value: signed(value * potencyOf(fighter, item)),
          });
      return when && when !== item.name ? gamePhrase("Sheet.When", { given, when }) : given;
    });
}

function damageOf(fighter: Fighter, weapon: Weapon): Total[] {
  const strike = strikeWith(fighter, weapon);
  if (!dealsDamage(strike)) return [];
  const { dice, flat } = damageFormula(strike);
  const parts = withoutZeros([{ label: weapon.name, value: flat }, ...damageParts(strike)]);
  const value = damageText({ dice, flat: totalOf(parts) });
  return [
    {
      label: localize(gamePhrase(`DamageType.${strike.head.system.damageType}`)),
      value: hasOn(strike, "halfDamage") ? localize(gamePhrase("Sheet.HalfOf", { value })) : value,
      hint: breakdown(parts),
    },
  ];
}

function weaponFigures(snapshot: Snapshot, fighter: Fighter, weapon: Weapon): Total[] {
  if (weapon.system.kind === "ammunition") return [];
  const { shape, save, target } = weapon.system.area;
  if (shape) {
    const against = save ? gamePhrase(`Save.${save}`) : statName("dodge");
    const toHalve = { label: localize(gamePhrase("Sheet.Halves", { against })), value: String(target) };
    return [toHalve, ...damageOf(fighter, weapon)];
  }
  const attack = total(
    gamePhrase("Roll.Attack"),
    untargetedParts(snapshot, strikeWith(fighter, weapon)),
    signed,
  );
  return [withPool(attack, baneModifiers(fighter, "attackDice")), ...damageOf(fighter, weapon)];
}

function weaponRow(fighter: Fighter, weapon: Weapon): Details {
  const { kind, hand, rangeIncrement, isLoaded, missile, rider, area } = weapon.system;
  if (kind === "ammunition") return {};
  const strike = strikeWith(fighter, weapon);
  const ammunition =
    strike.head === weapon
      ? gamePhrase("Sheet.NoAmmunition")
      : gamePhrase("Change.Left", { item: strike.head.name, count: strike.head.system.quantity });
  return {
    action: "use",
    hand: kind === "natural" ? undefined : localize(gamePhrase(`Hand.${hand}`)),
    notes: [
      ...(rangeIncrement > 0 ? [gamePhrase("Sheet.Range", { feet: rangeIncrement })] : []),
      ...(area.shape
        ? [gamePhrase("Sheet.Area", { shape: gamePhrase(`AreaShape.${area.shape}`), feet: area.feet })]
        : []),
      ...(kind === "launcher" && missile ? [ammunition] : []),
      ...(kind === "launcher" && !isLoaded ? [gamePhrase("Sheet.Unloaded")] : []),
      ...(rider.state ? [gamePhrase(`State.${rider.state}`)] : []),
    ],
  };
}

function studyNote({ blocks, blockHours }: StudyData): Text {
  return blockHours > 0
    ? gamePhrase("Sheet.Studied", { blocks, hours: blockHours })
    : gamePhrase("Sheet.Studying");
}

function skillRow(fighter: Fighter, skill: Skill): Details {
  const { level, variety, type, speciality, tags, isOn } = skill.system;
  const rank =
    variety === "apprentice" ? [gamePhrase(`Rank.${RANKS[Math.min(level, RANKS.length) - 1]}`)] : [];
  const isCastByParts = skill.system.deeds.length === 0 && skill.system.parts.some(isOnUse);
  return {
    action: "check",
    level: String(level),
    notes: [
      gamePhrase(`SkillType.${type}`),
      ...(level === 0 ? [studyNote(skill.system)] : rank),
      ...(speciality ? [speciality] : []),
    ],
    figures:
      (variety === "basic" || isCastByParts) && level > 0
        ? []
        : [total(gamePhrase("Sheet.Roll"), skillParts(fighter, skill), signed)],
    isStance: tags.includes("stance") || tags.includes("switched"),
    isOn,
  };
}

function statusRow(status: Status): Details {
  const { lender, lent, level } = status.system;
  if (lender)
    return { action: "use", notes: [gamePhrase("Sheet.Borrowed", { who: nameOf({ uuid: lender }) })] };
  return {
    action: "use",
    level: String(level),
    notes: countOf(status) < level ? [gamePhrase("Sheet.Lent", { count: lent })] : [],
  };
}

function detailsOf(fighter: Fighter, item: OwnItem): Details {
  if (item.type === WEAPON) return weaponRow(fighter, item);
  if (item.type === SKILL) return skillRow(fighter, item);
  if (item.type === SUITE && item.system.level === 0) return { notes: [studyNote(item.system)] };
  if (item.type === STATUS) return statusRow(item);
  if (item.type === CLASS)
    return {
      action: "check",
      notes: [gamePhrase("Sheet.Level", { level: item.system.level })],
    };
  if (item.type === TRAIT && item.system.deeds.some(({ perLevel }) => perLevel !== 0))
    return { level: String(item.system.level) };
  if (item.type !== ARMOUR) return {};
  const { armourClass, block, encumbrance } = item.system;
  const figures = [
    { label: localize(gamePhrase("ArmourClass.total")), value: signed(armourClass) },
    ...(block === 0 ? [] : [{ label: localize(statName("block")), value: signed(block) }]),
  ];
  const noRoom = item.system.equipped && isIdle(fighter, item) ? [gamePhrase("Sheet.NoRoom")] : [];
  return { figures, notes: [...noRoom, gamePhrase(`Load.${encumbrance}`)] };
}

export function summaryOf(fighter: Fighter, item: OwnItem): string {
  return localize([...(detailsOf(fighter, item).notes ?? []), ...givenBy(fighter, item)]);
}

function buttonsOf(item: OwnItem, { isStance, isOn, hand }: Details): RowButton[] {
  const buttons: RowButton[] = [];
  if (hasUnclaimed(item)) buttons.push({ action: "claim", label: localize(gamePhrase("Sheet.Claim")) });
  if (isStance) {
    const label = localize(gamePhrase(isOn ? "Sheet.On" : "Sheet.Off"));
    buttons.push({ action: "changeEntry", field: "isOn", label, isOn });
  }
  if (hand) {
    const hint = localize(gamePhrase("Sheet.ChangeHand"));
    buttons.push({ action: "changeEntry", field: "hand", label: hand, hint, repeats: true });
  }
  return buttons;
}

function actionOf(item: OwnItem, { action }: Details): Row["action"] {
  if (action === "use" || itemActionsOf(item).length > 0) return { kind: "use", id: item.uuid };
  return action && { kind: "check", id: skillStat(item) };
}

export function rowOf(snapshot: Snapshot, fighter: Fighter, item: OwnItem): Row {
  const { uuid, name, img, system } = item;
  const isCarried = "equipped" in system && !(item.type === WEAPON && item.system.kind === "natural");
  const details = detailsOf(fighter, item);
  const quantity = isCarried && system.quantity !== 1 ? [{ value: `×${system.quantity}` }] : [];
  const figures = item.type === WEAPON ? weaponFigures(snapshot, fighter, item) : (details.figures ?? []);
  const { level } = details;
  return {
    uuid,
    name,
    img,
    action: actionOf(item, details),
    summary: summaryOf(fighter, item),
    figures: [...quantity, ...figures],
    buttons: buttonsOf(item, details),
    level: level
      ? { value: level, label: localize(gamePhrase("Field.level")), action: "changeEntry" }
      : undefined,
    isEquipped: isCarried ? system.equipped : undefined,
    isUnavailable: (isCarried && isIdle(fighter, item)) || system.level === 0,
  };
}
