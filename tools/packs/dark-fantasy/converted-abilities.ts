// A neutral ability as one of Dark Fantasy's attacks or features.
import { FEATURE } from "../../../src/games/dark-fantasy/rules/shapes";
import type { Save } from "../../../src/games/dark-fantasy/rules/terms";
import type { Ability, Affliction, Attack, Description, Healing, Trait } from "../bestiary/description";
import { diceFor } from "../bestiary/dice";
import type { EntrySource } from "./entries";

/** What a conversion has settled before it comes to the abilities. */
export interface Scale {
  hitPoints: number;
  /** The average damage of an ordinary blow. */
  blow: number;
  attack: number;
  /** What a save against it must beat. */
  saveTarget: number;
  space: number;
}

/** What each affliction leaves, and the save that avoids it. */
function afflictionsAt({ blow }: Scale): Record<Affliction, [Save, ...string[]]> {
  return {
    bewitched: ["mental", "dazzled 3 turns", "inaccurate 3 turns"],
    dazed: ["paralysis", "stunned 1 turn"],
    distracted: ["mental", "dazzled 1 turn"],
    engulfed: ["crushing", "immobilized 3 turns", `${diceFor(blow / 3)} damage each turn 3 turns`],
    entangled: ["crushing", "immobilized 3 turns", "unbalanced 3 turns"],
    felled: ["crushing", "prone until removed"],
    fouled: ["crushing", "inaccurate 2 turns"],
    frightened: ["mental", "nervous 3 turns"],
    harried: ["mental", "unbalanced 1 turn"],
    paralyzed: ["paralysis", "stunned 2 turns"],
    petrified: ["petrification", "stunned 2 turns", "slowed 4 turns"],
    poisoned: ["poison", `poisoned at strength ${Math.max(2, Math.round(blow / 3))} 3 turns`],
    seized: ["crushing", "immobilized 1 turn"],
  };
}

const STANCES = { open: "you: marked 1 turn", guarded: "you: defensive 1 turn" };
const AREA_SAVES = { reflexes: "", body: "poison", will: "mental" };

function limitsOf({ recharges, uses, onlyAgainst }: Attack): string[] {
  const counted = uses === null ? [] : [`${uses} uses/fight`];
  return [
    ...(recharges ? ["recharge 5+"] : counted),
    ...(onlyAgainst === "distracted" ? ["only against dazzled"] : []),
  ];
}

function resultsOf(attack: Attack, scale: Scale, when: "hit" | "use"): string[] {
  const { afflictions, onlyAgainst, drains, pushes, retaliates, stance } = attack;
  const known = afflictionsAt(scale);
  const inflicted = afflictions.flatMap((affliction) => {
    const [save, ...results] = known[affliction];
    return results.map((result) => `${when}: ${result} unless ${save} save ${scale.saveTarget}`);
  });
  return [
    ...inflicted,
    onlyAgainst === "undead" &&
      `${when}: stunned 2 turns if target undead unless magic save ${scale.saveTarget + 4}`,
    drains && `${when}: heal ${diceFor(scale.blow / 2)}`,
    pushes && `${when}: pushed 10 ft`,
    retaliates && `when hit in melee: ${diceFor(scale.blow / 3)} damage`,
    stance && STANCES[stance],
  ].filter((clause) => typeof clause === "string");
}

function shapeOf(
  { spread, isRanged, against, element }: Attack,
  { space, saveTarget: target }: Scale,
): object {
  const ofElement = element === "fire" || element === "cold" ? element : AREA_SAVES[against];
  if (spread === "one") return isRanged ? { rangeIncrement: 20 + 5 * space } : {};
  if (spread === "cone") return { area: { shape: "cone", feet: 15 + 5 * space, save: ofElement, target } };
  if (spread === "burst")
    return { rangeIncrement: 20, area: { shape: "burst", feet: 10, save: ofElement, target } };
  return {
    area: { shape: "burst", feet: space > 2 ? 10 : 5, save: against === "body" ? "crushing" : "", target },
  };
}

/** One that deals no damage needs no roll to hit, and is a feature that is used. */
function harmlessEntry(attack: Ability<Attack>, scale: Scale): EntrySource {
  const { name, icon, text, spread, isRanged } = attack;
  const reach = {
    one: isRanged ? ["range 40 ft"] : [],
    around: ["burst 5 ft"],
    cone: ["range 25 ft", "burst 5 ft"],
    burst: ["range 60 ft", "burst 10 ft"],
    earshot: ["burst 30 ft"],
  }[spread];
  const parts = [...reach, ...resultsOf(attack, scale, "use"), ...limitsOf(attack)];
  return { name, icon, description: text, item: FEATURE, parts };
}

function attackEntry(attack: Ability<Attack>, scale: Scale): EntrySource {
  if (attack.force === 0) return harmlessEntry(attack, scale);
  const { name, icon, text, force, accuracy, element, wound, isRanged, isWeapon, spread } = attack;
  const fields = {
    kind: isWeapon && !isRanged && spread === "one" ? "melee" : "natural",
    attack: scale.attack + accuracy,
    damage: diceFor(force * scale.blow),
    addsStrength: false,
    damageType: element ?? wound,
    isAgainstReflex: attack.against === "will",
    ...shapeOf(attack, scale),
  };
  return {
    name,
    icon,
    description: text,
    ...fields,
    parts: [...resultsOf(attack, scale, "hit"), ...limitsOf(attack)],
  };
}

function healingClauses({ manner, share, uses }: Healing, { hitPoints }: Scale): string[] {
  const healing = `heal ${diceFor(share * hitPoints)}`;
  if (manner === "regeneration") return [`start of turn: ${healing}`];
  return [`${manner === "self" ? "you" : "target"}: ${healing}`, `${uses} uses/fight`];
}

/** The game has no height or depth, so a way of moving makes a creature harder to pin down. */
const TRAIT_CLAUSES: Record<Trait["trait"], string[]> = {
  burrow: ["+1 to damage reduction"],
  climb: ["+1 to initiative"],
  counterspell: ["+4 to magic save", "+2 to fire save", "+2 to mental save"],
  darkSight: ["immune to blinded"],
  fly: ["+1 to reflex", "immune to prone"],
  fury: ["when hit: you +2 to attack 1 turn", "+4 to shock ignored"],
  low: ["immune to prone"],
  slippery: ["immune to held and immobilized"],
  small: ["+1 to reflex"],
  sneaky: ["+2 to initiative"],
  stalker: ["hit: 1d4 damage", "1 use/fight"],
  swim: ["+1 to dodge"],
  trained: ["+2 to attack"],
};

export function itemEntries({ abilities }: Description, scale: Scale): EntrySource[] {
  return abilities.flatMap((ability): EntrySource | [] => {
    if (ability.shape === "attack") return attackEntry(ability, scale);
    const feature = {
      name: ability.name,
      icon: ability.icon,
      description: ability.text,
      item: FEATURE,
    } as const;
    if (ability.shape === "healing") return { ...feature, parts: healingClauses(ability, scale) };
    if (ability.shape === "trait") return { ...feature, parts: TRAIT_CLAUSES[ability.trait] };
    return ability.shape === "text" ? feature : [];
  });
}
