// Weapons and Powers, as the action bar lists them.
import { totalOf } from "../../../../engine/core/modifiers";
import { activeCreature } from "../../../../engine/core/snapshot";
import type { Phrase } from "../../../../engine/core/text";
import { amountOf, type Amount, type Listing } from "../../../../engine/rules/listing";
import { refusalOf, unlessRefused } from "../../../../engine/rules/rehearsal";
import { defensiveKeywordOf } from "../attacks/reactions";
import { isPower } from "../fighters";
import { healingModifiers } from "../health/damage";
import { areaOf } from "../map/areas";
import { crossZones } from "../map/zones";
import { damageModifiers, fixedPartsOf, readAmount } from "../powers/amounts";
import { useOf } from "../powers/applying";
import { strikeOf } from "../powers/perform";
import { isAca, requireUsable } from "../powers/use";
import { scalesWithUses, usesLeft, whyBarred } from "../powers/uses";
import { POWER, WEAPON, type ActionContext, type Fighter, type Power } from "../shapes";
import { gamePhrase } from "../terms";
import { tileModifiers } from "../tiles";
import { acasLeft, pay } from "../turns/economy";

/** Out of turn, a melee weapon may still make an ACA on whoever is acting. */
function whyNotUse(context: ActionContext, user: Fighter, power: Power): Phrase | null {
  const reason = refusalOf(context, (trial) => {
    requireUsable(trial, user, power);
    useOf(user, power, {}, crossZones);
  });
  if (reason) return reason;

  const active = activeCreature(context.snapshot);
  const canAnswer = active && isAca(context, useOf(user, power, {}, crossZones), [active]);
  if (canAnswer && acasLeft(context.snapshot, user) > 0) return null;
  return refusalOf(context, (trial) => pay(trial, user, power.system.cost));
}

function amountFor(user: Fighter, power: Power): Amount | undefined {
  const { damage, healing, usesSpent } = power.system;
  if (!damage && !healing) return undefined;

  const read = readAmount(damage || healing);
  const formula = { dice: read.dice, flat: totalOf(fixedPartsOf(read, user)) };
  if (damage) return amountOf(formula, 1, totalOf(damageModifiers(user)));

  const plainPatient = { ...user, effects: [], items: [] };
  const added = totalOf(healingModifiers(plainPatient, power.type === POWER ? user : undefined));
  return amountOf(formula, scalesWithUses(power) && usesSpent > 0 ? 0.5 : 1, added);
}

function bonusFor(context: ActionContext, user: Fighter, power: Power): number | undefined {
  const { defenses, isPower, modifiers } = strikeOf({ user, power, options: {} });
  if (defenses.length === 0) return undefined;
  return totalOf([...tileModifiers(context.snapshot, user, isPower ? "power" : "accuracy"), ...modifiers]);
}

function targetsFor(context: ActionContext, user: Fighter, power: Power): Listing["targets"] {
  const { range, area, defense, damage } = power.system;
  if (range === "personal" && (!area || areaOf(context, user, power, {}))) return "none";
  return defense || damage ? "other" : "anyone";
}

function readinessOf(user: Fighter, power: Power): Listing["attack"] {
  const { equipped, damage, defense, range, area, zoneRounds } = power.system;
  const harms = damage !== "" || (power.type === WEAPON && defense !== "");
  const isOnSelf = range === "personal" && !area;
  if (!equipped || !harms || isOnSelf) return undefined;
  if (usesLeft(power) === 0 || whyBarred(user, power)) return "unready";
  return usesLeft(power) !== null || area !== "" || zoneRounds > 0 ? "special" : "usual";
}

function listedPower(context: ActionContext, user: Fighter, power: Power): Listing {
  return {
    kind: "use",
    id: power.uuid,
    label: power.name,
    img: power.img,
    group: power.type === POWER ? gamePhrase("Listed.Powers") : gamePhrase("Listed.Weapons"),
    attack: readinessOf(user, power),
    targets: targetsFor(context, user, power),
    bonus: bonusFor(context, user, power),
    amount: unlessRefused(() => amountFor(user, power)),
    usesLeft: usesLeft(power) ?? undefined,
    whyNot: whyNotUse(context, user, power),
  };
}

/** Reactions are left to the cards that offer them. */
export function listedPowers(context: ActionContext, user: Fighter): Listing[] {
  return user.items
    .filter(isPower)
    .filter((power) => !power.system.isReaction && !defensiveKeywordOf(power))
    .sort((one, other) => Number(other.type === POWER) - Number(one.type === POWER))
    .map((power) => listedPower(context, user, power));
}
