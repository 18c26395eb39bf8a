// The modifiers of one attack and of its damage.

import type { Choices } from "../../../../engine/core/intents";
import { withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { isUnderWay } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import type { Choice } from "../../../../engine/rules/views";
import { fromTable, ratingOf } from "../attributes";
import { mayHave, type Occasion } from "../bonus-sources";
import { baneModifiers, bonusTo, has, modifiersOf, togglesFor } from "../bonuses";
import { amountIn, choice, effortChoices } from "../choices";
import { loadModifiers } from "../encumbrance";
import { isCreature, isHelpless, isIn } from "../fighters";
import { d20Modifiers } from "../figures";
import type { Fighter, Snapshot, Weapon } from "../shapes";
import { STRIKE_STATS, type Stat } from "../stats";
import { gamePhrase } from "../terms";
import { isTwoHanded } from "../worn";
import {
  ammunitionFor,
  handlingOf,
  weaponLoadOf,
  isFist,
  occasionWith,
  skillModifier,
  skillWith,
} from "./weapons";

export const MOST_COVER = 90;
const COVER_A_POINT = 5;
const COVER_IN_MELEE = 40;
const MOVEMENT_A_POINT = 5;
const PER_INCREMENT = -2;
const FLANKING = 3;
const EXPOSED_TARGET = 4;
const FROM_THE_GROUND = -4;

export interface Strike {
  attacker: Fighter;
  weapon: Weapon;
  /** What carries the dice and the damage type: the ammunition, or else the weapon itself. */
  head: Weapon;
  isRanged: boolean;
  choices: Choices;
  /** Whoever it has already gone through. */
  through?: Fighter;
}

export function labelOn({ through }: Strike, target: Fighter): string {
  return through ? `${through.uuid}:through:${target.uuid}` : target.uuid;
}

export function occasionOf({ attacker, weapon, choices }: Strike): Occasion {
  return occasionWith(attacker, weapon, choices);
}

export function bonusOn(strike: Strike, stat: Stat): number {
  return mayHave(strike.attacker, stat) ? bonusTo(strike.attacker, stat, occasionOf(strike)) : 0;
}

export function hasOn(strike: Strike, stat: Stat): boolean {
  return bonusOn(strike, stat) > 0;
}

export function strikeWith(attacker: Fighter, weapon: Weapon, choices: Choices = {}): Strike {
  const { kind, rangeIncrement, missile } = weapon.system;
  const isThrown = kind === "thrown" && (choices.thrown === true || amountIn(choices, "range") > 0);
  const isRanged = kind === "launcher" || isThrown || (kind === "natural" && rangeIncrement > 0);
  const ammunition = kind === "launcher" && missile ? ammunitionFor(attacker, weapon) : undefined;
  return { attacker, weapon, head: ammunition ?? weapon, isRanged, choices };
}

export function choicesForStrike(attacker: Fighter, weapon: Weapon): Choice[] {
  const { kind, rangeIncrement, reach, area } = weapon.system;
  const stats: Stat[] = ["attack", "rangedAttack", "damage", "punchDamage", "rolls", ...STRIKE_STATS];
  const toggles = togglesFor(attacker, stats, occasionWith(attacker, weapon));
  // An area makes no roll to hit, which is what the rest bear on.
  if (area.shape) return toggles;
  const ofRange = [
    choice("intoMelee"),
    ...["range", "ceiling", "targetMovement", "ownMovement"].map((id) => choice(id, { least: 0 })),
  ];
  return [
    ...toggles,
    ...["flanking", "unaware", "surprise", ...(kind === "launcher" ? [] : ["charge"]), "otherCritical"].map(
      (id) => choice(id),
    ),
    ...(kind === "thrown" ? [choice("thrown")] : []),
    ...(rangeIncrement > 0 ? ofRange : []),
    ...(rangeIncrement === 0 && reach ? [choice("range", { least: 0 })] : []),
    choice("cover", { least: 0 }),
    ...effortChoices(attacker),
  ];
}

/** The range increments that the shot has begun. */
export function incrementsOf({ weapon, isRanged, choices }: Strike): number {
  const { rangeIncrement } = weapon.system;
  return isRanged && rangeIncrement > 0
    ? Math.max(1, Math.ceil(amountIn(choices, "range") / rangeIncrement))
    : 1;
}

function rangeModifier(strike: Strike): Modifier {
  return { label: gamePhrase("Modifier.range"), value: (incrementsOf(strike) - 1) * PER_INCREMENT };
}

function shootingParts(strike: Strike): Modifier[] {
  const { attacker, choices } = strike;
  const unsteadiness = Math.max(0, amountIn(choices, "ownMovement") - bonusTo(attacker, "shootingOnTheMove"));
  return [
    rangeModifier(strike),
    { label: gamePhrase("Choice.intoMelee"), value: choices.intoMelee ? -COVER_IN_MELEE / COVER_A_POINT : 0 },
    {
      label: gamePhrase("Modifier.targetMoving"),
      value: -Math.floor(amountIn(choices, "targetMovement") / MOVEMENT_A_POINT),
    },
    { label: gamePhrase("Modifier.moving"), value: -unsteadiness },
  ];
}

/** What a creature brings to an attack with any weapon, or with the one in the strike. */
export function baseAttackParts(attacker: Fighter, strike?: Strike): Modifier[] {
  const occasion = occasionWith(attacker, strike?.weapon, strike?.choices);
  const isGrounded = isIn(attacker, "prone") && !has(attacker, "groundFighting");
  return withoutZeros([
    ...fromTable(attacker, "agility", "attack"),
    ...modifiersOf(attacker, strike?.isRanged ? ["attack", "rangedAttack"] : ["attack"], occasion),
    ...baneModifiers(attacker, "attack"),
    ...loadModifiers(attacker, "attack"),
    { label: gamePhrase("State.prone"), value: isGrounded ? FROM_THE_GROUND : 0 },
    ...d20Modifiers(attacker, true, occasion),
  ]);
}

export function attackParts(strike: Strike): Modifier[] {
  const { attacker, weapon, head, isRanged } = strike;
  const skill = skillWith(attacker, weapon);
  return withoutZeros([
    ...(skill || weapon.system.kind !== "natural" ? skillModifier(attacker, skill, isRanged) : []),
    ...handlingOf(attacker, weapon, "attack"),
    ...(head === weapon ? [] : [{ label: nameOf(attacker, head), value: head.system.attack }]),
    ...baseAttackParts(attacker, strike),
    ...(isRanged ? shootingParts(strike) : []),
  ]);
}

export function roundParts(snapshot: Snapshot, strike: Strike): Modifier[] {
  const isEvenRound = isUnderWay(snapshot) && (snapshot.encounter?.round ?? 0) % 2 === 0;
  return isEvenRound ? modifiersOf(strike.attacker, ["evenRoundAttack"], occasionOf(strike)) : [];
}

function coverModifier(percent: number): Modifier {
  return { label: gamePhrase("Modifier.cover"), value: -Math.floor(percent / COVER_A_POINT) };
}

/** All that an attack adds now, before anything is known of its target. */
export function untargetedParts(snapshot: Snapshot, strike: Strike): Modifier[] {
  const cover = coverModifier(Math.min(MOST_COVER, bonusTo(strike.attacker, "cover")));
  return withoutZeros([...attackParts(strike), cover, ...roundParts(snapshot, strike)]);
}

export function positionParts({ attacker, choices }: Strike, target: Fighter): Modifier[] {
  // Cover hinders whoever is behind it too.
  const taken = Math.max(bonusTo(attacker, "cover"), bonusTo(target, "cover"));
  const cover = Math.max(amountIn(choices, "cover"), Math.min(MOST_COVER, taken));
  const isEasy = choices.unaware === true || isHelpless(target) || isIn(target, "prone");
  return withoutZeros([
    {
      label: gamePhrase("Choice.flanking"),
      value: choices.flanking && !has(target, "neverFlanked") ? FLANKING : 0,
    },
    { label: gamePhrase("Modifier.easyMark"), value: isEasy ? EXPOSED_TARGET : 0 },
    coverModifier(cover),
  ]);
}

/** What a creature adds to the damage of any weapon, or of the one in the strike. The Strength die is apart. */
export function baseDamageParts(attacker: Fighter, strike?: Strike): Modifier[] {
  const stats: Stat[] = strike && isFist(strike.weapon) ? ["damage", "punchDamage"] : ["damage"];
  return [
    ...((strike?.weapon.system.addsStrength ?? true) ? fromTable(attacker, "strength", "damage") : []),
    ...modifiersOf(attacker, stats, occasionWith(attacker, strike?.weapon, strike?.choices)),
    ...loadModifiers(attacker, "damage"),
  ];
}

export function damageParts(strike: Strike): Modifier[] {
  const { attacker, weapon, isRanged } = strike;
  const swingsHard =
    isTwoHanded(weapon) && !isRanged && !isCreature(attacker) && weaponLoadOf(attacker, weapon) !== "heroic";
  return withoutZeros([
    ...baseDamageParts(attacker, strike),
    {
      label: gamePhrase("Modifier.twoHands"),
      value: swingsHard ? Math.max(0, Math.floor(ratingOf(attacker, "strength") / 4)) : 0,
    },
    rangeModifier(strike),
  ]);
}
