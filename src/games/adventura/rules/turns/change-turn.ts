import { endWithEncounter } from "../../../../banes-and-boons/rules/time";
import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { isUnderWay, rosterOf, type Effect } from "../../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../../engine/core/text";
import { posturesOf } from "../effects";
import { editFighter, isHero } from "../fighters";
import { offerRally } from "../health/after-the-fight";
import { isDead } from "../health/bands";
import { leaveGlare } from "../map/lighting";
import { expireZones } from "../map/zones";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, POSTURES } from "../terms";
import { rollMissingInitiative } from "./order";
import { advanceTurn, endActiveTurn, ensureStarted, giveTurn, playRemainingTurns } from "./passing";
import { tickRow, untickRow } from "./ticks";
import { newRound } from "./turns";

function* openRound(context: ActionContext, title: "Turn.Initiative" | "Turn.NewRound"): Resolving {
  yield* rollMissingInitiative(context);
  yield* advanceTurn(context);
  context.report.routine(context.report.title);
  context.report.title = gamePhrase(title);
}

function* start(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  if (!encounter || isUnderWay(context.snapshot)) throw new Refusal(phrase("Refusal.StaleTurn"));
  if (rosterOf(context.snapshot).length === 0) throw new Refusal(gamePhrase("Refusal.NobodyToFight"));
  yield* ensureStarted(context);
  yield* openRound(context, "Turn.Initiative");
}

function* nextRound(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  yield* ensureStarted(context);
  yield* endActiveTurn(context);
  yield* playRemainingTurns(context);
  if (encounter) context.ledger.edit(encounter, { system: { turn: encounter.system.turn + 1 } });
  yield* newRound(context);
  yield* openRound(context, "Turn.NewRound");
}

function* next(context: ActionContext, actor: string | undefined): Resolving {
  if (actor && actor !== context.snapshot.encounter?.system.active)
    throw new Refusal(gamePhrase("Refusal.NotTheirTurn", { who: nameOf({ uuid: actor }) }));
  yield* endActiveTurn(context);
  if (!(yield* advanceTurn(context))) yield* nextRound(context);
}

/** Going out of order is the GM's to allow. */
function* pick(context: ActionContext, fighter: Fighter): Resolving {
  const who = nameOf(fighter);
  if (!fighter.combatant) throw new Refusal(phrase("Refusal.MissingCreature"));
  if (isDead(fighter)) throw new Refusal(gamePhrase("Refusal.Dead", { who }));
  context.objection(gamePhrase("Refusal.NotTheirTurn", { who }));
  yield* endActiveTurn(context);
  context.report.title = gamePhrase("Turn.Of", { who });
  yield* giveTurn(context, fighter);
}

export function leaveFight(context: ActionContext, fighter: Fighter, effects: readonly Effect[]): void {
  for (const posture of posturesOf(fighter, ...POSTURES))
    if (effects.includes(posture)) context.ledger.delete(fighter, posture);
  editFighter(context, fighter, { retaliation: 0 });
  leaveGlare(context, fighter);
  endWithEncounter(context, fighter, effects);
}

function end(context: ActionContext): void {
  context.report.title = gamePhrase("Turn.Ended");
  expireZones(context, Infinity);
  for (const fighter of rosterOf(context.snapshot).filter(isHero)) offerRally(context, fighter);
}

/** A GM who has typed the Initiatives may go straight to a New Round. */
export function* changeTurn(context: ActionContext, { step, actor }: IntentOf<"turn">): Resolving {
  if (step === "start") return yield* start(context);
  if (step === "round") return yield* nextRound(context);
  if (step === "tick") return yield* tickRow(context, context.creature(actor ?? ""));
  if (step === "untick") return yield* untickRow(context, context.creature(actor ?? ""));
  if (!isUnderWay(context.snapshot)) throw new Refusal(gamePhrase("Refusal.NotStarted"));
  if (step === "end") return end(context);
  yield* step === "next" ? next(context, actor) : pick(context, context.creature(actor ?? ""));
}
