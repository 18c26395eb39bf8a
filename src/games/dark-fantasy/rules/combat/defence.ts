import { totalOf } from "../../../../engine/modifiers";
import { ask, type Option, type Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { winsDefenceTies } from "../attribute-tables";
import { ratingOf } from "../attributes";
import { baneModifiers } from "../bonuses";
import { withRetests } from "../checks/retests";
import { judge, rollD20, rollOf } from "../checks/rolls";
import { situationsOn } from "../checks/situations";
import { shieldOf } from "../encumbrance";
import { editTurn, isHelpless, isIn, turnOf } from "../fighters";
import type { Fight, Fighter, OwnItem, Table } from "../shapes";
import { tell } from "../terms";
import { actionsLeft } from "../turns/order";
import { guardsOf, type Guard } from "./guards";
import { occasionWith } from "./weapons";

const TALLIES = { parry: "parries", offParry: "offParries", block: "blocks" } as const;
const STATS_OF = {
  dodge: ["dodge", "rolls"],
  parry: ["parry", "rolls"],
  offParry: ["parry", "rolls"],
  block: ["parry", "block", "rolls"],
} as const;
const [BEST, NONE, SACRIFICE] = ["best", "none", "sacrifice"];

export interface Incoming {
  id: string;
  attacker: Fighter;
  total: number;
}

/** Null when the attack gets through. A guard is given where one was rolled. */
export type Stopped = { guard?: Guard } | null;

export function freeLeft(table: Table, fighter: Fighter, { id, free, isEndless }: Guard): number {
  const turn = turnOf(table, fighter);
  if (id === "dodge") return turn?.hasFreeDodge ? 1 : 0;
  return Math.max(isEndless ? 1 : 0, free - (turn?.[TALLIES[id]] ?? 0));
}

export function canDefend(fighter: Fighter): boolean {
  return !isHelpless(fighter) && ratingOf(fighter, "wits") > 0;
}

export function beats(defender: Fighter, defence: number, attack: number): boolean {
  return defence > attack || (defence === attack && winsDefenceTies(ratingOf(defender, "wits")));
}

function affordable(table: Table, fighter: Fighter): Guard[] {
  const turn = turnOf(table, fighter);
  return guardsOf(fighter).filter(
    (guard) => !turn || actionsLeft(turn) > 0 || freeLeft(table, fighter, guard) > 0,
  );
}

/** The best of those that are free, or of the rest if none is. */
function bestOf(table: Table, fighter: Fighter, guards: readonly Guard[]): Guard | undefined {
  const free = turnOf(table, fighter) ? guards.filter((guard) => freeLeft(table, fighter, guard) > 0) : [];
  return (free.length > 0 ? free : guards).toSorted(
    (one, other) => totalOf(other.modifiers) - totalOf(one.modifiers),
  )[0];
}

function optionFor(table: Table, fighter: Fighter, guard: Guard): Option {
  const defence = tell(`Guard.${guard.id}`);
  if (!turnOf(table, fighter)) return { id: guard.id, label: defence };
  return {
    id: guard.id,
    label: tell(freeLeft(table, fighter, guard) > 0 ? "Question.Free" : "Question.Costs", { defence }),
  };
}

function payFor(fight: Fight, fighter: Fighter, guard: Guard): void {
  const turn = turnOf(fight.snapshot, fighter);
  if (!turn) return;
  const isFree = freeLeft(fight.snapshot, fighter, guard) > 0;
  if (guard.id === "dodge")
    editTurn(fight, fighter, { hasFreeDodge: !isFree && isIn(fighter, "totalDefence") });
  else editTurn(fight, fighter, { [TALLIES[guard.id]]: turn[TALLIES[guard.id]] + 1 });
  if (isFree) return;
  editTurn(fight, fighter, { actionsSpent: turn.actionsSpent + 1 });
  fight.report.change(tell("Change.SpendsAction", { who: nameOf(fighter) }));
}

function breakOne(fight: Fight, owner: Fighter, item: OwnItem & { system: { quantity: number } }): void {
  fight.ledger.edit<OwnItem>(item, {
    system: { quantity: Math.max(0, item.system.quantity - 1), equipped: false },
  });
  fight.report.change(tell("Change.Breaks", { who: nameOf(owner), item: nameOf(owner, item) }));
}

export function* rollGuard(
  fight: Fight,
  defender: Fighter,
  guard: Guard,
  { id, attacker, total }: Incoming,
): Resolving<boolean> {
  const occasion = occasionWith(defender, guard.weapon);
  const situations = situationsOn(fight, `${id}:defence`, defender, STATS_OF[guard.id], occasion);
  const roll = {
    roller: defender,
    label: rollOf(defender, tell(`Guard.${guard.id}`)),
    modifiers: [...guard.modifiers, ...situations],
    pool: baneModifiers(defender, "defenseDice"),
  };
  const { face, isSuccess } = yield* withRetests(
    fight,
    { id: `${id}:defence`, roller: defender, opponent: attacker },
    function* (label) {
      const rolled = yield* rollD20(fight, label, roll);
      const isStopped = beats(defender, rolled.total, total);
      return judge(rolled, isStopped, isStopped ? "defended" : "failure");
    },
  );
  if (face === 20 && guard.weapon?.system.breaksOnParry) breakOne(fight, defender, guard.weapon);
  return isSuccess;
}

/** Asks the defender how they meet an ordinary hit, if they have any way to. */
export function* defend(fight: Fight, defender: Fighter, incoming: Incoming): Resolving<Stopped> {
  const table = fight.snapshot;
  if (!canDefend(defender)) return null;
  const evasion = turnOf(table, defender)?.evasion ?? null;
  if (evasion !== null && beats(defender, evasion, incoming.total)) {
    fight.report.note(tell("Note.Evades", { who: nameOf(defender), total: evasion }));
    return {};
  }

  const guards = affordable(table, defender).filter(({ id }) => evasion === null || id !== "dodge");
  const shield = shieldOf(defender);
  const options = guards.map((guard) => optionFor(table, defender, guard));
  if (shield?.system.canBeSacrificed) options.push({ id: SACRIFICE, label: tell("Question.Sacrifice") });
  if (options.length === 0) {
    fight.report.note(tell("Note.NoDefence", { who: nameOf(defender) }));
    return null;
  }

  const answer = yield* ask({
    id: `${incoming.id}:defence`,
    topic: "darkFantasyDefence",
    seat: defender.seat,
    prompt: tell("Question.Defence", { who: nameOf(defender), attacker: nameOf(incoming.attacker) }),
    options: [
      ...options,
      { id: NONE, label: tell("Question.None") },
      { id: BEST, label: tell("Question.Best") },
    ],
    fallback: BEST,
  });
  if (answer === SACRIFICE && shield) {
    breakOne(fight, defender, shield);
    return {};
  }
  const guard = answer === BEST ? bestOf(table, defender, guards) : guards.find(({ id }) => id === answer);
  if (!guard) return null;
  payFor(fight, defender, guard);
  return (yield* rollGuard(fight, defender, guard, incoming)) ? { guard } : null;
}
