import type { IntentOf } from "../../../../engine/intents";
import type { Option } from "../../../../engine/resolving";
import type { Choice } from "../../../../engine/ruleset";
import { nameOf } from "../../../../engine/text";
import type { Fight } from "../shapes";
import { DAMAGE_TYPES, tell } from "../terms";
import { keywordsOf, passivesOf } from "./ability";
import { borrowable } from "./borrow";
import { BASIC_ATTACKS, findAbility } from "./use-of";

export const DAMAGE_TYPE_OPTIONS: Option[] = DAMAGE_TYPES.map((id) => ({
  id,
  label: tell(`DamageType.${id}`),
}));

function choice(id: string, details: Partial<Choice> = {}): Choice {
  return { id, label: tell(`Choice.${id}`), ...details };
}

export function choicesFor(fight: Fight, intent: IntentOf<"use">): Choice[] {
  const user = fight.creature(intent.actor);
  const { attack, traits, power, checkDc } = keywordsOf(findAbility(user, intent.item));
  const choices: Choice[] = [];

  if (traits.includes("throughBasicAttack")) {
    const options = Object.keys(BASIC_ATTACKS).map((id) => ({ id, label: tell(`BasicAttack.${id}`) }));
    choices.push(choice("basicAttack", { options, isRequired: true }));
  }
  const [lender] = traits.includes("borrows") ? fight.creatures(intent.targets) : [];
  if (lender) {
    const options = borrowable(user, lender).map((ability) => ({
      id: ability.uuid,
      label: nameOf(lender, ability),
    }));
    if (options.length > 0) choices.push(choice("borrowed", { options, isRequired: true }));
  }

  if (!attack && choices.length === 0) return checkDc === undefined ? [] : [choice("darkness")];
  choices.push(choice("cover"), choice("darkness"));
  const canAmbush = passivesOf(user).some((passive) => keywordsOf(passive).improves === "damagingAttack");
  if (power === "none" && canAmbush) choices.push(choice("ambush"));
  return [...choices, choice("damageType", { options: DAMAGE_TYPE_OPTIONS })];
}
