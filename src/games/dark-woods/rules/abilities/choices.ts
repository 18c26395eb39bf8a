import type { IntentOf } from "../../../../engine/core/intents";
import { nameOf, phrase } from "../../../../engine/core/text";
import { choiceMakers } from "../../../../engine/rules/choices";
import { withMapDefault } from "../../../../engine/rules/map-choices";
import { ELEMENT_OPTIONS } from "../../../../engine/rules/parts/vocabulary";
import type { Choice } from "../../../../engine/rules/views";
import { POISON_USES } from "../attacks/poison";
import { formOptions } from "../forms";
import { flingChoices } from "../map/pushing";
import { placeOf } from "../map/reach";
import type { Ability, ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { keywordsOf, passivesOf } from "./ability";
import { summonsChoices } from "./arrivals";
import { borrowable } from "./borrow";
import { hasOpenPrice } from "./costs";
import { BASIC_ATTACKS, findAbility, movesTarget } from "./use-of";

export const { choice, optionsOf } = choiceMakers(gamePhrase);

function costChoices(user: Fighter, ability: Ability): Choice[] {
  const keywords = keywordsOf(ability);
  const { traits, price = 0 } = keywords;
  if (hasOpenPrice(ability))
    return [choice("actionPoints", { least: price, initial: price, isRequired: true })];
  const options = traits.includes("changesForm") ? formOptions(user, keywords) : [];
  return options.length > 0 ? [choice("form", { options, isRequired: true })] : [];
}

function attackChoices(context: ActionContext, intent: IntentOf<"use">): Choice[] {
  const user = context.creature(intent.actor);
  const { attack, traits, power, checkDc } = keywordsOf(findAbility(user, intent.item));
  const choices: Choice[] = [];

  if (traits.includes("throughBasicAttack")) {
    const options = optionsOf("BasicAttack", Object.keys(BASIC_ATTACKS));
    choices.push(choice("basicAttack", { options, isRequired: true }));
  }
  const [lender] = traits.includes("borrows") ? context.creatures(intent.targets) : [];
  if (lender) {
    const options = borrowable(user, lender).map((ability) => ({
      id: ability.uuid,
      label: nameOf(lender, ability),
    }));
    if (options.length > 0) choices.push(choice("borrowed", { options, isRequired: true }));
  }

  if (!attack && choices.length === 0) return checkDc === undefined ? [] : [choice("darkness")];
  choices.push(
    placeOf(context.snapshot, user) ? withMapDefault(choice("cover")) : choice("cover"),
    choice("darkness"),
  );
  const canAmbush = passivesOf(user).some((passive) => keywordsOf(passive).improves === "damagingAttack");
  if (power === "none" && canAmbush) choices.push(choice("ambush"));
  return [...choices, choice("damageType", { options: ELEMENT_OPTIONS })];
}

function mapChoices(user: Fighter, ability: Ability): Choice[] {
  const keywords = keywordsOf(ability);
  if (keywords.strip) return [{ id: "lengthwise", label: phrase("Map.Lengthwise") }];
  return movesTarget(keywords) ? flingChoices(user) : [];
}

function ownChoices(ability: Ability): Choice[] {
  const keywords = keywordsOf(ability);
  if (keywords.traits.includes("coatsWeapon"))
    return [choice("poison", { options: optionsOf("Poison", POISON_USES), isRequired: true })];
  return movesTarget(keywords) ? [choice("willing")] : summonsChoices(ability);
}

export function choicesForUse(context: ActionContext, intent: IntentOf<"use">): Choice[] {
  const user = context.creature(intent.actor);
  const ability = findAbility(user, intent.item);
  const onMap = placeOf(context.snapshot, user) ? mapChoices(user, ability) : [];
  return [...ownChoices(ability), ...costChoices(user, ability), ...onMap, ...attackChoices(context, intent)];
}
