import { readFormula, rollFormula } from "../../../../engine/core/formula";
import { withoutZeros } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase, tidy, type Text } from "../../../../engine/core/text";
import { creaturesListedIn, summonOneOf } from "../../../../engine/rules/summoning";
import type { Choice } from "../../../../engine/rules/views";
import { hitPointsOf } from "../attributes";
import { setHitPoints } from "../hit-points";
import type { Ability, AbilityData, ActionContext } from "../shapes";
import { gamePhrase } from "../terms";
import { keywordsOf } from "./ability";
import type { Use } from "./use-of";

export function summonsOf({ system }: { system: AbilityData }): string[] {
  return system.summons ? creaturesListedIn(system.summons) : [];
}

/** A familiar may be any animal, so its line names none. */
function leavesCreatureOpen(ability: Ability): boolean {
  return !ability.system.summons && keywordsOf(ability).reminders.some((clause) => /^summon /i.test(clause));
}

export function summonsChoices(ability: Ability): Choice[] {
  const asked = { id: "creature", label: gamePhrase("Choice.creature") };
  if (leavesCreatureOpen(ability)) return [{ ...asked, isText: true }];
  const options = summonsOf(ability).map((name) => ({ id: name, label: name }));
  return options.length > 1 && !ability.system.roll ? [{ ...asked, options, isRequired: true }] : [];
}

function* rollPrinted(context: ActionContext, label: Text, typed: string): Resolving<number> {
  const formula = readFormula(typed);
  const dice = yield* rollFormula("printed", formula);
  const total = sum(dice) + formula.flat;
  const modifiers = withoutZeros([{ label: phrase("Card.Bonus"), value: formula.flat }]);
  context.report.roll({ label, dice, modifiers, total });
  return total;
}

/** The one that the ability's dice pick, or the one that was chosen, or else all that may come. */
function* candidatesFor(context: ActionContext, { user, ability, options }: Use): Resolving<string[]> {
  const names = summonsOf(ability);
  if (names.length > 0 && ability.system.roll) {
    const place = yield* rollPrinted(context, nameOf(user, ability), ability.system.roll);
    return names.filter((_name, index) => index + 1 === place);
  }
  const chosen = options.choices?.creature;
  const isAllowed = typeof chosen === "string" && (names.includes(chosen) || leavesCreatureOpen(ability));
  return isAllowed ? [tidy(chosen)] : names;
}

export function* summon(context: ActionContext, use: Use): Resolving {
  yield* summonOneOf(context, use.user, yield* candidatesFor(context, use), use.ability.uuid);
}

export function split(context: ActionContext, { user }: Use): void {
  setHitPoints(context, user, Math.floor(hitPointsOf(user) / 2));
  context.report.note(gamePhrase("Note.Splits", { who: nameOf(user) }));
  context.report.arrivals.push({ who: user.uuid, twin: { hp: { ...user.system.hp } } });
}
