import { withoutZeros } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase, type Phrase } from "../../../../engine/core/text";
import { presentMembers, requireParty } from "../../../../engine/rules/party/members";
import type { Choice } from "../../../../engine/rules/views";
import { choice } from "../abilities/choices";
import { payActionPoints } from "../abilities/costs";
import { flatDc, makeCheck } from "../checks";
import { isFightingFor, requireCompanion } from "../companions";
import { eventCheckChoices, eventModifiers, suggestedDc, type EventCheck } from "../event-checks";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { DEFENSES, gamePhrase, isOneOf } from "../terms";
import { living, numberChosen, partyBudget, subjectsOf, type Procedure } from "./roster";
import type { EventState, Team } from "./shapes";

const CHECKS_BEYOND_PLAYERS = 2;
const CHECKS_PER_RIVAL = 2;
const JOINING_PRICE = 1;

/** What the GM may add to a check for how good the idea behind it is. */
export const OPINIONS = [-2, -1, 0, 1, 2];

/** How many successes win for a team, and how many failures lose. */
export function targetOf({ teams }: Pick<EventState, "teams">, { members }: Team): number {
  return teams.length > 1 ? members.length * CHECKS_PER_RIVAL : members.length + CHECKS_BEYOND_PLAYERS;
}

/** A check that counts twice can jump past the target. */
export function outcomeOf(event: EventState, team: Team): "success" | "failure" | "ongoing" {
  if (team.successes >= targetOf(event, team)) return "success";
  return team.failures >= targetOf(event, team) ? "failure" : "ongoing";
}

export function verdictOn(event: EventState): Phrase | null {
  const decided = event.teams.find((team) => outcomeOf(event, team) !== "ongoing");
  if (!decided) return null;
  const outcome = outcomeOf(event, decided);
  const other = event.teams.find((team) => team !== decided);
  if (!other) return gamePhrase(`Event.Outcome.${outcome}`);
  const winners = outcome === "success" ? decided : other;
  return gamePhrase("Event.Outcome.contest", { winners: winners.members.map((uuid) => nameOf({ uuid })) });
}

export function eventDc(snapshot: Snapshot): number {
  const { dc, difficulty } = requireParty(snapshot).system.event;
  return dc ?? suggestedDc(partyBudget(snapshot), difficulty);
}

/** The teams that an event would start with. */
export function teamsFor(snapshot: Snapshot): Team[] {
  const { rivals } = requireParty(snapshot).system.event;
  const players = living(presentMembers(snapshot)).map(({ uuid }) => uuid);
  return [false, true]
    .map((isRival) => players.filter((uuid) => rivals.includes(uuid) === isRival))
    .filter((members) => members.length > 0)
    .map((members) => ({ members, successes: 0, failures: 0 }));
}

function editEvent(context: ActionContext, event: Partial<EventState>): void {
  context.ledger.edit(requireParty(context.snapshot), { system: { event } });
}

function runningEvent(context: ActionContext): EventState {
  const { event } = requireParty(context.snapshot).system;
  if (event.stage !== "running") throw new Refusal(gamePhrase("Refusal.NoEvent"));
  if (event.title) context.report.title = event.title;
  return event;
}

export function startEvent(context: ActionContext): void {
  const snapshot = context.snapshot;
  if (requireParty(snapshot).system.event.stage === "running")
    throw new Refusal(gamePhrase("Refusal.EventRunning"));
  const order = living(presentMembers(snapshot)).map(({ uuid }) => uuid);
  if (order.length === 0) throw new Refusal(gamePhrase("Refusal.NoMembers"));
  editEvent(context, { stage: "running", teams: teamsFor(snapshot), order, joined: [], opinion: 0 });

  const { important } = runningEvent(context);
  context.report.note(gamePhrase("Event.Begins", { dc: eventDc(snapshot) }));
  if (important.length > 0) context.report.note(gamePhrase("Event.Matters", { expertise: important }));
}

function passCheckOn(context: ActionContext, from: string): void {
  const { order } = runningEvent(context);
  const next = order.indexOf(from) + 1;
  editEvent(context, { order: [...order.slice(next), ...order.slice(0, next)], opinion: 0 });
}

export function skipCheck(context: ActionContext): void {
  const [uuid = ""] = runningEvent(context).order;
  passCheckOn(context, uuid);
  context.report.note(gamePhrase("Event.Passes", { who: nameOf({ uuid }) }));
}

export function endEvent(context: ActionContext): void {
  runningEvent(context);
  editEvent(context, { stage: "over" });
  context.report.note(gamePhrase("Event.Outcome.calledOff"));
}

/**
 * A procedure's one target is the companion who makes the check in its leader's place.
 * The GM may have any one check made with a defense.
 */
function checkFor(context: ActionContext, player: Fighter, { targets, choices }: Procedure): EventCheck {
  const [helper] = context.creatures(targets);
  const roller = helper ? requireCompanion(context.snapshot, player, helper) : player;
  const check = { roller, payer: player, important: requireParty(context.snapshot).system.event.important };
  return isOneOf(DEFENSES, choices?.stat) ? { ...check, defense: choices.stat } : check;
}

export function choicesForEvent(context: ActionContext, player: Fighter, procedure: Procedure): Choice[] {
  const options = DEFENSES.map((id) => ({ id, label: gamePhrase(`Attribute.${id}`) }));
  const stat = choice("stat", { options, blank: gamePhrase("Attribute.focus") });
  return [...eventCheckChoices(checkFor(context, player, procedure)), stat];
}

/** What it costs to have a companion check: nothing for one that fights, and once for any other. */
export function joiningPrice({ joined }: EventState, leader: Fighter, companion: Fighter): number {
  return isFightingFor(leader, companion) || joined.includes(companion.uuid) ? 0 : JOINING_PRICE;
}

function tally(context: ActionContext, player: Fighter, pool: "successes" | "failures", count: number): void {
  const event = runningEvent(context);
  const teams = event.teams.map((team) =>
    team.members.includes(player.uuid) ? { ...team, [pool]: team[pool] + count } : team,
  );
  editEvent(context, { teams });
  passCheckOn(context, player.uuid);
  context.report.change(gamePhrase(`Event.Adds.${pool}`, { count }));

  const verdict = verdictOn(event);
  if (!verdict) return;
  editEvent(context, { stage: "over" });
  context.report.announce(verdict);
}

export function* eventCheck(context: ActionContext, player: Fighter, procedure: Procedure): Resolving {
  const event = runningEvent(context);
  const who = nameOf(player);
  if (!event.order.includes(player.uuid)) throw new Refusal(gamePhrase("Refusal.NotInEvent", { who }));
  if (event.order[0] !== player.uuid) context.objection(gamePhrase("Refusal.NotTheirTurn", { who }));

  const check = checkFor(context, player, procedure);
  const { roller } = check;
  if (roller !== player && joiningPrice(event, player, roller) > 0) {
    payActionPoints(context, player, JOINING_PRICE);
    editEvent(context, { joined: [...event.joined, roller.uuid] });
  }

  const opinion = { label: gamePhrase("Modifier.Opinion"), value: event.opinion };
  const { success, isAutomatic } = yield* makeCheck(context, {
    id: "event",
    label: gamePhrase("Roll.EventCheck", { who: nameOf(roller) }),
    roller,
    payer: player,
    modifiers: withoutZeros([...eventModifiers(context, check, procedure), opinion]),
    against: flatDc(eventDc(context.snapshot)),
    rewardsAutomatic: true,
  });
  tally(context, player, success ? "successes" : "failures", isAutomatic ? 2 : 1);
}

/** Asks for a single event check, with a button for each character. */
export function callForCheck(context: ActionContext, procedure: Procedure): void {
  const stat = procedure.choices?.stat;
  if (stat !== "focus" && !isOneOf(DEFENSES, stat)) throw new Refusal(phrase("Refusal.Malformed"));
  const dc = numberChosen(procedure, "dc");
  const label = gamePhrase("Roll.Check", { attribute: gamePhrase(`Attribute.${stat}`) });
  context.report.note(gamePhrase("Event.Called", { check: label, dc }));
  for (const { uuid } of living(subjectsOf(context, procedure, presentMembers(context.snapshot)))) {
    context.report.offers.push({ who: uuid, label, intent: { kind: "check", actor: uuid, stat, dc } });
  }
}
