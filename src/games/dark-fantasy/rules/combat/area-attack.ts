// An attack on an area makes no roll to hit. Each creature in it saves or dodges, for half.

import { endOn } from "../../../../banes-and-boons/rules/time";
import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { tokenPair } from "../../../../engine/map/battlefield";
import { whyOutOfReach } from "../../../../engine/map/reach";
import { caughtBy } from "../../../../engine/rules/map-rules";
import { rollSave } from "../checks/saves";
import { areaOf } from "../map/areas";
import { rangeOf } from "../map/movement";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { landBlow, landHit, runAttackParts, useUpBoosts } from "./attack";
import { canDefend, rollGuard } from "./defence";
import { guardsOf } from "./guards";
import { areaSpaces, isBurstAtRange } from "./reach";
import type { Strike } from "./strike";

/** A creature that was picked by hand must be somewhere that the area could fall. */
function requireInRange(context: ActionContext, { attacker, weapon }: Strike, target: Fighter): void {
  const pair = tokenPair(context.snapshot, attacker, target);
  if (!pair) return;
  const radius = isBurstAtRange(weapon) ? areaSpaces(pair.map, weapon) : 0;
  const spaces = rangeOf(attacker, weapon, pair.map) + radius;
  const reason = whyOutOfReach(pair, target, { spaces, passage: "shot" }, "ft");
  if (reason) context.objection(reason);
}

/** An empty area is allowed, since a refusal would reveal that nobody is hidden there. */
export function creaturesInArea(context: ActionContext, strike: Strike, intent: IntentOf<"use">): Fighter[] {
  const { attacker, weapon } = strike;
  const { targets, aim } = intent;
  const area = targets.length === 0 || aim ? areaOf(context, attacker, weapon, aim) : null;
  if (area) return caughtBy(context, area, targets);

  const picked = context.creatures(targets).filter((other) => other !== attacker || isBurstAtRange(weapon));
  if (picked.length === 0) throw new Refusal(gamePhrase("Refusal.NeedsTarget"));
  for (const target of picked) requireInRange(context, strike, target);
  return picked;
}

/** This dodge costs no action, as a save costs none. */
function* escapes(context: ActionContext, { attacker, weapon }: Strike, roller: Fighter): Resolving<boolean> {
  const { save, target } = weapon.system.area;
  const id = `${roller.uuid}:area`;
  if (save) return (yield* rollSave(context, save, { id, roller, target, isCalledFor: true })).isSuccess;
  const dodge = canDefend(roller) ? guardsOf(roller).find((guard) => guard.id === "dodge") : undefined;
  return dodge !== undefined && (yield* rollGuard(context, roller, dodge, { id, attacker, total: target }));
}

/** Its cost has been paid. Whoever takes half is spared the rest of what a hit does. */
export function* attackArea(
  context: ActionContext,
  strike: Strike,
  targets: readonly Fighter[],
  extraDamage: string | undefined,
): Resolving {
  for (const target of targets) {
    context.report.heading(target);
    const isHalved = yield* escapes(context, strike, target);
    const hit = { id: target.uuid, attackTotal: 0, margin: 0, isCritical: false, isHalved, extraDamage };
    context.report.attacks.push({ target: target.uuid, isHit: !isHalved });
    yield* isHalved ? landBlow(context, strike, target, hit) : landHit(context, strike, target, hit);
    yield* runAttackParts(context, strike, target, isHalved ? "miss" : "hit");
  }
  endOn(context, strike.attacker, "endsOnAttack");
  useUpBoosts(context, strike);
}
