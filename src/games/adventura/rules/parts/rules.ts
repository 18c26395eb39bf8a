import { CATALOG, type Key } from "../../../../banes-and-boons/rules/catalog/catalog";
import { leaveCounter, termsOfPart } from "../../../../banes-and-boons/rules/parts";
import type { Resolving } from "../../../../engine/core/resolving";
import { ELEMENTS, storedParts } from "../../../../engine/rules/parts/part";
import type { Landing, PartRules } from "../../../../engine/rules/parts/part-rules";
import { rollAgainst } from "../checks";
import { giveCatalogEffect } from "../effects";
import { activesOf } from "../figures";
import { dealDamage, heal } from "../health/damage";
import { forceMove, type CrossZones } from "../map/forced-moves";
import type { ActionContext, Adventura } from "../shapes";
import { DEFENSES, isOneOf } from "../terms";
import { pay } from "../turns/economy";
import { harmsTarget, holdersOf, vocabulary } from "./holders";

function* leaveEffect(context: ActionContext, landing: Landing<Adventura>): Resolving {
  const { part, source, target } = landing;
  if (part.kind !== "state") return leaveCounter(context, landing);
  if (CATALOG.has(part.state))
    yield* giveCatalogEffect(context, target, part.state as Key, { by: source, ...termsOfPart(landing) });
}

function* passesSave(context: ActionContext, { part, target, id }: Landing<Adventura>): Resolving<boolean> {
  if (!isOneOf(DEFENSES, part.save)) return false;
  return (yield* rollAgainst(context, { id: `${id}:save`, roller: target, stat: part.save }, part.dc))
    .isSuccess;
}

/** A part may push a creature into a Zone, whose own Power has parts. See `CrossZones`. */
export function partRulesWith(crossZones: CrossZones): PartRules<Adventura> {
  return {
    vocabulary,
    holdersOf,
    isIn: (fighter, key) =>
      activesOf(fighter).some(({ definition }) => definition.key === key || definition.family === key),
    isHurt: ({ system: { hp } }) => hp.value < hp.max,
    damage: (context, { part: { damageType }, source, target }, amount) =>
      dealDamage(context, target, amount, {
        source: source === target ? undefined : source,
        type: isOneOf(ELEMENTS, damageType) ? damageType : undefined,
        ignoresMitigation: true,
      }),
    heal,
    leaveEffect,
    move(context, { part, source, target }) {
      const way = part.kind === "pull" ? "near" : "away";
      return forceMove(context, target, { way, squares: part.value, source: source.uuid }, crossZones);
    },
    passesSave,
    // As drinking a potion does, unless it harms someone.
    payForGear(context, user, item) {
      pay(context, user, storedParts(item).some(harmsTarget) ? "primary" : "secondary");
    },
  };
}
