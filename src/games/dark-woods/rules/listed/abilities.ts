// A fighter's abilities, as the action bar lists them.
import { totalOf } from "../../../../engine/core/modifiers";
import { amountOf, type Amount, type Listing } from "../../../../engine/rules/listing";
import { refusalOf, unlessRefused } from "../../../../engine/rules/rehearsal";
import { isInForm, isSpentOnRolls, keywordsOf, usesLeft } from "../abilities/ability";
import { isMet } from "../abilities/conditions";
import { recoveryDice } from "../abilities/healing";
import { chooseTargets } from "../abilities/targets";
import { rehearseUse } from "../abilities/use";
import { useOf, type Use } from "../abilities/use-of";
import { damagePreview } from "../attacks/damage";
import { abilityModifier, attackModifiers } from "../attacks/modifiers";
import { planAttacks, type Attack } from "../attacks/planning";
import { banesAndBoonsOn } from "../banes-and-boons";
import { formOptions } from "../forms";
import { isPassive } from "../keywords/read";
import { placeOf } from "../map/reach";
import { isAvailable, standingModifiers } from "../overview";
import { ABILITY, type Ability, type ActionContext, type Fighter, type Snapshot } from "../shapes";
import { isGone } from "../states";
import { gamePhrase } from "../terms";
import { turnOf } from "../turns/turn-state";

function isBasic({ system }: Ability): boolean {
  return system.category === "basic";
}

/** In a fight, a basic action such as escape is shown only while there is someone whom its conditions fit. */
function fitsAnyone(snapshot: Snapshot, fighter: Fighter, ability: Ability): boolean {
  const needed = keywordsOf(ability).conditions.filter(({ isNegated }) => !isNegated);
  return needed.every((condition) => {
    if (condition.of === "user") return isMet(condition, fighter);
    if (!turnOf(snapshot, fighter)) return true;
    return snapshot.creatures.some((other) => !isGone(other) && isMet(condition, fighter, other));
  });
}

function isListed(snapshot: Snapshot, fighter: Fighter, ability: Ability): boolean {
  const keywords = keywordsOf(ability);
  if (isPassive(keywords) || isSpentOnRolls(keywords) || !isInForm(fighter, ability)) return false;
  if (keywords.action === "reaction" || keywords.trigger === "missedShot") return false;
  if (keywords.traits.includes("changesForm")) return formOptions(fighter, keywords).length > 0;
  return !isBasic(ability) || fitsAnyone(snapshot, fighter, ability);
}

function targetsFor(context: ActionContext, use: Use): Listing["targets"] {
  const { attack, strip, traits, consequences } = use.keywords;
  // A strip needs no creature, but has to be aimed.
  if (strip && placeOf(context.snapshot, use.user)) return "other";
  if (!refusalOf(context, (trial) => void chooseTargets(trial, use, []))) return "none";

  const needsAnother = traits.includes("borrows") || consequences.some(({ kind }) => kind === "merge");
  return attack || needsAnother ? "other" : "anyone";
}

/** The user stands in for a target who is nobody in particular. */
function plainAttack(use: Use): Attack | undefined {
  return planAttacks(use, [use.user])[0];
}

function bonusFor(snapshot: Snapshot, use: Use): number | undefined {
  const { user, ability, keywords } = use;
  const attack = plainAttack(use);
  if (attack) return totalOf([...attackModifiers(snapshot, attack), ...banesAndBoonsOn(user, "check")]);
  if (keywords.checkDc === undefined) return undefined;
  return totalOf([...standingModifiers(snapshot, user, "coordination"), abilityModifier(user, ability)]);
}

function damageFor(context: ActionContext, use: Use): Amount | undefined {
  const attack = plainAttack(use);
  return attack && unlessRefused(() => damagePreview(context, attack));
}

function healingFor(use: Use): Amount | undefined {
  const recovery = use.keywords.consequences.find((result) => result.kind === "recover");
  if (!recovery) return undefined;
  return amountOf({ dice: [{ count: recoveryDice(use, recovery), faces: 6 }], flat: 0 });
}

function readinessOf(snapshot: Snapshot, { user, ability, keywords }: Use): Listing["attack"] {
  const { conditions, targets, price, traits } = keywords;
  if (!ability.system.equipped) return undefined;
  if (isBasic(ability)) return "fallback";

  const needsSettingUp = conditions.some(({ of, isNegated }) => of !== "user" && !isNegated);
  if (needsSettingUp || !isAvailable(snapshot, user, ability)) return "unready";

  const isLimited = usesLeft(ability) !== null || Boolean(price) || traits.includes("throughBasicAttack");
  return isLimited || typeof targets === "string" ? "special" : "usual";
}

function listedAbility(context: ActionContext, fighter: Fighter, ability: Ability): Listing {
  // One that is made through a basic attack is shown as a strike. The dialog offers the others.
  const use = useOf(fighter, ability, { choices: { basicAttack: "strike" } });
  const damage = damageFor(context, use);
  const isAttack = damage !== undefined || (ability.system.category === "weapon" && use.keywords.attack);

  return {
    kind: "use",
    id: ability.uuid,
    label: ability.name,
    img: ability.img,
    group: isBasic(ability) ? gamePhrase("Listed.Basics") : gamePhrase("Listed.Abilities"),
    attack: isAttack ? readinessOf(context.snapshot, use) : undefined,
    targets: targetsFor(context, use),
    bonus: bonusFor(context.snapshot, use),
    amount: damage ?? healingFor(use),
    usesLeft: usesLeft(ability) ?? undefined,
    whyNot: refusalOf(context, (trial) => rehearseUse(trial, use)),
  };
}

export function listedAbilities(context: ActionContext, fighter: Fighter): Listing[] {
  return fighter.items
    .filter((item): item is Ability => item.type === ABILITY && isListed(context.snapshot, fighter, item))
    .sort((one, other) => Number(isBasic(one)) - Number(isBasic(other)))
    .map((ability) => listedAbility(context, fighter, ability));
}
