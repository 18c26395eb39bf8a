import { CATALOG } from "../../../../banes-and-boons/rules/catalog/catalog";
import { FIGURES, STATS, type ScaledBonus } from "../../../../banes-and-boons/rules/shapes";
import { LIMITS } from "../../../../engine/core/limits";
import { spelled } from "../../../../engine/rules/parts/clauses";
import { ELEMENTS, noParts } from "../../../../engine/rules/parts/part";
import { BARE, field, flag, REPEATED, rowOf, type Field } from "../../../../engine/rules/stat-blocks/fields";
import type { ItemKind } from "../../../../engine/rules/stat-blocks/notation";
import { quoted, STARTS_QUOTED, unquoted } from "../../../../engine/rules/stat-blocks/quoting";
import type { Stated } from "../../../../engine/rules/stat-blocks/shapes";
import {
  bonusTo,
  COUNT,
  formula,
  listOf,
  orNone,
  SIGNED,
  term,
  termOrNone,
  whole,
  type Format,
} from "../../../../engine/rules/stat-blocks/values";
import { blankPower, blankWeapon } from "../blanks";
import { readAmount } from "../powers/amounts";
import { ACTION, GEAR, POWER, WEAPON, type Inflicted, type PowerData } from "../shapes";
import { ACTION_IDS, AREAS, COSTS, DEFENSES, GEAR_STATS, KEYWORDS, MATERIALS, RANGES } from "../terms";

export const SQUARES = whole({ min: 0, unit: / ?(?:squares?|sq)$/i });

const ROUNDS = whole({ min: 1, max: LIMITS.rounds, unit: / ?(?:rounds?|squares?)$/i });
const BANE_OR_BOON = term([...CATALOG.keys()]);
const FORCED_MOVES = ["knockback", "pull"];

/** As in `slowed 2 rounds`. One of the world's own Banes and Boons goes by its key, in quotes. */
const EFFECT: Format<Partial<Inflicted>> = {
  read(typed, label) {
    const name = STARTS_QUOTED.exec(typed)?.[0] ?? typed.replace(/ (?:for |until |\d).*/i, "");
    const length = typed.slice(name.length).replace(/^ (?:for )?/i, "");
    const key = name.startsWith('"') ? unquoted(name) : BANE_OR_BOON.read(name, label);
    return { key, rounds: /^until removed$/i.test(length) ? null : ROUNDS.read(length || "1", label) };
  },
  write({ key = "", rounds = null }) {
    const name = CATALOG.has(key) ? BANE_OR_BOON.write(key) : quoted(key);
    if (rounds === null) return `${name} until removed`;
    return `${name} ${rounds} ${FORCED_MOVES.includes(key) ? "square" : "round"}${rounds === 1 ? "" : "s"}`;
  },
};

const INFLICTED = rowOf<Inflicted>({ key: "", rounds: 1, on: "target", baseModifier: null }, EFFECT, [
  field("on", term(["target", "user"])),
  field("baseModifier", orNone(COUNT, null)),
]);

const GRANTED = rowOf<ScaledBonus>(
  { stat: "attack", value: 0, per: "" },
  bonusTo(STATS) as Format<Partial<ScaledBonus>>,
  [field("per", termOrNone([...FIGURES, "ownPower"]))],
);

const MATERIAL: Format<string> = {
  ...termOrNone(MATERIALS, { natural: "" }),
  write: (material) => spelled(material || "natural"),
};

const BONUSES = field("bonuses", bonusTo(GEAR_STATS), "bonus", REPEATED);

const POWER_FIELDS: Field[] = [
  field("level", whole({ min: 1 })),
  field("cost", term(COSTS), "cost", BARE),
  flag("isReaction", "reaction"),
  field("range", term(RANGES), "range", { ...BARE, isAlwaysWritten: true }),
  field("distance", SQUARES, "range, ranged, distance"),
  field("area", termOrNone(AREAS), "area", BARE),
  field("size", SQUARES),
  field("secondSize", SQUARES),
  field("zoneRounds", COUNT, "zone rounds, zone"),
  field("defense", termOrNone([...DEFENSES, "choice"]), "vs, against, defense, defence"),
  field("attackBonus", SIGNED, "attack, attack bonus"),
  field("damage", formula(readAmount), "damage, dmg"),
  field("damageType", termOrNone(ELEMENTS), "damage type", BARE),
  field("healing", formula(readAmount), "healing, heals"),
  flag("isGranted", "granted"),
  field("effects", INFLICTED, "gives, inflicts", REPEATED),
  field("grants", GRANTED, "grants", REPEATED),
  field("grantRounds", orNone(ROUNDS, null)),
  field("keywords", listOf(term(KEYWORDS)), "keywords", BARE),
  flag("needsFocus", "focus, needs focus"),
  field("material", MATERIAL, "material", BARE),
  flag("isProficient", "proficient"),
  field("uses", orNone(whole({ min: 1 }), null, "unlimited")),
  field("quantity", COUNT),
  flag("equipped"),
  BONUSES,
];

/** A distance alone makes it ranged, and only what is ranged has a distance unless it says so. */
function withRange(blank: PowerData, stated: Stated): PowerData {
  const range = (stated.range ?? (stated.distance ? "ranged" : blank.range)) as PowerData["range"];
  return { ...blank, range, distance: range === "ranged" ? blankPower().distance : 0 };
}

export const ITEM_KINDS: ItemKind[] = [
  {
    type: WEAPON,
    labels: ["Weapon", "Weapons", "Attack", "Attacks"],
    fields: POWER_FIELDS.map((entry) =>
      entry.path === "damage" ? { ...entry, isAlwaysWritten: true } : entry,
    ),
    blank: (_name, stated) => withRange(blankWeapon(), stated),
  },
  {
    type: POWER,
    labels: ["Power", "Powers"],
    fields: POWER_FIELDS.map((entry) =>
      entry.path === "defense" ? { ...entry, isAlwaysWritten: true } : entry,
    ),
    blank: (_name, stated) => withRange(blankPower(), stated),
  },
  {
    type: GEAR,
    labels: ["Gear", "Item", "Items", "Equipment"],
    fields: [field("quantity", COUNT), flag("equipped"), BONUSES],
    blank: () => ({ equipped: true, quantity: 1, bonuses: [], ...noParts() }),
  },
  {
    type: ACTION,
    labels: ["Action"],
    fields: [field("action", term(ACTION_IDS), "action", { ...BARE, isAlwaysWritten: true })],
    blank: () => ({ action: "move" }),
  },
];
