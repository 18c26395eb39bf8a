import type { Configurable } from "../../../engine/core/intents";
import { totalOf, typedBonus, withoutZeros, type Modifier } from "../../../engine/core/modifiers";
import { Refusal } from "../../../engine/core/refusal";
import type { Option } from "../../../engine/core/resolving";
import { nameOf } from "../../../engine/core/text";
import type { Choice } from "../../../engine/rules/views";
import { abilitiesOf, keywordsOf } from "./abilities/ability";
import { modifiersOf } from "./abilities/bonuses";
import { choice } from "./abilities/choices";
import { payActionPoints } from "./abilities/costs";
import { findAbility } from "./abilities/use-of";
import { attributesOf } from "./attributes";
import type { Difficulty } from "./party/shapes";
import type { Ability, ActionContext, Fighter, Snapshot } from "./shapes";
import { gamePhrase, type Defense } from "./terms";

const PERSONA = 2;
export const EXPERTISE = 5;
const OTHER_ABILITY = 2;
const IMPROVISING_PRICE = 1;
const AVERAGE_DEFENSE = 10;
const BUDGET_PER_DC = 10;
const BASE_DC = 5;
const DC_STEP = 2;

export interface EventCheck {
  roller: Fighter;
  /** Who pays for improvising: a companion's leader does. */
  payer: Fighter;
  /** Stands in for Focus. */
  defense?: Defense;
  /** The names of the expertise that matters. Null where the GM says it aloud, and the player is trusted. */
  important: readonly string[] | null;
}

/** An easier check that is also a single one is lowered once. */
export function suggestedDc(budget: number, difficulty: Difficulty, isSingle = false): number {
  const steps = Number(difficulty === "harder") - Number(difficulty === "easier" || isSingle);
  return Math.floor(budget / BUDGET_PER_DC) + BASE_DC + steps * DC_STEP;
}

export function abilitiesOfKind(fighter: Fighter, kind: "persona" | "expertise"): Ability[] {
  return abilitiesOf(fighter).filter((ability) => keywordsOf(ability).kind === kind);
}

export function focusOf(snapshot: Snapshot, fighter: Fighter): number {
  const counted = [...abilitiesOfKind(fighter, "persona"), ...abilitiesOfKind(fighter, "expertise")];
  return counted.length + totalOf(modifiersOf(snapshot, fighter, ["focus"]));
}

function baseModifier(snapshot: Snapshot, { roller, defense }: EventCheck): Modifier {
  if (!defense) return { label: gamePhrase("Attribute.focus"), value: focusOf(snapshot, roller) };
  const label = gamePhrase("Modifier.AboveAverage", { attribute: gamePhrase(`Attribute.${defense}`) });
  return { label, value: attributesOf(roller)[defense] - AVERAGE_DEFENSE };
}

function importantTo({ roller, important }: EventCheck): Ability[] {
  return abilitiesOfKind(roller, "expertise").filter(({ name }) => important?.includes(name) ?? true);
}

function improvisable({ roller, important }: EventCheck): Ability[] {
  return abilitiesOf(roller).filter(
    (ability) =>
      ability.system.category !== "basic" &&
      keywordsOf(ability).kind !== "persona" &&
      !important?.includes(ability.name),
  );
}

function improvisedBonus(ability: Ability): number {
  return keywordsOf(ability).kind === "expertise" ? EXPERTISE : OTHER_ABILITY;
}

export function eventCheckChoices(check: EventCheck): Choice[] {
  const { roller, important } = check;
  const optionsOf = (abilities: Ability[], bonusOf: (ability: Ability) => number): Option[] =>
    abilities.map((ability) => ({
      id: ability.uuid,
      label: gamePhrase("Choice.WithBonus", { ability: nameOf(roller, ability), bonus: bonusOf(ability) }),
    }));
  const expertise = optionsOf(importantTo(check), () => EXPERTISE);
  const choices = [
    choice("persona", { options: optionsOf(abilitiesOfKind(roller, "persona"), () => PERSONA) }),
    choice("expertise", { options: expertise, initial: important ? expertise[0]?.id : undefined }),
    choice("improvised", { options: optionsOf(improvisable(check), improvisedBonus) }),
  ];
  return choices
    .filter(({ options }) => options?.length)
    .map((offered) => ({ ...offered, blank: gamePhrase("Sheet.None") }));
}

function chosenFrom(roller: Fighter, allowed: readonly Ability[], uuid: unknown): Ability | undefined {
  if (!uuid) return undefined;
  const ability = findAbility(roller, uuid);
  if (!allowed.includes(ability))
    throw new Refusal(gamePhrase("Refusal.DoesNotApply", { ability: nameOf(roller, ability) }));
  return ability;
}

/** Focus and what was chosen to add to it. It pays for an improvised ability. */
export function eventModifiers(
  context: ActionContext,
  check: EventCheck,
  options: Pick<Configurable, "choices" | "bonus">,
): Modifier[] {
  const { roller, payer } = check;
  const persona = chosenFrom(roller, abilitiesOfKind(roller, "persona"), options.choices?.persona);
  const expertise = chosenFrom(roller, importantTo(check), options.choices?.expertise);
  const improvised = chosenFrom(roller, improvisable(check), options.choices?.improvised);
  if (expertise && improvised) throw new Refusal(gamePhrase("Refusal.OneExpertise"));

  const modifiers = [baseModifier(context.snapshot, check)];
  if (persona) modifiers.push({ label: nameOf(roller, persona), value: PERSONA });
  if (expertise) modifiers.push({ label: nameOf(roller, expertise), value: EXPERTISE });
  if (improvised) {
    payActionPoints(context, payer, IMPROVISING_PRICE);
    const label = gamePhrase("Modifier.Improvised", { ability: nameOf(roller, improvised) });
    modifiers.push({ label, value: improvisedBonus(improvised) });
  }
  return withoutZeros([...modifiers, ...typedBonus(options)]);
}
