// A neutral ability as one of Adventura's weapons, Powers or traits.
import type { Inflicted } from "../../../src/games/adventura/rules/shapes";
import type { Ability, Affliction, Attack, Description, Healing, Trait } from "../bestiary/description";
import { diceFor } from "../bestiary/dice";
import type { ItemEntry } from "./items";

/** What a conversion has settled before it comes to the abilities. */
export interface Scale {
  level: number;
  health: number;
  /** The average Damage of an ordinary blow. */
  blow: number;
  strength: number;
  accuracy: number;
  power: number;
  reach: number;
  space: number;
}

const BANES: Record<Affliction, Partial<Inflicted>[]> = {
  bewitched: [
    { key: "disoriented", rounds: 3 },
    { key: "dazzled", rounds: 3 },
  ],
  dazed: [{ key: "stunned" }],
  distracted: [{ key: "dazzled" }],
  engulfed: [{ key: "held", rounds: 3 }],
  entangled: [{ key: "immobilized", rounds: 3 }],
  felled: [{ key: "prone", rounds: null }],
  fouled: [{ key: "inaccurate", rounds: 2, baseModifier: 6 }],
  frightened: [{ key: "nervous", rounds: 2 }],
  harried: [{ key: "unbalanced" }],
  paralyzed: [{ key: "paralyzed" }],
  petrified: [{ key: "paralyzed" }, { key: "slowed", rounds: 4 }],
  poisoned: [{ key: "poisoned", rounds: 2 }],
  seized: [{ key: "immobilized" }],
};

/** Gear with no quantity is part of its bearer, and is never loot. */
const TRAIT = { gear: [], quantity: 0 };

const STANCES = { open: "marked", guarded: "defensive" };
const DEFENSES = { reflexes: "dodge", body: "toughness", will: "resolve" };

function shapeOf({ spread, isRanged }: Attack, { reach, space }: Scale): object {
  if (spread === "around") return { range: "personal", area: "cube", size: space + 2 * reach };
  if (spread === "earshot") return { range: "personal", area: "cube", size: space + 8 };
  if (spread === "cone") return { range: "ranged", area: "beam", size: 3 + space, distance: 3 + space };
  if (spread === "burst") return { range: "ranged", area: "cube", size: 3, distance: 12 };
  return isRanged ? { range: "ranged", distance: 8 + space } : { range: "melee" };
}

function clausesOf({ recharges, drains, retaliates, onlyAgainst }: Attack, { blow }: Scale): string[] {
  return [
    recharges && "recharge 5+",
    drains && `hit: heal ${diceFor(blow / 2)}`,
    retaliates && `when hit in melee: ${diceFor(blow / 3)} damage`,
    onlyAgainst === "distracted" && "only against dazzled",
    onlyAgainst === "undead" && "hit: terrified 2 turns if target undead",
  ].filter((clause) => typeof clause === "string");
}

/** What it can do again and again to one foe is a Basic Attack, and the rest are Powers. */
export function attackEntry(attack: Ability<Attack>, scale: Scale): ItemEntry {
  const { name, icon, text, force, stance, uses, element = "" } = attack;
  const isBasic =
    attack.spread === "one" && attack.against !== "will" && !element && (uses === null || attack.isWeapon);
  const added = isBasic && !attack.isRanged && force >= 1 ? Math.max(0, scale.strength) : 0;
  const damage = force > 0 ? diceFor(force * scale.blow, added) + (added > 0 ? " + STR" : "") : "";
  const effects = [
    ...attack.afflictions.flatMap((affliction) => BANES[affliction]),
    ...(attack.pushes ? [{ key: "knockback", rounds: 2 }] : []),
    ...(stance ? [{ key: STANCES[stance], on: "user" }] : []),
  ];
  const fields = {
    ...shapeOf(attack, scale),
    damage,
    damageType: element,
    effects,
    uses: attack.recharges ? null : uses,
  };
  const sample = { name, icon, description: text, parts: clausesOf(attack, scale) };
  if (!isBasic) {
    const attackBonus = attack.accuracy + scale.accuracy - scale.power;
    return {
      ...sample,
      power: { ...fields, level: scale.level, defense: DEFENSES[attack.against], attackBonus },
    };
  }
  const defense = attack.against === "body" ? "toughness" : "choice";
  return {
    ...sample,
    weapon: { ...fields, defense, attackBonus: attack.accuracy, material: attack.isWeapon ? "iron" : "" },
  };
}

export function healingEntry(
  { name, icon, text, manner, share, uses }: Ability<Healing>,
  scale: Scale,
): ItemEntry {
  const sample = { name, icon, description: text };
  const healing = diceFor(share * scale.health);
  if (manner === "regeneration") return { ...sample, ...TRAIT, parts: [`start of turn: heal ${healing}`] };
  const reach = manner === "self" ? { range: "personal", cost: "secondary" } : { range: "melee" };
  return { ...sample, power: { ...reach, level: scale.level, defense: "", healing, uses } };
}

const TRAIT_CLAUSES: Partial<Record<Trait["trait"], string[]>> = {
  fury: ["when hit: you +2 to attack 1 turn"],
  low: ["immune to prone"],
  slippery: ["immune to grabbed and immobilized"],
  sneaky: ["+3 to initiative"],
  stalker: ["hit: 1d6 damage", "1 use/fight"],
  trained: ["+2 to attack"],
};

/** None for one that the creature's own figures hold, such as a speed or a kind of vision. */
export function traitEntries({ name, icon, text, trait }: Ability<Trait>, { level }: Scale): ItemEntry[] {
  const sample = { name, icon, description: text };
  const reaction = { level, isReaction: true, cost: "secondary", range: "personal", defense: "", uses: 2 };
  if (trait === "counterspell") return [{ ...sample, power: { ...reaction, keywords: ["blockAttack"] } }];
  const parts = TRAIT_CLAUSES[trait];
  return parts ? [{ ...sample, ...TRAIT, parts }] : [];
}

export function itemEntries({ abilities }: Description, scale: Scale): ItemEntry[] {
  return abilities.flatMap((ability) => {
    if (ability.shape === "attack") return attackEntry(ability, scale);
    if (ability.shape === "healing") return healingEntry(ability, scale);
    if (ability.shape === "trait") return traitEntries(ability, scale);
    const { name, icon, text } = ability;
    return ability.shape === "text" ? { name, icon, description: text, ...TRAIT } : [];
  });
}
