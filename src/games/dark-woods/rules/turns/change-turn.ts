import { endWithEncounter } from "../../../../banes-and-boons/rules/time";
import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isUnderWay, rosterOf, type Effect } from "../../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../../engine/core/text";
import { zonesOfFight } from "../../../../engine/rules/fight-effects";
import { endZones } from "../../../../engine/rules/zones";
import { syncDerivedState } from "../hit-points";
import type { ActionContext, Fighter } from "../shapes";
import { endEffects, placeState } from "../state-changes";
import { isGone } from "../states";
import { gamePhrase } from "../terms";
import { askWhoStarts, rollInitiative } from "./initiative";
import { isWaiting, yetToAct } from "./seats";
import { advanceTurn, beginTurn, endTurn, openSeat } from "./turns";

function* start(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  if (!encounter || isUnderWay(context.snapshot)) throw new Refusal(phrase("Refusal.StaleTurn"));
  context.report.title = gamePhrase("Turn.Initiative");
  const { scores, winner } = yield* rollInitiative(context);
  if (!winner) throw new Refusal(gamePhrase("Refusal.NobodyToFight"));
  const firstSeat = yield* askWhoStarts(
    winner,
    scores.map(({ seat }) => seat),
  );

  for (const fighter of rosterOf(context.snapshot)) {
    syncDerivedState(context, fighter);
    if (!isGone(fighter)) placeState(context, fighter, "defending", 1, { anchor: fighter, source: fighter });
  }
  context.report.change(gamePhrase("Change.AllDefending"));
  context.ledger.edit(encounter, { system: { turn: encounter.system.turn + 1, darkWoods: { firstSeat } } });
  openSeat(context, firstSeat);
  yield* advanceTurn(context);
  context.report.routine(context.report.title);
  context.report.title = gamePhrase("Turn.Initiative");
}

function* pick(context: ActionContext, fighter: Fighter): Resolving {
  const who = nameOf(fighter);
  if (isGone(fighter) || !fighter.combatant) throw new Refusal(gamePhrase("Refusal.Gone", { who }));
  if (!isWaiting(context.snapshot, fighter)) context.objection(gamePhrase("Refusal.NotTheirTurn", { who }));
  yield* endTurn(context);
  context.report.title = gamePhrase("Turn.Of", { who });
  yield* beginTurn(context, fighter);
  if (!isGone(fighter)) return;
  yield* endTurn(context);
  yield* advanceTurn(context);
}

/** Between turns, "next" picks whoever is listed first. */
function* next(context: ActionContext, actor: string | undefined): Resolving {
  const active = activeCreature(context.snapshot);
  if (actor && actor !== context.snapshot.encounter?.system.active)
    throw new Refusal(gamePhrase("Refusal.NotTheirTurn", { who: nameOf({ uuid: actor }) }));
  const first = yetToAct(context.snapshot).find((fighter) => !isGone(fighter));
  if (!active && first) return yield* pick(context, first);
  yield* endTurn(context);
  yield* advanceTurn(context);
}

export function leaveFight(context: ActionContext, fighter: Fighter, effects: readonly Effect[]): void {
  const ending = effects.filter(({ system }) => system.until !== "removal");
  endEffects(
    context,
    ending.map((effect) => ({ bearer: fighter, effect })),
  );
  endWithEncounter(context, fighter, effects);
}

function end(context: ActionContext): void {
  context.report.title = gamePhrase("Turn.Ended");
  endZones(context, zonesOfFight(context.snapshot));
}

export function* changeTurn(context: ActionContext, { step, actor }: IntentOf<"turn">): Resolving {
  if (step === "round") throw new Refusal(phrase("Refusal.NoSkipping"));
  if (step === "tick" || step === "untick") throw new Refusal(phrase("Refusal.Malformed"));
  if (step === "start") return yield* start(context);
  if (!isUnderWay(context.snapshot)) throw new Refusal(gamePhrase("Refusal.NotStarted"));
  if (step === "end") return end(context);
  if (step === "next") return yield* next(context, actor);
  yield* pick(context, context.creature(actor ?? ""));
}
