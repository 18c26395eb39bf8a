import type { Spend } from "../../../../engine/core/intents";
import { rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { requireItem } from "../../../../engine/rules/items";
import { presentMembers } from "../../../../engine/rules/party/members";
import type { Trait } from "../keywords/keywords";
import type { Ability, ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { takeAction, whyCannot } from "../turns/turn-state";
import { abilitiesWith, hasTrait, keywordsOf } from "./ability";
import { isLostToDisarming } from "./conditions";
import { actionFor, payActionPoints, requireAffordable, spendUse, whyUnaffordable } from "./costs";

/** The ways in which an ability can be spent on a roll, with the keyword that each needs. */
const TRAIT_FOR = {
  smite: "smites",
  fate: "rerollsCheck",
  destiny: "rerollsDamage",
  interrupt: "countersSpells",
  shield: "countersSpells",
} as const satisfies Record<string, Trait>;

type AbilitySpend = keyof typeof TRAIT_FOR;

function abilitiesFor(fighter: Fighter, kind: AbilitySpend): Ability[] {
  return abilitiesWith(fighter, TRAIT_FOR[kind]).filter((ability) => !isLostToDisarming(fighter, ability));
}

function isReady(context: ActionContext, fighter: Fighter, ability: Ability): boolean {
  if (whyCannot(context.snapshot, fighter, actionFor(keywordsOf(ability)))) return false;
  return !whyUnaffordable(context.snapshot, fighter, ability);
}

/** Everyone who could step in on this fighter's roll. */
export function possibleReactors(context: ActionContext, roller: Fighter): Fighter[] {
  return roller.combatant
    ? rosterOf(context.snapshot)
    : [...new Set([roller, ...presentMembers(context.snapshot)])];
}

export function offerAbilitySpend(
  context: ActionContext,
  kind: AbilitySpend,
  roll: string,
  fighters: Fighter[],
  subject: Fighter,
): void {
  for (const fighter of fighters) {
    if (!hasTrait(fighter, TRAIT_FOR[kind])) continue;
    // Outside an encounter no action is counted, so this alone keeps each fighter to one use on a roll.
    if (spendsOfKind(context, kind, roll).some(({ by }) => by === fighter.uuid)) continue;
    const ability = abilitiesFor(fighter, kind).find((candidate) => isReady(context, fighter, candidate));
    if (!ability) continue;
    const label = gamePhrase(`Offer.${kind}`, { ability: nameOf(fighter, ability), who: nameOf(subject) });
    context.report.offerSpend(label, { by: fighter.uuid, kind, roll, item: ability.uuid });
  }
}

/** Pays for an ability that was spent on a roll, and says whose it was. */
export function payAbilitySpend(
  context: ActionContext,
  kind: AbilitySpend,
  spend: Spend,
): { payer: Fighter; ability: Ability } {
  const payer = context.creature(spend.by);
  const ability = requireItem(abilitiesFor(payer, kind), spend.item);
  requireAffordable(context, payer, ability);

  const keywords = keywordsOf(ability);
  takeAction(context, payer, actionFor(keywords));
  context.report.note(gamePhrase("Note.Uses", { who: nameOf(payer), ability: nameOf(payer, ability) }));
  payActionPoints(context, payer, keywords.price ?? 0);
  spendUse(context, payer, ability);
  return { payer, ability };
}

export function spendsOfKind(context: ActionContext, kind: AbilitySpend, roll: string): Spend[] {
  return context.spendsOn(roll).filter((spend) => spend.kind === kind);
}
