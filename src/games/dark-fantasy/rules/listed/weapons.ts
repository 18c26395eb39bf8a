// Weapons, natural attacks and techniques, as the action bar lists them.
import { totalOf } from "../../../../engine/core/modifiers";
import { placed } from "../../../../engine/map/battlefield";
import { amountOf, type Amount, type Listing } from "../../../../engine/rules/listing";
import { refusalOf, unlessRefused } from "../../../../engine/rules/rehearsal";
import { damageFormula, dealsDamage } from "../combat/damage";
import { isArea, isAroundUser } from "../combat/reach";
import { damageParts, hasOn, strikeWith, untargetedParts, type Strike } from "../combat/strike";
import { needsReloading, rehearseWeapon } from "../combat/use-weapon";
import { isFist, mainWeapon } from "../combat/weapons";
import { isCreature, itemsOf } from "../fighters";
import { heldBy } from "../health/derived-state";
import { WEAPON, type ActionContext, type Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { heldWeapons } from "../worn";

function amountFor(strike: Strike): Amount | undefined {
  if (!dealsDamage(strike)) return undefined;
  const { dice, flat } = damageFormula(strike);
  const formula = { dice, flat: flat + totalOf(damageParts(strike)) };
  return amountOf(formula, hasOn(strike, "halfDamage") ? 0.5 : 1);
}

function shotsLeft({ weapon, head }: Strike): number | undefined {
  const { kind, missile, quantity } = weapon.system;
  if (kind === "thrown") return quantity;
  if (kind !== "launcher" || !missile) return undefined;
  return head === weapon ? 0 : head.system.quantity;
}

function readinessOf(strike: Strike): Listing["attack"] {
  const { attacker, weapon, isRanged } = strike;
  const { kind, equipped, needsHold } = weapon.system;
  if (kind !== "natural") {
    if (!equipped) return undefined;
    if (shotsLeft(strike) === 0) return "unready";
    return weapon === mainWeapon(attacker) ? "usual" : "special";
  }

  if (!dealsDamage(strike)) return undefined;
  if (isFist(weapon)) return "fallback";
  const isArmedPerson = !isCreature(attacker) && heldWeapons(attacker).length > 0;
  const hitsSeveral = isArea(weapon) || hasOn(strike, "sweeps");
  return isArmedPerson || isRanged || needsHold || hitsSeveral ? "special" : "usual";
}

function listedWeapon(context: ActionContext, strike: Strike): Listing {
  const { attacker, weapon } = strike;
  const listing: Listing = {
    kind: "use",
    id: weapon.uuid,
    label: weapon.name,
    img: weapon.img,
    group: gamePhrase("Listed.Weapons"),
    attack: readinessOf(strike),
    targets: isAroundUser(weapon) && placed(context.snapshot, attacker) ? "none" : "other",
    bonus:
      isArea(weapon) || hasOn(strike, "sureHit")
        ? undefined
        : totalOf(untargetedParts(context.snapshot, strike)),
    amount: unlessRefused(() => amountFor(strike)),
    usesLeft: shotsLeft(strike),
    whyNot: refusalOf(context, (trial) => rehearseWeapon(trial, strike)),
  };

  // Using an empty launcher loads it.
  if (!needsReloading(context, attacker, weapon)) return listing;
  return { ...listing, label: gamePhrase("Listed.Reload", { weapon: weapon.name }), targets: "none" };
}

export function listedWeapons(context: ActionContext, fighter: Fighter): Listing[] {
  const hasCaptive = heldBy(context, fighter).length > 0;
  return itemsOf(fighter, WEAPON)
    .filter(({ system }) => system.kind !== "ammunition")
    .map((weapon) => strikeWith(fighter, weapon))
    .filter((strike) => hasCaptive || !(strike.weapon.system.needsHold || hasOn(strike, "throwsCaptive")))
    .map((strike) => listedWeapon(context, strike));
}
