import { Refusal } from "../../../engine/refusal";
import { nameOf } from "../../../engine/text";
import { payActionPoints } from "./abilities/costs";
import { companionPrice } from "./points/groups";
import { valueOf } from "./points/value";
import type { Fight, Fighter, Table } from "./shapes";
import { isIn } from "./states";
import { tell } from "./terms";

/** A player writes their own list, so only those on the party's side are believed. */
export function companionsOf(table: Table, leader: Fighter): Fighter[] {
  return leader.system.companions.flatMap(
    ({ uuid }) =>
      table.creatures.find(
        (other) => other.uuid === uuid && other.side === leader.side && other !== leader,
      ) ?? [],
  );
}

/** A companion stops fighting when it dies. */
export function isFightingFor(leader: Fighter, companion: Fighter): boolean {
  const isListed = leader.system.companions.some(
    ({ uuid, isFighting }) => isFighting && uuid === companion.uuid,
  );
  return isListed && !isIn(companion, "dead");
}

export function recruitingPrice(leader: Fighter, companion: Fighter): number {
  return companionPrice(valueOf(leader), valueOf(companion));
}

export function requireCompanion(table: Table, leader: Fighter, companion: Fighter | undefined): Fighter {
  if (!companion || !companionsOf(table, leader).includes(companion))
    throw new Refusal(tell("Refusal.NoCompanion", { who: nameOf(leader) }));
  if (isIn(companion, "dead")) throw new Refusal(tell("Refusal.Gone", { who: nameOf(companion) }));
  return companion;
}

/** Makes these the leader's fighting companions, and the rest travelling ones. */
export function setFighting(fight: Fight, leader: Fighter, fighting: readonly Fighter[]): void {
  const companions = leader.system.companions.map(({ uuid }) => ({
    uuid,
    isFighting: fighting.some((companion) => companion.uuid === uuid),
  }));
  fight.ledger.edit(leader, { system: { companions } });
}

export function recruit(fight: Fight, leader: Fighter, target: Fighter | undefined): void {
  const companion = requireCompanion(fight.snapshot, leader, target);
  const values = { who: nameOf(leader), companion: nameOf(companion) };
  const fighting = companionsOf(fight.snapshot, leader).filter((other) => isFightingFor(leader, other));
  if (fighting.includes(companion)) throw new Refusal(tell("Refusal.FightsAlready", values));
  if (fighting.length > 0) fight.objection(tell("Refusal.OneFightingCompanion", values));

  payActionPoints(fight, leader, recruitingPrice(leader, companion));
  setFighting(fight, leader, [...fighting, companion]);
  fight.report.change(tell("Change.Recruits", values));
}
