import type { TacticalOption } from "../../../../engine/ai/tactics";
import type { Battlefield } from "../../../../engine/core/map-data";
import { needsTarget } from "../../../../engine/rules/parts/part";
import { abilitiesOf, isSpentOnRolls, keywordsOf } from "../abilities/ability";
import { actionFor, hasOpenPrice } from "../abilities/costs";
import { attributesOf } from "../attributes";
import type { Keywords } from "../keywords/keywords";
import { isPassive } from "../keywords/read";
import { meleeReach } from "../map/reach";
import { isAvailable } from "../overview";
import { partsOfAbility } from "../parts/holders";
import { ABILITY, type Ability, type DarkWoods, type Fighter } from "../shapes";
import { whyCannot } from "../turns/turn-state";

/** The meters from which a near area is put on an enemy. */
const NEAR_AREA = 4;
const EVEN_ODDS = 0.5;

/** Leaving, borrowing and finishing off the fallen are the GM's to decide. */
function isOption(ability: Ability): boolean {
  const keywords = keywordsOf(ability);
  const { traits, conditions, consequences, trigger } = keywords;
  if (isPassive(keywords) || isSpentOnRolls(keywords) || !ability.system.equipped || trigger === "missedShot")
    return false;
  if (
    actionFor(keywords) === "reaction" ||
    traits.includes("borrows") ||
    traits.includes("betweenEncounters")
  )
    return false;
  const needsFallen = conditions.some(
    ({ of, state, isNegated }) => of !== "user" && state === "dying" && !isNegated,
  );
  return !(needsFallen && keywords.attack) && !consequences.some(({ kind }) => kind === "leave");
}

function whomFor(ability: Ability): TacticalOption["on"] {
  const { attack, targets, strip, consequences } = keywordsOf(ability);
  if (strip || (typeof targets === "string" && targets !== "chosen")) return "area";
  if (attack) return "enemy";
  return consequences.some(({ when }) => when !== "you") || needsTarget(partsOfAbility(ability))
    ? "anyone"
    : "self";
}

function rangeOf(fighter: Fighter, keywords: Keywords, map: Battlefield): number {
  const { attack, targets, traits, strip } = keywords;
  const inSquares = (meters: number): number => Math.max(1, Math.floor(meters / map.scale));
  if (targets === "nearArea") return inSquares(NEAR_AREA);
  if (strip) return inSquares(strip.range);
  const isMelee = attack ? !attack.ranges.includes("ranged") : traits.includes("throughBasicAttack");
  if (targets === "withinReach" || (isMelee && targets !== "allEnemies")) return meleeReach(map, keywords);
  return traits.includes("shortRange") ? inSquares(attributesOf(fighter).coordination) : Infinity;
}

function endsOf({ consequences, checkDc }: Keywords): TacticalOption["ends"] {
  const keys = consequences.flatMap((result) => (result.kind === "remove" ? result.state : []));
  return keys.length > 0 ? { keys, chance: checkDc === undefined ? 1 : EVEN_ODDS } : undefined;
}

function optionFor(fighter: Fighter, item: Ability): TacticalOption<DarkWoods> {
  const keywords = keywordsOf(item);
  const { traits, targets, attackCount, price } = keywords;
  const action = actionFor(keywords);
  const isThroughBasic = traits.includes("throughBasicAttack");
  return {
    item,
    choices: {
      ...(isThroughBasic && { basicAttack: "strike" }),
      ...(hasOpenPrice(item) && { actionPoints: price ?? 1 }),
    },
    on: isThroughBasic ? "enemy" : whomFor(item),
    most: typeof targets === "number" ? targets : attackCount,
    isFree: action === "free" || action === "instant",
    ends: endsOf(keywords),
    rangeOn: (map) => rangeOf(fighter, keywords, map),
    isReady(snapshot, user) {
      const own = user.items.find(({ uuid }) => uuid === item.uuid);
      return own?.type === ABILITY && !whyCannot(snapshot, user, action) && isAvailable(snapshot, user, own);
    },
  };
}

/** Its own abilities come before the basic ones. */
export function optionsOf(fighter: Fighter): TacticalOption<DarkWoods>[] {
  return abilitiesOf(fighter)
    .filter(isOption)
    .sort((one, other) => Number(one.system.category === "basic") - Number(other.system.category === "basic"))
    .map((ability) => optionFor(fighter, ability));
}
