import { withTrait } from "../../../banes-and-boons/rules/in-force";
import { totalOf } from "../../../engine/core/modifiers";
import { clamp } from "../../../engine/core/numbers";
import { rollDie, type Resolving } from "../../../engine/core/resolving";
import { nameOf } from "../../../engine/core/text";
import { MORALE_RANGE } from "./blanks";
import { verdictOf } from "./checks";
import { editFighter, editTurn, isHero, isQuickRow } from "./fighters";
import { activesOf, modifiersOf, moraleOf } from "./figures";
import type { ActionContext, Fighter } from "./shapes";
import { gamePhrase } from "./terms";

const CHECK_DIE = 4;

function* checkForFlight(context: ActionContext, fighter: Fighter, morale: number): Resolving {
  if (!context.snapshot.options.enemyMorale || isHero(fighter) || morale >= CHECK_DIE) return;
  const face = yield* rollDie(context.nextLabel(`morale:${fighter.uuid}`), CHECK_DIE);
  const label = gamePhrase("Roll.Morale", { who: nameOf(fighter) });
  context.report.roll({
    label,
    dice: [face],
    modifiers: [],
    total: face,
    verdict: verdictOf(face <= morale, ["Flees", "Holds"]),
  });
}

export function* changeMorale(context: ActionContext, fighter: Fighter, by: number): Resolving {
  const before = moraleOf(fighter);
  if (before === null || by === 0) return;
  const who = nameOf(fighter);
  const guard = withTrait(activesOf(fighter), by < 0 ? "noMoraleLoss" : "noMoraleGain");
  if (guard) return context.report.note(gamePhrase("Note.MoraleHolds", { who, effect: guard.label }));

  const morale = clamp(before + by, MORALE_RANGE.min, MORALE_RANGE.max);
  if (morale === before) return;
  if (isQuickRow(fighter)) editTurn(context, fighter, { morale });
  else editFighter(context, fighter, { morale });
  context.report.change(
    gamePhrase(by < 0 ? "Change.LosesMorale" : "Change.GainsMorale", {
      who,
      amount: Math.abs(morale - before),
    }),
  );
  if (by < 0) yield* checkForFlight(context, fighter, morale);
}

/** What Confident and Brave give as a turn starts. A gain with no ceiling always applies. */
export function* gainTurnMorale(context: ActionContext, fighter: Fighter): Resolving {
  const ceiling = Math.max(...modifiersOf(fighter, ["moraleCeiling"]).map(({ value }) => value));
  const isTooHigh = Number.isFinite(ceiling) && (moraleOf(fighter) ?? 0) > ceiling;
  if (!isTooHigh) yield* changeMorale(context, fighter, totalOf(modifiersOf(fighter, ["turnMorale"])));
}
