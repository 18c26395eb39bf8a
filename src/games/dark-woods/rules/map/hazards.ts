import { readFormula } from "../../../../engine/core/formula";
import type { Zone } from "../../../../engine/core/map-data";
import type { Resolving } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { standsOn, zonesUnder } from "../../../../engine/map/ground";
import type { Step } from "../../../../engine/map/paths";
import { createZone } from "../../../../engine/rules/zones";
import { useOf, type Use } from "../abilities/use-of";
import { rollDamage } from "../attacks/damage";
import { dealAndIgnite } from "../attacks/oil";
import { rollPlainDamage } from "../attacks/plain-damage";
import { dealDamage } from "../hit-points";
import type { Keywords } from "../keywords/keywords";
import { ABILITY, type Ability, type ActionContext, type Fighter } from "../shapes";
import { isGone } from "../states";
import { gamePhrase } from "../terms";
import { editTurn, turnOf } from "../turns/turn-state";
import { areaOf } from "./areas";
import { placeOf } from "./reach";

// What an ability leaves on the ground. It stays until the encounter ends.

const FIRE_DAMAGE = "2d6";

export function isSlowing({ system }: Zone): boolean {
  return system.kind === "thorns" || system.kind === "difficult";
}

export function leavesHazard({ strip, traits }: Keywords): boolean {
  return strip !== undefined || traits.includes("slowsGround");
}

/** True if the use left something. */
export function layHazard(context: ActionContext, use: Use): boolean {
  const { user, ability, keywords } = use;
  const kind = keywords.strip?.kind ?? "difficult";
  const area = leavesHazard(keywords) && areaOf(context, use);
  if (!area) return false;
  createZone(context, ability.name, area.ground, {
    source: user.uuid,
    item: ability.uuid,
    kind,
    lastRound: null,
    isSecret: false,
  });
  return true;
}

function makerOf(context: ActionContext, { system }: Zone): { user: Fighter; ability: Ability } | undefined {
  const user = context.find(system.source);
  const ability = user?.items.find(({ uuid }) => uuid === system.item);
  return user && ability?.type === ABILITY ? { user, ability } : undefined;
}

function* dealThornDamage(context: ActionContext, target: Fighter, zone: Zone): Resolving {
  const maker = makerOf(context, zone);
  if (!maker) return;
  context.report.note(gamePhrase("Map.Enters", { who: nameOf(target), zone: nameOf(maker.user, zone) }));
  const attack = {
    use: useOf(maker.user, maker.ability),
    target,
    range: "ranged",
    defense: "agility",
  } as const;
  dealDamage(context, target, (yield* rollDamage(context, attack, `${zone.uuid}:${target.uuid}`, 0)) ?? 0);
}

function* dealFireDamage(context: ActionContext, target: Fighter, zone: Zone): Resolving {
  const formula = readFormula(makerOf(context, zone)?.ability.system.roll || FIRE_DAMAGE);
  const label = nameOf({ uuid: zone.system.source }, zone);
  const damage = yield* rollPlainDamage(context, formula, { id: `${zone.uuid}:${target.uuid}`, label });
  yield* dealAndIgnite(context, target, damage, "fire");
}

/** Fire waits for the end of the turn in which it is touched. Outside an encounter there is none to wait for. */
function* touchFire(context: ActionContext, fighter: Fighter, zone: Zone): Resolving {
  const turn = turnOf(context.snapshot, fighter);
  if (!turn) return yield* dealFireDamage(context, fighter, zone);
  if (!isActive(context.snapshot, fighter) || turn.usedThisTurn.includes(zone.uuid)) return;
  editTurn(context, fighter, { usedThisTurn: [...turn.usedThisTurn, zone.uuid] });
  context.report.note(gamePhrase("Map.TouchesFire", { who: nameOf(fighter) }));
}

/** Each hazard counts once in a move. */
export function* crossHazards(context: ActionContext, fighter: Fighter, steps: readonly Step[]): Resolving {
  const map = placeOf(context.snapshot, fighter)?.map;
  if (!map || isGone(fighter)) return;
  for (const zone of map.zones) {
    const isIn =
      (end: "from" | "to") =>
      (step: Step): boolean =>
        standsOn(map, step[end], zone.ground);
    const [isLeft, isEntered] = [isIn("from"), isIn("to")];
    if (zone.system.kind === "thorns" && steps.some((step) => isEntered(step) && !isLeft(step)))
      yield* dealThornDamage(context, fighter, zone);
    if (zone.system.kind === "fire" && steps.some((step) => isEntered(step) || isLeft(step)))
      yield* touchFire(context, fighter, zone);
  }
}

export function* burnAtTurnEnd(context: ActionContext, fighter: Fighter): Resolving {
  const where = placeOf(context.snapshot, fighter);
  if (!where || isGone(fighter)) return;
  const touched = turnOf(context.snapshot, fighter)?.usedThisTurn ?? [];
  const underfoot = zonesUnder(where.map, where.space);
  for (const zone of where.map.zones) {
    if (zone.system.kind === "fire" && (underfoot.includes(zone) || touched.includes(zone.uuid)))
      yield* dealFireDamage(context, fighter, zone);
  }
}
