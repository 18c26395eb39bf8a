import { startTurnParts } from "../../../../banes-and-boons/rules/parts";
import { countDown, endWithEncounter, tickAtTurnStart } from "../../../../banes-and-boons/rules/time";
import { rollDie, type Resolving } from "../../../../engine/core/resolving";
import { rosterOf, type Effect } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { atTurnEnd } from "../../../../engine/rules/parts/triggers";
import { bonusTo, boostsTo } from "../bonuses";
import { rollCheck } from "../checks/checks";
import { rollOf } from "../checks/rolls";
import { editFighter, editTurn, isDown, isIn, itemsOf, turnOf } from "../fighters";
import { syncDerivedState } from "../health/derived-state";
import { burnFor } from "../health/hazards";
import { suffers, tickLingeringEffects } from "../health/lingering";
import { heal, lose } from "../health/losses";
import { bleed, regenerate, ROUNDS_A_MINUTE } from "../health/recovery";
import { loadOf } from "../load";
import { partRules } from "../parts/rules";
import { BACKGROUND, WEAPON, type ActionContext, type Fighter } from "../shapes";
import { countsRounds, endEffect, enter, leave } from "../states";
import { gamePhrase } from "../terms";
import { enterFight, isLatecomer } from "./entering";
import { joinRound } from "./initiative";

function labelFor(context: ActionContext, what: string, { uuid }: Fighter): string {
  return `${what}:${uuid}:${context.snapshot.encounter?.round}`;
}

/** Banes, Boons and parts harm and heal once a round: as its first turn begins, or at the end of a round in which it had none. */
export function* tickBanesAndBoons(context: ActionContext, fighter: Fighter): Resolving {
  if (turnOf(context.snapshot, fighter)?.hasTicked || isIn(fighter, "dead")) return;
  editTurn(context, fighter, { hasTicked: true });
  let ticks = 0;
  yield* tickAtTurnStart(context, fighter, {
    hurt: (amount) => lose(context, fighter, { id: labelFor(context, `tick${ticks++}`, fighter), amount }),
    heal: (amount) => heal(context, fighter, amount),
  });
  yield* startTurnParts(partRules, context, fighter);
}

function addFatigue(context: ActionContext, fighter: Fighter, points: number): void {
  editFighter(context, fighter, { fatigue: fighter.system.fatigue + points });
  context.report.change(gamePhrase("Change.Tires", { who: nameOf(fighter), points }));
}

export function* calmDown(context: ActionContext, fighter: Fighter): Resolving {
  if (!isIn(fighter, "berserk")) return;
  leave(context, fighter, "berserk", "calming");
  const face = yield* rollDie(labelFor(context, "calm", fighter), 6);
  context.report.roll({
    label: rollOf(fighter, gamePhrase("Field.fatigue")),
    dice: [face],
    modifiers: [],
    total: face,
  });
  addFatigue(context, fighter, face);
}

function* countRounds(context: ActionContext, fighter: Fighter): Resolving {
  for (const effect of fighter.effects.filter(countsRounds)) {
    // Calming down ends two effects at once.
    if (!fighter.effects.includes(effect)) continue;
    const { turns, state } = effect.system;
    if (turns > 1) context.ledger.edit(effect, { system: { turns: turns - 1 } });
    else if (state === "calming" && isIn(fighter, "berserk")) yield* calmDown(context, fighter);
    else context.ledger.delete(fighter, effect);
    if (turns <= 1 && state === "goingBerserk") enter(context, fighter, "berserk");
  }
}

export function* endRound(context: ActionContext): Resolving {
  for (const fighter of rosterOf(context.snapshot)) {
    yield* tickBanesAndBoons(context, fighter);
    if (!isIn(fighter, "dead")) yield* atTurnEnd(partRules, context, fighter);
    yield* bleed(context, fighter, labelFor(context, "bleed", fighter));
    if (isIn(fighter, "burning") && !isIn(fighter, "dead"))
      yield* burnFor(context, fighter, { id: labelFor(context, "burn", fighter), isCalledFor: true });
    yield* tickLingeringEffects(context, fighter, labelFor(context, "linger", fighter));
    if ((context.snapshot.encounter?.round ?? 0) % ROUNDS_A_MINUTE === 0) regenerate(context, fighter, 1);
    if (loadOf(fighter) === "heroic" && !isDown(fighter)) addFatigue(context, fighter, 1);
    yield* countRounds(context, fighter);
    countDown(context, fighter);
    syncDerivedState(context, fighter);
  }
}

/** Whoever is dazed loses them all, unless a Willpower check says otherwise. */
function* forfeitActions(context: ActionContext, roller: Fighter): Resolving {
  const actions = turnOf(context.snapshot, roller)?.actions ?? 0;
  if (actions === 0) return;
  const check = { roller, of: "willpower" as const, isPassive: true };
  const losesAll =
    suffers(roller, "dazed") &&
    !(yield* rollCheck(context, labelFor(context, "focus", roller), check)).isSuccess;
  const count = losesAll ? actions : Math.min(actions, bonusTo(roller, "lostActions"));
  if (count <= 0) return;
  editTurn(context, roller, { actionsSpent: count });
  context.report.change(gamePhrase("Change.LosesActions", { who: nameOf(roller), count }));
}

export function* beginRound(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  for (const fighter of rosterOf(context.snapshot))
    if (isLatecomer(context, fighter)) enterFight(context, fighter);
  if (encounter) context.ledger.edit(encounter, { round: encounter.round + 1 });
  for (const fighter of rosterOf(context.snapshot)) {
    yield* joinRound(context, fighter);
    yield* forfeitActions(context, fighter);
  }
}

/** Wounds stay, and go on bleeding in the next fight if nobody treats them. */
export function* leaveFight(context: ActionContext, fighter: Fighter, effects: readonly Effect[]): Resolving {
  if (effects.some(({ system }) => system.state === "berserk")) yield* calmDown(context, fighter);
  const inexperience = boostsTo(fighter, ["neverSeenCombat"], {}).map(({ item }) => item);
  for (const background of itemsOf(fighter, BACKGROUND).filter((item) => inexperience.includes(item))) {
    context.ledger.delete(fighter, background);
    context.report.change(gamePhrase("Change.SeenCombat", { who: nameOf(fighter) }));
  }
  for (const effect of fighter.effects.filter((own) => effects.includes(own)))
    if (effect.system.until === "encounterEnd") endEffect(context, fighter, effect);
  for (const weapon of itemsOf(fighter, WEAPON)) context.ledger.edit(weapon, { system: { isLoaded: true } });
  editFighter(context, fighter, { shock: 0 });
  endWithEncounter(context, fighter, effects);
  syncDerivedState(context, fighter);
}
