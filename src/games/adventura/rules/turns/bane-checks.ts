// The checks that Banes call for as a turn starts and as a Round ends.

import {
  allWithTrait,
  counterName,
  counterWithTrait,
  type Active,
} from "../../../../banes-and-boons/rules/in-force";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { bestWay, rollAgainst, type Way } from "../checks";
import { giveCatalogEffect, hasEffect, loseFocus } from "../effects";
import { countMarks, isQuickRow } from "../fighters";
import { activesOf, moraleOf, traitOf } from "../figures";
import { DAMAGED } from "../health/damage";
import { setDead } from "../health/derived-state";
import { keepsFocusAgainst } from "../powers/focus-checks";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { escalatingTn } from "../world/escalating";

const HIGHEST_FLEEING_MORALE = 4;
/** The stage of a Terrified counter whose bearer has fled, and of a control that has been thrown off. */
const FLED_OR_FREED = 1;
const ENDURING: Way[] = [{ stat: "toughnessProtection" }, { stat: "endurance", steps: 2 }];

/** Undefined when there is nothing to roll: no Power Rating, or no figures. */
function* resists(
  context: ActionContext,
  roller: Fighter,
  { label, counter, definition }: Active,
): Resolving<boolean | undefined> {
  const values = { who: nameOf(roller), effect: label };
  const rating = counter?.system.rating ?? null;
  if (rating === null || isQuickRow(roller)) {
    context.report.note(gamePhrase("Note.Unrated", values));
    return undefined;
  }
  const id = context.nextLabel(`resist:${definition.key}:${roller.uuid}`);
  return (yield* rollAgainst(
    context,
    { id, roller, stat: "resolve", label: gamePhrase("Roll.Against", values) },
    rating,
  )).isSuccess;
}

function* rollTurnFocus(context: ActionContext, fighter: Fighter): Resolving {
  for (const bane of allWithTrait(activesOf(fighter), "focusEachTurn")) {
    // A Bane that only disrupts Powers needs no check from someone who is sustaining none.
    const dropsItems = !bane.definition.traits.includes("focusForPowers");
    if (
      (!dropsItems && !fighter.system.sustaining) ||
      (yield* keepsFocusAgainst(context, fighter, bane, "turn"))
    )
      continue;
    if (dropsItems) context.report.note(gamePhrase("Note.Drops", { who: nameOf(fighter) }));
    loseFocus(context, fighter);
  }
}

/** Whoever fails once keeps running until the Bane ends. */
function* rollAgainstTerror(context: ActionContext, fighter: Fighter): Resolving {
  const terror = traitOf(fighter, "flees");
  if (!terror?.counter) return;
  if (terror.counter.system.stage !== FLED_OR_FREED) {
    const isShaken = (moraleOf(fighter) ?? Infinity) <= HIGHEST_FLEEING_MORALE;
    if (!isShaken || (yield* resists(context, fighter, terror)) !== false) return;
    context.ledger.edit(terror.counter, { system: { stage: FLED_OR_FREED } });
  }
  context.report.note(gamePhrase("Note.Flees", { who: nameOf(fighter), effect: terror.label }));
}

/** Being controlled afresh adds Rounds, and so undoes the recovery. */
function isRecovering({ counter }: Active): boolean {
  return counter?.system.stage === FLED_OR_FREED && counter.system.rounds === 1;
}

function remindOfCompulsions(context: ActionContext, fighter: Fighter): void {
  const who = nameOf(fighter);
  for (const trait of ["mustAttack", "attacksNearest", "turncoat"] as const) {
    const bane = activesOf(fighter).findLast(({ definition }) => definition.traits.includes(trait));
    if (!bane) continue;
    const state = trait === "turncoat" && isRecovering(bane) ? "recovering" : trait;
    context.report.note(gamePhrase(`Note.Compelled.${state}`, { who, effect: bane.label }));
    if (trait !== "mustAttack" || isQuickRow(fighter)) continue;
    const intent = {
      kind: "check",
      actor: fighter.uuid,
      stat: "focus",
      dc: bane.counter?.system.rating ?? undefined,
    } as const;
    context.report.offers.push({
      who: fighter.uuid,
      label: gamePhrase("Offer.Resist", { effect: bane.label }),
      intent,
    });
  }
}

export function* rollTurnChecks(context: ActionContext, fighter: Fighter): Resolving {
  if (traitOf(fighter, "noActions")) return;
  yield* rollTurnFocus(context, fighter);
  yield* rollAgainstTerror(context, fighter);
  remindOfCompulsions(context, fighter);
}

/** Someone who has been hurt this Round may throw off control, and then takes the next Round to recover. */
export function* rollAgainstControl(context: ActionContext, fighter: Fighter): Resolving {
  if (countMarks(context.snapshot, fighter, "thisRound", DAMAGED) === 0) return;
  const control = traitOf(fighter, "turncoat");
  if (!control?.counter) return;
  const { rounds, isFresh } = control.counter.system;
  const isEnding = rounds === 1 && !isFresh;
  if (isEnding || !(yield* resists(context, fighter, control))) return;
  context.ledger.edit(control.counter, { system: { rounds: 1, isFresh: true, stage: FLED_OR_FREED } });
  context.report.change(gamePhrase("Change.Recovering", { who: nameOf(fighter), effect: control.label }));
}

/** It turns fatal after 1 + CON Rounds. One failure knocks a creature out, and the next kills it. */
export function* rollAgainstDrowning(context: ActionContext, roller: Fighter): Resolving {
  const drowning = counterWithTrait(roller, "drowns");
  const checks = (drowning?.system.age ?? 0) - Math.max(0, 1 + roller.system.attributes.constitution);
  if (!drowning || checks < 1) return;
  const values = { who: nameOf(roller), effect: counterName(roller, drowning) };
  if (isQuickRow(roller)) return context.report.note(gamePhrase("Note.Unrated", values));

  const tn = escalatingTn("drowning", checks);
  const check = {
    ...bestWay(context, roller, ENDURING, tn),
    id: `drowning:${roller.uuid}:${checks}`,
    roller,
    label: gamePhrase("Roll.Against", values),
  };
  if ((yield* rollAgainst(context, check, tn)).isSuccess) return;
  if (hasEffect(roller, "unconscious")) setDead(context, roller, true);
  else yield* giveCatalogEffect(context, roller, "unconscious");
}
