// Damage, Healing, Banes and Boons that come from the world, with no creature as their Source.

import { catalogName, forcesMovement } from "../../../../banes-and-boons/catalog/catalog";
import { NO_FIGURES } from "../../../../banes-and-boons/in-force";
import { FIGURES } from "../../../../banes-and-boons/shapes";
import { readFormula, rollFormula } from "../../../../engine/formula";
import { numberIn, type Choices } from "../../../../engine/intents";
import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf, say } from "../../../../engine/text";
import { effectNamed, give, giveListed } from "../effects";
import { dealDamage, heal } from "../health/damage";
import { reportAmount } from "../powers/amounts";
import type { Fight, Fighter } from "../shapes";
import { tell } from "../terms";
import { dazzledRounds } from "./light";
import { chosenNumber, chosenTerm } from "./step";

export const AMOUNT_KINDS = ["damage", "unmitigated", "healing"] as const;
export type AmountKind = (typeof AMOUNT_KINDS)[number];

/** One roll falls on them all, as an area's does. */
export function* rollAmount(fight: Fight, subjects: Fighter[], choices: Choices): Resolving {
  const kind = chosenTerm(choices, "kind", AMOUNT_KINDS);
  const formula = readFormula(String(choices.formula ?? ""));
  const label = tell(kind === "healing" ? "Roll.Healing" : "Roll.Damage.rolled");
  fight.report.title = label;
  const dice = yield* rollFormula("amount", formula);
  const amount = reportAmount(fight, label, dice, [{ label: say("Card.Bonus"), value: formula.flat }]);
  for (const subject of subjects) {
    if (kind === "healing") heal(fight, subject, amount);
    else yield* dealDamage(fight, subject, amount, { ignoresMitigation: kind === "unmitigated" });
  }
}

export function* giveEffect(fight: Fight, subjects: Fighter[], choices: Choices): Resolving {
  const effect = effectNamed(fight.snapshot, String(choices.key));
  if (!effect || forcesMovement(effect.definition)) throw new Refusal(say("Refusal.Malformed"));
  const rounds = choices.rounds === undefined ? null : chosenNumber(choices, "rounds", 1);
  const figures = { ...NO_FIGURES };
  for (const figure of FIGURES) figures[figure] = numberIn(choices, figure) ?? 0;

  fight.report.title = effect.name || catalogName(effect.definition.key);
  for (const subject of subjects)
    yield* give(fight, subject, effect, { rounds, figures, rating: numberIn(choices, "rating") });
}

export function* dazzle(fight: Fight, subjects: Fighter[]): Resolving {
  for (const subject of subjects) {
    const rounds = dazzledRounds(subject.system.vision);
    if (rounds === 0) fight.report.note(tell("Note.NotDazzled", { who: nameOf(subject) }));
    else yield* giveListed(fight, subject, "dazzled", { rounds });
  }
}
