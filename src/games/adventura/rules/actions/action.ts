import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import type { Choice } from "../../../../engine/ruleset";
import { nameOf, say } from "../../../../engine/text";
import type { Strike } from "../attacks/modifiers";
import { isDead } from "../health/bands";
import { editTurn, remember, turnOf } from "../fighters";
import type { Fight, Fighter, Options, Power } from "../shapes";
import { isOneOf, tell, type Cost, type Defense } from "../terms";

/** One taking of an action. */
export interface Move {
  user: Fighter;
  targets: Fighter[];
  options: Options;
}

export interface Action {
  /** What it is listed under. */
  cost: Cost;
  /** What it costs this time, where that can differ. */
  costOf?(fight: Fight, move: Move): Cost;
  choices?(fight: Fight, move: Move): Choice[];
  resolve(fight: Fight, move: Move): Resolving<unknown> | void;
}

export const TASK = "task";

/** The one other creature that an action is aimed at. */
export function soleTarget(fight: Fight, { user, targets }: Move): Fighter {
  const [target] = targets;
  const power = fight.report.title;
  if (!target || target === user) throw new Refusal(tell("Refusal.NoTarget", { power }));
  if (targets.length > 1) throw new Refusal(tell("Refusal.OneTarget", { power, count: targets.length }));
  if (isDead(target)) throw new Refusal(tell("Refusal.Dead", { who: nameOf(target) }));
  return target;
}

/** The way that was picked, or the first if none was. */
export function wayOf<Way extends string>({ options }: Move, ways: readonly Way[]): Way {
  const way = options.choices?.way ?? ways[0];
  if (!isOneOf(ways, way)) throw new Refusal(say("Refusal.Malformed"));
  return way;
}

export function weaponFrom(holder: Fighter, weapons: readonly Power[], chosen: unknown): Power {
  const weapon = weapons.find(({ uuid }) => uuid === chosen) ?? weapons[0];
  if (!weapon) throw new Refusal(tell("Refusal.Unarmed", { who: nameOf(holder) }));
  return weapon;
}

/** The Basic Attack with which an action opens. */
export function openingStrike({ user, options }: Move, ...defenses: Defense[]): Strike {
  return { user, options, defenses, isPower: false, range: null, keywords: [], modifiers: [] };
}

/** Counts the turns in a row that a task has been kept up. Null outside an encounter, where none are counted. */
export function keepUp(fight: Fight, user: Fighter, task: string): number | null {
  const turn = turnOf(fight.snapshot, user);
  if (!turn) return null;
  const taskRounds = turn.task === task ? turn.taskRounds + 1 : 1;
  editTurn(fight, user, { task, taskRounds });
  remember(fight, user, "thisTurn", TASK);
  return taskRounds;
}

/** Spends a Round on a long task, and says whether that finishes it. */
export function workAt(fight: Fight, user: Fighter, task: string, needed: number): boolean {
  const done = keepUp(fight, user, task) ?? needed;
  fight.report.note(tell("Note.Progress", { done, needed }));
  if (done >= needed && turnOf(fight.snapshot, user)) editTurn(fight, user, { task: "", taskRounds: 0 });
  return done >= needed;
}
