import { withoutZeros } from "../../../../engine/modifiers";
import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import type { Choice } from "../../../../engine/ruleset";
import { nameOf, say, type Phrase } from "../../../../engine/text";
import { choice } from "../abilities/choices";
import { payActionPoints } from "../abilities/costs";
import { flatDc, makeCheck } from "../checks";
import { isFightingFor, requireCompanion } from "../companions";
import { eventCheckChoices, eventModifiers, suggestedDc, type EventCheck } from "../event-checks";
import type { Fight, Fighter, Table } from "../shapes";
import { DEFENSES, isOneOf, tell } from "../terms";
import {
  inPlay,
  living,
  numberChosen,
  partyBudget,
  requireParty,
  subjectsOf,
  type Procedure,
} from "./roster";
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
  if (!other) return tell(`Event.Outcome.${outcome}`);
  const winners = outcome === "success" ? decided : other;
  return tell("Event.Outcome.contest", { winners: winners.members.map((uuid) => nameOf({ uuid })) });
}

export function eventDc(table: Table): number {
  const { dc, difficulty } = requireParty(table).system.event;
  return dc ?? suggestedDc(partyBudget(table), difficulty);
}

/** The teams that an event would start with. */
export function teamsFor(table: Table): Team[] {
  const { rivals } = requireParty(table).system.event;
  const players = living(inPlay(table)).map(({ uuid }) => uuid);
  return [false, true]
    .map((isRival) => players.filter((uuid) => rivals.includes(uuid) === isRival))
    .filter((members) => members.length > 0)
    .map((members) => ({ members, successes: 0, failures: 0 }));
}

function editEvent(fight: Fight, event: Partial<EventState>): void {
  fight.ledger.edit(requireParty(fight.snapshot), { system: { event } });
}

function runningEvent(fight: Fight): EventState {
  const { event } = requireParty(fight.snapshot).system;
  if (event.stage !== "running") throw new Refusal(tell("Refusal.NoEvent"));
  if (event.title) fight.report.title = event.title;
  return event;
}

export function startEvent(fight: Fight): void {
  const table = fight.snapshot;
  if (requireParty(table).system.event.stage === "running") throw new Refusal(tell("Refusal.EventRunning"));
  const order = living(inPlay(table)).map(({ uuid }) => uuid);
  if (order.length === 0) throw new Refusal(tell("Refusal.NoMembers"));
  editEvent(fight, { stage: "running", teams: teamsFor(table), order, joined: [], opinion: 0 });

  const { important } = runningEvent(fight);
  fight.report.note(tell("Event.Begins", { dc: eventDc(table) }));
  if (important.length > 0) fight.report.note(tell("Event.Matters", { expertise: important }));
}

function passCheckOn(fight: Fight, from: string): void {
  const { order } = runningEvent(fight);
  const next = order.indexOf(from) + 1;
  editEvent(fight, { order: [...order.slice(next), ...order.slice(0, next)], opinion: 0 });
}

export function skipCheck(fight: Fight): void {
  const [uuid = ""] = runningEvent(fight).order;
  passCheckOn(fight, uuid);
  fight.report.note(tell("Event.Passes", { who: nameOf({ uuid }) }));
}

export function endEvent(fight: Fight): void {
  runningEvent(fight);
  editEvent(fight, { stage: "over" });
  fight.report.note(tell("Event.Outcome.calledOff"));
}

/**
 * A procedure's one target is the companion who makes the check in its leader's place.
 * The GM may have any one check made with a defense.
 */
function checkFor(fight: Fight, player: Fighter, { targets, choices }: Procedure): EventCheck {
  const [helper] = fight.creatures(targets);
  const roller = helper ? requireCompanion(fight.snapshot, player, helper) : player;
  const check = { roller, payer: player, important: requireParty(fight.snapshot).system.event.important };
  return isOneOf(DEFENSES, choices?.stat) ? { ...check, defense: choices.stat } : check;
}

export function choicesForEvent(fight: Fight, player: Fighter, procedure: Procedure): Choice[] {
  const options = DEFENSES.map((id) => ({ id, label: tell(`Attribute.${id}`) }));
  const stat = choice("stat", { options, blank: tell("Attribute.focus") });
  return [...eventCheckChoices(checkFor(fight, player, procedure)), stat];
}

/** What it costs to have a companion check: nothing for one that fights, and once for any other. */
export function joiningPrice({ joined }: EventState, leader: Fighter, companion: Fighter): number {
  return isFightingFor(leader, companion) || joined.includes(companion.uuid) ? 0 : JOINING_PRICE;
}

function tally(fight: Fight, player: Fighter, pool: "successes" | "failures", count: number): void {
  const event = runningEvent(fight);
  const teams = event.teams.map((team) =>
    team.members.includes(player.uuid) ? { ...team, [pool]: team[pool] + count } : team,
  );
  editEvent(fight, { teams });
  passCheckOn(fight, player.uuid);
  fight.report.change(tell(`Event.Adds.${pool}`, { count }));

  const verdict = verdictOn(event);
  if (!verdict) return;
  editEvent(fight, { stage: "over" });
  fight.report.announce(verdict);
}

export function* eventCheck(fight: Fight, player: Fighter, procedure: Procedure): Resolving {
  const event = runningEvent(fight);
  const who = nameOf(player);
  if (!event.order.includes(player.uuid)) throw new Refusal(tell("Refusal.NotInEvent", { who }));
  if (event.order[0] !== player.uuid) fight.objection(tell("Refusal.NotTheirTurn", { who }));

  const check = checkFor(fight, player, procedure);
  const { roller } = check;
  if (roller !== player && joiningPrice(event, player, roller) > 0) {
    payActionPoints(fight, player, JOINING_PRICE);
    editEvent(fight, { joined: [...event.joined, roller.uuid] });
  }

  const opinion = { label: tell("Modifier.Opinion"), value: event.opinion };
  const { success, isAutomatic } = yield* makeCheck(fight, {
    id: "event",
    label: tell("Roll.EventCheck", { who: nameOf(roller) }),
    roller,
    payer: player,
    modifiers: withoutZeros([...eventModifiers(fight, check, procedure), opinion]),
    against: flatDc(eventDc(fight.snapshot)),
    rewardsAutomatic: true,
  });
  tally(fight, player, success ? "successes" : "failures", isAutomatic ? 2 : 1);
}

/** Asks for a single event check, with a button for each character. */
export function callForCheck(fight: Fight, procedure: Procedure): void {
  const stat = procedure.choices?.stat;
  if (stat !== "focus" && !isOneOf(DEFENSES, stat)) throw new Refusal(say("Refusal.Malformed"));
  const dc = numberChosen(procedure, "dc");
  const label = tell("Roll.Check", { attribute: tell(`Attribute.${stat}`) });
  fight.report.note(tell("Event.Called", { check: label, dc }));
  for (const { uuid } of living(subjectsOf(fight, procedure, inPlay(fight.snapshot)))) {
    fight.report.offers.push({ who: uuid, label, intent: { kind: "check", actor: uuid, stat, dc } });
  }
}
