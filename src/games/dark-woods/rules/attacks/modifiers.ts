import { totalOf, typedBonus, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { nameOf, type Text } from "../../../../engine/core/text";
import { toggleIn } from "../../../../engine/rules/map-choices";
import type { Difficulty } from "../../../../engine/rules/report";
import { abilityWith, hasTrait, keywordsOf, rankOf, terrainNeededBy } from "../abilities/ability";
import { modifiersOf, passivesInForce } from "../abilities/bonuses";
import { isToggled, type Use } from "../abilities/use-of";
import { attributesOf } from "../attributes";
import { auraOver } from "../aura";
import { banesAndBoonsOn } from "../banes-and-boons";
import { isInDarkness } from "../darkness";
import { hasEnvironment, perceptionModifiers } from "../environment";
import { hasCoverOnMap } from "../map/reach";
import { coverFromMount } from "../riding/riders";
import type { Ability, Fighter, Snapshot } from "../shapes";
import { DEFENDING, effectsOf, isIn, stateName } from "../states";
import { gamePhrase, type Defense, type Stat, type State } from "../terms";
import type { Attack } from "./planning";

const DARKNESS = -2;
const DISTRACTED = -2;
const LURED = 2;
const COVER = 2;
const MOST_FROM_SPECIALTIES = 2;
const ENCHANTED_STATES: State[] = ["distracted", "intimidated", "stunned"];

/** What is added to every check made with Coordination. */
export function coordinationModifiers(
  snapshot: Snapshot,
  fighter: Fighter,
  isDark = false,
  target?: Fighter,
): Modifier[] {
  const isBlinded = (isDark || isInDarkness(snapshot, fighter)) && !hasTrait(fighter, "seesInDarkness");
  return withoutZeros([
    { label: gamePhrase("Attribute.coordination"), value: attributesOf(fighter).coordination },
    ...modifiersOf(snapshot, fighter, ["coordination"], target),
    { label: stateName("darkness"), value: isBlinded ? DARKNESS : 0 },
  ]);
}

export function abilityModifier(holder: Fighter, ability: Ability, keywords = keywordsOf(ability)): Modifier {
  const value = (keywords.coordination ?? 0) + (keywords.coordinationPerRank ?? 0) * rankOf(ability);
  return { label: nameOf(holder, ability), value };
}

/** The passive abilities that bear on this attack. One that names no kind of attack bears on all. */
export function improvingPassives(snapshot: Snapshot, { use, target, range, defense }: Attack): Ability[] {
  const isDamaging = use.keywords.power !== "none" || isToggled(use, "ambush");
  return passivesInForce(snapshot, use.user, target).filter((passive) => {
    const { improves } = keywordsOf(passive);
    if (typeof improves === "object") return improves.range === range && improves.defense === defense;
    return improves !== "damagingAttack" || isDamaging;
  });
}

function passiveModifiers(snapshot: Snapshot, attack: Attack): Modifier[] {
  let specialtyLeft = MOST_FROM_SPECIALTIES;
  let isClimbing = false;
  return improvingPassives(snapshot, attack).map((passive) => {
    const modifier = abilityModifier(attack.use.user, passive);
    if (keywordsOf(passive).kind === "specialty") {
      modifier.value = Math.min(modifier.value, specialtyLeft);
      specialtyLeft -= modifier.value;
    } else if (terrainNeededBy(passive) === "climbing") {
      // Two ways of climbing get nobody higher.
      if (isClimbing) modifier.value = 0;
      isClimbing = true;
    }
    return modifier;
  });
}

function distractionModifiers({ use, target }: Attack): Modifier[] {
  const distraction = effectsOf(use.user, "distracted").at(-1)?.system;
  if (!distraction || !isIn(use.user, "distracted")) return [];
  if (distraction.source !== target.uuid) return [{ label: stateName("distracted"), value: DISTRACTED }];
  return distraction.tags.includes("lure") ? [{ label: gamePhrase("Modifier.Lured"), value: LURED }] : [];
}

export function attackModifiers(snapshot: Snapshot, attack: Attack): Modifier[] {
  const { use, target } = attack;
  return withoutZeros([
    ...coordinationModifiers(snapshot, use.user, isToggled(use, "darkness"), target),
    abilityModifier(use.user, use.ability, use.keywords),
    ...passiveModifiers(snapshot, attack),
    ...distractionModifiers(attack),
    ...banesAndBoonsOn(use.user, "attack"),
    ...typedBonus(use.options),
  ]);
}

function isEnchantment({ ability, keywords }: Use): boolean {
  if (ability.system.quirks.enchantment) return true;
  return keywords.consequences.some(
    (result) => result.when !== "you" && result.kind === "state" && ENCHANTED_STATES.includes(result.state),
  );
}

/** All cover is one bonus, whatever grants it. */
function coverOf(snapshot: Snapshot, attack: Attack): Text | undefined {
  const { use, target } = attack;
  if (isIn(target, "cover")) return stateName("cover");
  const aura = use.user.system.isDarkMagic ? undefined : auraOver(snapshot, target);
  const giver = coverFromMount(snapshot, target) ?? aura;
  if (toggleIn(use.options.choices, "cover", () => giver !== undefined || hasCoverOnMap(snapshot, attack)))
    return giver ?? stateName("cover");
  const resistance = abilityWith(target, "resistsEnchantment");
  return resistance && isEnchantment(use) ? nameOf(target, resistance) : undefined;
}

/** A defense's own figure, then what changes it against every attack. */
export function defenseModifiers(
  snapshot: Snapshot,
  fighter: Fighter,
  defense: Defense,
  extraStats: Stat[] = [],
): Modifier[] {
  const stats: Stat[] = ["defense", defense, ...extraStats];
  if (isInDarkness(snapshot, fighter)) stats.push("darknessDefense");
  else if (hasEnvironment(snapshot, "brightLight")) stats.push("brightLightDefense");
  return [
    { label: gamePhrase(`Attribute.${defense}`), value: attributesOf(fighter)[defense] },
    ...(defense === "perception" ? perceptionModifiers(snapshot) : []),
    ...modifiersOf(snapshot, fighter, stats),
    ...banesAndBoonsOn(fighter, defense),
  ];
}

export function coverModifiers(label: Text | undefined): Modifier[] {
  return label ? [{ label, value: COVER }] : [];
}

/** Against a creature of dark magic, an aura counts as defending, which nobody is twice. */
function auraModifiers(snapshot: Snapshot, { use, target }: Attack): Modifier[] {
  const label = use.user.system.isDarkMagic && !isIn(target, "defending") && auraOver(snapshot, target);
  return label ? [{ label, value: DEFENDING }] : [];
}

export function difficultyOf(snapshot: Snapshot, attack: Attack): Difficulty {
  const { target, defense, range } = attack;
  const modifiers = [
    ...defenseModifiers(snapshot, target, defense, [`${range}Defense`]),
    ...auraModifiers(snapshot, attack),
    ...coverModifiers(coverOf(snapshot, attack)),
  ];
  return {
    label: gamePhrase(`Attribute.${defense}`),
    modifiers,
    total: totalOf(modifiers),
    secretOf: target.uuid,
  };
}
