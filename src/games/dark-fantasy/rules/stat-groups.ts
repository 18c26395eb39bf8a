// The headings under which the long list of stats is offered.
import type { Option } from "../../../engine/core/resolving";
import { isOneOf } from "../../../engine/core/text";
import { QUIRKS, statName, STATS, STRIKE_STATS, type Stat } from "./stats";
import { ATTRIBUTES, gamePhrase, POOLS } from "./terms";

const LISTED = {
  attack: ["attack", "rangedAttack", "damage", "punchDamage", "initiative", "interrupts", "holds", "disarm"],
  defence: [
    "dodge",
    "parry",
    "block",
    "freeParries",
    "reflex",
    "fortitude",
    "baseArmour",
    "damageReduction",
    "cover",
  ],
  health: ["hitPoints", "lifePoints", "shockIgnored", "healingStamina"],
  checks: ["rolls", "checks", "checksAgainst", "reputation"],
  attributes: ATTRIBUTES,
  retests: ["retest", "retestOnce", ...POOLS],
  learning: ["skillPoints", "chanceToLearn", "studyChecks"],
  blows: STRIKE_STATS,
} satisfies Record<string, readonly Stat[]>;

const GROUPS = [
  "attack",
  "defence",
  "saves",
  "resistances",
  "health",
  "checks",
  "attributes",
  "retests",
  "learning",
  "other",
  "blows",
  "switches",
] as const;

function groupOf(stat: Stat): string {
  const listed = Object.entries(LISTED).find(([, stats]) => isOneOf(stats, stat));
  if (listed) return listed[0];
  if (stat === "saves" || stat.endsWith("Save")) return "saves";
  if (stat.endsWith("Resistance")) return "resistances";
  return isOneOf(QUIRKS, stat) ? "switches" : "other";
}

export const STAT_OPTIONS: Option[] = GROUPS.flatMap((group) =>
  STATS.filter((stat) => groupOf(stat) === group).map((id) => ({
    id,
    label: statName(id),
    group: gamePhrase(`StatGroup.${group}`),
  })),
);
