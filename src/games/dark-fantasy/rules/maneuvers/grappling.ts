import type { IntentOf } from "../../../../engine/core/intents";
import { withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { recordOf } from "../../../../engine/core/records";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import type { Choice } from "../../../../engine/rules/views";
import { ratingOf } from "../attributes";
import { activeBoosts, has, modifiersOf, togglesFor } from "../bonuses";
import { UNSKILLED } from "../checks/skills";
import { challenge, type Check } from "../checks/checks";
import { effortChoices, effortModifiers } from "../choices";
import { attack } from "../combat/attack";
import { strikeAt } from "../combat/on-the-map";
import { choicesForStrike } from "../combat/strike";
import { requireReadyToAttack, targetsOtherThan } from "../combat/use-weapon";
import { bareHands } from "../combat/weapons";
import { editTurn, isCreature, isIn, stateOn, turnOf } from "../fighters";
import { heldBy, letGo } from "../health/derived-state";
import { type ActionContext, type Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { advanceTurn } from "../turns/change-turn";
import { actionsLeft, isMidAction, isSpent, orderOf, requireAble, spendAction } from "../turns/order";
import { DISARMING } from "./disarming";
import { rollGrantingSkill } from "./granted-maneuvers";
import type { Maneuver } from "./maneuver";

type Intent = IntentOf<"maneuver">;

/** Moves a grappler to the round's end, with one action. False if that is where they are, or nobody else is to act. */
export function* goesLast(context: ActionContext, actor: Fighter): Resolving<boolean> {
  const snapshot = context.snapshot;
  const turn = turnOf(snapshot, actor);
  const isAnyoneAhead = orderOf(snapshot).some(
    (slot) => slot.fighter !== actor && slot.count !== null && !isSpent(slot),
  );
  if (!turn || turn.actsLast || actionsLeft(turn) === 0 || !isAnyoneAhead) return false;
  const wasUp = isMidAction(snapshot, actor);
  editTurn(context, actor, { actsLast: true, actions: turn.actionsSpent + 1 });
  context.report.note(gamePhrase("Note.GrapplesLast", { who: nameOf(actor) }));
  if (wasUp) yield* advanceTurn(context);
  return true;
}

function holdToggles(actor: Fighter): Choice[] {
  return togglesFor(actor, ["holds"], {});
}

function* grab(context: ActionContext, actor: Fighter, intent: Intent): Resolving {
  requireReadyToAttack(context, actor);
  if (yield* goesLast(context, actor)) return;
  const [target] = targetsOtherThan(context, actor, intent.targets) as [Fighter];
  if (heldBy(context, actor).some((captive) => captive !== target) && !has(actor, "manyHolds"))
    context.objection(gamePhrase("Refusal.HandsFull", { who: nameOf(actor) }));
  context.report.heading(target);
  spendAction(context, actor);
  const aim = { extra: effortModifiers(context, actor, intent) };
  const isSeized = yield* attack(
    context,
    strikeAt(context, actor, bareHands(), target, intent.choices),
    target,
    aim,
  );
  const hold = stateOn(target, "held");
  if (!isSeized || hold?.system.source !== actor.uuid) return;
  // The hold stores the toggles that it was taken with, which apply each time that its captive struggles.
  const tags = holdToggles(actor)
    .map(({ id }) => id)
    .filter((id) => intent.choices?.[id] === true);
  context.ledger.edit(hold, { system: { tags } });
}

/** Each side uses the better of Strength and Agility. */
function struggleOf(roller: Fighter, choices?: Intent["choices"], effort: Modifier[] = []): Check {
  const isSkilled = isCreature(roller) || has(roller, "grappler");
  const extra = [
    { label: gamePhrase("Modifier.unskilled"), value: isSkilled ? 0 : UNSKILLED },
    ...modifiersOf(roller, ["holds"], { choices }),
    ...effort,
  ];
  return {
    roller,
    of: ratingOf(roller, "agility") > ratingOf(roller, "strength") ? "agility" : "strength",
    extra: withoutZeros(extra),
    isCalledFor: true,
  };
}

function* breakFree(context: ActionContext, actor: Fighter, intent: Intent): Resolving {
  const hold = stateOn(actor, "held");
  if (!hold) throw new Refusal(gamePhrase("Refusal.NotHeld", { who: nameOf(actor) }));
  requireAble(context, actor);
  spendAction(context, actor);
  const [escapeBonus] = activeBoosts(actor, ["breakHolds"], { choices: intent.choices });
  if (escapeBonus) {
    if (yield* rollGrantingSkill(context, actor, escapeBonus, intent)) letGo(context, actor);
    return;
  }
  const captor = context.find(hold.system.source);
  const own = struggleOf(actor, intent.choices, effortModifiers(context, actor, intent));
  const grip = recordOf(hold.system.tags, () => true);
  if (!captor || (yield* challenge(context, "struggle", own, struggleOf(captor, grip))) === actor)
    letGo(context, actor);
}

function release(context: ActionContext, actor: Fighter): void {
  const captives = heldBy(context, actor);
  if (captives.length === 0) throw new Refusal(gamePhrase("Refusal.HoldsNobody", { who: nameOf(actor) }));
  for (const captive of captives) letGo(context, captive);
}

export const GRAPPLING: Record<string, Maneuver> = {
  grab: {
    perform: grab,
    choices: (actor) => [...holdToggles(actor), ...choicesForStrike(actor, bareHands())],
  },
  breakFree: {
    perform: breakFree,
    isOffered: (_context, actor) => isIn(actor, "held"),
    choices: (actor) => [...togglesFor(actor, ["holds", "breakHolds"], {}), ...effortChoices(actor)],
  },
  release: { perform: release, isOffered: (context, actor) => heldBy(context, actor).length > 0 },
  disarm: DISARMING,
};
