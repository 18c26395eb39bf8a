import type { Battlefield, Space, Zone } from "../../../../engine/core/map-data";
import type { Resolving } from "../../../../engine/core/resolving";
import { GM_SEAT } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import type { Area } from "../../../../engine/map/areas";
import { placed } from "../../../../engine/map/battlefield";
import { standsOn, zonesUnder } from "../../../../engine/map/ground";
import type { Step } from "../../../../engine/map/paths";
import { zonesOfFight } from "../../../../engine/rules/fight-effects";
import { createZone, endZones } from "../../../../engine/rules/zones";
import { loseFocus } from "../effects";
import { addMark, areAllies, countMarks, isPower, turnOf } from "../fighters";
import { canAct } from "../figures";
import { isDead } from "../health/bands";
import { partRulesWith } from "../parts/rules";
import { useOf, type Use } from "../powers/applying";
import { perform } from "../powers/perform";
import type { ActionContext, Fighter, Power } from "../shapes";
import { gamePhrase } from "../terms";
import { isMeantFor } from "./areas";
import { canReach } from "./threats";

const TRAP = "trap";

/** A Zone reaches a creature once a Round, however often it comes and goes. */
export function zoneMark({ uuid }: Power): string {
  return `zone:${uuid}`;
}

/** As with a Bane, the Round in which it is laid is not counted. */
export function createPowerZone(context: ActionContext, { user, power }: Use, { ground }: Area): void {
  const isTrap = power.system.area === TRAP;
  createZone(context, power.name, ground, {
    source: user.uuid,
    item: power.uuid,
    kind: isTrap ? TRAP : "zone",
    lastRound: isTrap ? null : (context.snapshot.encounter?.round ?? 0) + power.system.zoneRounds,
    isSecret: isTrap && user.seat === GM_SEAT,
  });
}

function* touch(context: ActionContext, target: Fighter, zone: Zone): Resolving {
  const snapshot = context.snapshot;
  const user = context.find(zone.system.source);
  const power = user?.items.filter(isPower).find(({ uuid }) => uuid === zone.system.item);
  const where = placed(snapshot, target);
  if (
    !user ||
    !power ||
    !(where?.map ?? snapshot.map)?.zones.includes(zone) ||
    !isMeantFor(snapshot, user, power, target)
  )
    return;
  const isTrap = zone.system.kind === TRAP;
  const isSpared = isTrap
    ? areAllies(user, target)
    : countMarks(snapshot, target, "thisRound", zoneMark(power)) > 0;
  if (isSpared) return;
  const label = context.nextLabel(`${zone.uuid}:${target.uuid}`);
  // Where no Round is counted, the label stops a Zone that pushes a creature from touching it forever.
  if (!turnOf(snapshot, target) && !label.endsWith(":0")) return;

  if (isTrap) endZones(context, [zone]);
  else addMark(context, target, "thisRound", zoneMark(power));
  if (where?.token.isHidden) context.report.caught.push(target.uuid);
  context.report.note(
    gamePhrase(isTrap ? "Map.Springs" : "Map.Touches", { who: nameOf(target), zone: nameOf(user, power) }),
  );
  yield* perform(context, useOf(user, power, {}, crossZones, `${label}:`), [target]);
}

interface ZoneCrossing {
  zone: Zone;
  step: number;
  space: Space;
}

function crossingOf(map: Battlefield, zone: Zone, steps: readonly Step[]): ZoneCrossing | undefined {
  for (const [step, { from, to }] of steps.entries()) {
    const wasIn = standsOn(map, from, zone.ground);
    if (wasIn && zone.system.kind === TRAP) return { zone, step, space: from };
    if (!wasIn && standsOn(map, to, zone.ground)) return { zone, step, space: to };
  }
  return undefined;
}

/**
 * A Zone touches whoever enters it, and a Trap any enemy that moves within it, in the order that they are met.
 * Gives the space where one of them leaves the mover unable to go on, unless it also throws the mover elsewhere.
 */
export function* crossZones(
  context: ActionContext,
  mover: Fighter,
  steps: readonly Step[],
): Resolving<Space | undefined> {
  const map = placed(context.snapshot, mover)?.map;
  if (!map) return undefined;
  const crossings = map.zones.flatMap((zone) => crossingOf(map, zone, steps) ?? []);
  const placeNow = (): unknown => placed(context.snapshot, mover)?.token.at;
  for (const { zone, space } of crossings.sort((one, other) => one.step - other.step)) {
    const [wasAble, place] = [canAct(mover), placeNow()];
    yield* touch(context, mover, zone);
    if (wasAble && !canAct(mover)) return placeNow() === place ? space : undefined;
  }
  return undefined;
}

function* touchWhereItStands(context: ActionContext, fighter: Fighter, areTraps: boolean): Resolving {
  const where = placed(context.snapshot, fighter);
  for (const zone of where ? zonesUnder(where.map, where.space) : []) {
    if ((zone.system.kind === TRAP) === areTraps && !isDead(fighter)) yield* touch(context, fighter, zone);
  }
}

export function touchAtTurnStart(context: ActionContext, fighter: Fighter): Resolving {
  return touchWhereItStands(context, fighter, false);
}

/** A Trap comes before the attack that springs it. False if it fells the attacker, or throws it out of reach. */
export function* survivesTraps(
  context: ActionContext,
  attacker: Fighter,
  inMelee: readonly Fighter[],
): Resolving<boolean> {
  const snapshot = context.snapshot;
  if (!snapshot.map?.zones.length) return true;
  const wasAble = canAct(attacker);
  const reached = inMelee.filter((target) => canReach(snapshot, attacker, target));
  yield* touchWhereItStands(context, attacker, true);
  if (wasAble && !canAct(attacker)) return false;
  return reached.every((target) => canReach(snapshot, attacker, target));
}

/** Ends the Zones that cannot last into this Round, and the Focus on them. A Trap stays until it is sprung. */
export function expireZones(context: ActionContext, round: number): void {
  const isOver = ({ system }: Zone): boolean => system.lastRound !== null && system.lastRound < round;
  const over = zonesOfFight(context.snapshot).filter(isOver);
  endZones(context, over);
  for (const { system } of over) {
    const user = context.find(system.source);
    if (user?.system.sustaining === system.item) loseFocus(context, user);
  }
}

export const partRules = partRulesWith(crossZones);
