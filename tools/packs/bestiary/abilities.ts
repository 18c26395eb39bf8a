// From a line of The Dark Woods to an ability in no game's terms.
import {
  keywordsOf,
  rankOf,
  terrainNeededBy,
  usesOf,
} from "../../../src/games/dark-woods/rules/abilities/ability";
import type { Consequence, Keywords } from "../../../src/games/dark-woods/rules/keywords/keywords";
import type { AbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import type { Affliction, Attack, Figures, Healing, Shape, Trait, Way } from "./description";

/** The book's rungs are far apart for games whose heroes cannot buy their way out of a blow. */
const FORCES = { none: 0, half: 0.6, normal: 1, extra: 1.3, double: 1.6, triple: 2 };
const SPREADS = { withinReach: "around", nearArea: "cone", farArea: "burst", allEnemies: "earshot" } as const;
const WAYS = { flying: "fly", diving: "swim", climbing: "climb", burrowing: "burrow" } satisfies Record<
  string,
  Way
>;
const BRIEF: Partial<Record<string, Affliction>> = {
  disarmed: "fouled",
  distracted: "distracted",
  grabbed: "seized",
  intimidated: "frightened",
  prone: "felled",
  rushed: "harried",
  stunned: "dazed",
};

const WOUNDS: [Attack["wound"], RegExp][] = [
  [
    "stabbing",
    /bite|fang|beak|teeth|jaw|incisor|horn|gore|tusk|sting|spur|bow|javelin|lance|knife|stab|venom|blood|mouth|hair|sentries|short/,
  ],
  ["hacking", /claw|talon|sword|scimitar|axe|cleave|blade|rip|reap|pounce|ambush/],
];

export function woundOf(name: string): Attack["wound"] {
  return WOUNDS.find(([, names]) => names.test(name.toLowerCase()))?.[0] ?? "smashing";
}

function afflictionOf(
  result: Consequence,
  { system }: AbilityLine,
  isRanged: boolean,
): Affliction | undefined {
  if (result.when === "you") return undefined;
  if (result.kind === "holdOrThrow") return "felled";
  if (result.kind !== "state") return undefined;
  if (result.duration !== "permanently" || result.state === "disarmed") return BRIEF[result.state];
  if (result.state === "grabbed") return isRanged ? "entangled" : "engulfed";
  return system.quirks.enchantment ? "bewitched" : "poisoned";
}

function stanceOf({ consequences }: Keywords): Attack["stance"] {
  const own = consequences.flatMap((result) =>
    result.when === "you" && result.kind === "state" ? result.state : [],
  );
  if (own.includes("exposed")) return "open";
  return own.includes("defending") || own.includes("cover") ? "guarded" : undefined;
}

function attackFrom(
  line: AbilityLine,
  keywords: Keywords,
  { ranges, defense }: NonNullable<Keywords["attack"]>,
): Attack {
  const {
    targets,
    attackCount,
    conditions,
    consequences,
    traits,
    power = "normal",
    coordination = 0,
  } = keywords;
  const isRanged = ranges.includes("ranged");
  const afflictions = consequences.flatMap((result) => afflictionOf(result, line, isRanged) ?? []);
  const isOfTheMind = defense === "perception" && isRanged && afflictions.length > 0 && FORCES[power] < 1;
  // Two blows become one heavier one, and one that takes a turn to set up becomes an opener.
  const isDouble = typeof targets === "number" || attackCount !== undefined;
  const isOpener = conditions.some(({ state }) => state === "evading");
  return {
    shape: "attack",
    isRanged,
    against: isOfTheMind ? "will" : defense === "strength" ? "body" : "reflexes",
    spread: typeof targets === "string" && targets !== "chosen" ? SPREADS[targets] : "one",
    accuracy: Math.round(coordination / 2),
    force: FORCES[power] * (isDouble ? FORCES.extra : 1),
    wound: woundOf(line.name),
    element: line.system.damageType || undefined,
    afflictions,
    stance: stanceOf(keywords),
    uses: isOpener ? 1 : usesOf(line),
    isWeapon: line.system.category === "weapon",
    drains: consequences.some(({ kind }) => kind === "recover"),
    pushes: consequences.some(({ kind }) => kind === "push"),
    retaliates: keywords.trigger === "meleeAtUser",
    onlyAgainst: traits.includes("onlyDarkMagic") ? "undead" : undefined,
  };
}

const AVERAGE_D6 = 3.5;
/** The book's Rest Dice mend about this much of their patient. */
const REST_SHARE = 0.5;

function healingFrom(
  line: AbilityLine,
  { consequences }: Keywords,
  { health }: Figures,
): Healing | undefined {
  const uses = usesOf(line) ?? 1;
  if (consequences.some(({ kind }) => kind === "restDice"))
    return { shape: "healing", manner: "other", share: REST_SHARE, uses };
  if (!consequences.some(({ kind }) => kind === "recover")) return undefined;
  return { shape: "healing", manner: "self", share: (AVERAGE_D6 * rankOf(line)) / health, uses };
}

function traitFrom(line: AbilityLine, keywords: Keywords): Trait["trait"] | undefined {
  const { traits, kind, consequences, improves, conditions } = keywords;
  const terrain = terrainNeededBy(line);
  const bonuses = [...keywords.bonuses, ...line.system.bonuses];
  const tests: [Trait["trait"], boolean][] = [
    ["counterspell", traits.includes("countersSpells")],
    ["darkSight", traits.includes("seesInDarkness")],
    ["small", traits.includes("hidesBehind")],
    ["fury", traits.includes("throughBasicAttack")],
    ["trained", kind === "specialty"],
    ["stalker", improves !== undefined],
    ["sneaky", bonuses.some(({ stat }) => stat === "initiative")],
    ["low", conditions.some(({ state }) => state === "prone")],
    ["slippery", consequences.some((result) => result.kind === "remove" && result.state === "grabbed")],
  ];
  return terrain ? WAYS[terrain] : tests.find(([, holds]) => holds)?.[0];
}

/** Such a line says only that the creature's plain attack is part of its body. */
export function namesPlainAttack(line: AbilityLine): boolean {
  return keywordsOf(line).traits.includes("cannotBeDisarmed");
}

export function shapeOf(line: AbilityLine, figures: Figures): Shape {
  const keywords = keywordsOf(line);
  if (keywords.kind === "expertise" || keywords.kind === "persona") return { shape: "lore" };
  if (keywords.attack) return attackFrom(line, keywords, keywords.attack);
  const trait = traitFrom(line, keywords);
  return healingFrom(line, keywords, figures) ?? (trait ? { shape: "trait", trait } : { shape: "text" });
}
