// Using an item that has no use by its game's own rules, such as a potion: all that it does is in its parts.
import type { Entry } from "../../core/entry";
import { readFormula } from "../../core/formula";
import type { IntentOf } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Resolving } from "../../core/resolving";
import type { Creature, Shapes } from "../../core/snapshot";
import { phrase } from "../../core/text";
import { areaAround, areaOrigin, roundArea, type Area } from "../../map/areas";
import { placed, tokenPair } from "../../map/battlefield";
import { distanceTo, inSpaces, inUnits, snap } from "../../map/measuring";
import { whyNotAimed, whyOutOfReach } from "../../map/reach";
import type { Battlefield } from "../../core/map-data";
import type { ActionContext } from "../action-context";
import type { ListedAction } from "../actions";
import { amountOf } from "../listing";
import { caughtBy } from "../map-rules";
import { refusalOf, unlessRefused } from "../rehearsal";
import { holderOf, type PartHolder } from "./holders";
import { limitOf, requireWithinLimits, spendLimits, usesLeftOf } from "./limits";
import { isOnUse, needsTarget, onlyHeals } from "./part";
import type { PartRules } from "./part-rules";
import { afterUse } from "./triggers";
import type { Vocabulary } from "./vocabulary";

export type Gear = PartHolder & { item: Entry };

export function isUsableGear(holder: PartHolder | undefined): holder is Gear {
  return holder?.usage === "gear" && holder.parts.some(isOnUse);
}

export function usableGearOf(vocabulary: Vocabulary, user: Creature): Gear[] {
  return user.items.map((item) => holderOf(vocabulary, user, item)).filter(isUsableGear);
}

/** In spaces. With no range of its own, it reaches those beside its user. */
export function rangeOfGear(gear: Gear, map: Battlefield): number {
  const length = (limitOf(gear, "range") ?? limitOf(gear, "area"))?.value ?? 0;
  return Math.max(1, Math.floor(inSpaces(map, length)));
}

/** With no range, an area spreads from its user, whom it spares unless it only heals. */
export function areaOfGear(
  { unit }: Vocabulary,
  context: ActionContext,
  gear: Gear,
  aim: IntentOf<"use">["aim"],
): Area | null {
  const [burst, range] = [limitOf(gear, "area"), limitOf(gear, "range")];
  const where = placed(context.snapshot, gear.owner);
  if (!burst || !where) return null;
  const { map, space } = where;
  const radius = Math.floor(inSpaces(map, burst.value));
  const among = (area: Area, isCaught: (uuid: string) => boolean): Area => ({
    ...area,
    caught: area.caught.filter((uuid) => context.find(uuid) && isCaught(uuid)),
  });
  if (!range)
    return among(areaAround(map, space, radius), (uuid) => uuid !== gear.owner.uuid || onlyHeals(gear.parts));
  if (aim?.scene !== map.uuid) return null;

  const point = snap(map, aim);
  const away = inUnits(map, distanceTo(map, space, point));
  const area = among(roundArea(map, areaOrigin(point, space, radius)), () => true);
  return { ...area, fault: whyNotAimed(where, point, { away, most: range.value }, unit) };
}

function targetsOf<S extends Shapes>(
  { vocabulary }: PartRules<S>,
  context: ActionContext<S>,
  gear: Gear,
  { actor, targets: named, aim }: IntentOf<"use">,
): Creature<S>[] {
  if (!needsTarget(gear.parts)) return [];
  const area = named.length === 0 || aim ? areaOfGear(vocabulary, context, gear, aim) : null;
  if (area) return caughtBy(context, area, named);
  if (named.length === 0 && !onlyHeals(gear.parts)) throw new Refusal(phrase("Refusal.NoTokens"));

  const targets = context.creatures(named.length > 0 ? named : [actor]);
  const burst = limitOf(gear, "area");
  if (targets.length > 1 && !burst)
    context.objection(phrase("Parts.Refusal.OneTarget", { item: gear.item.name }));
  for (const target of targets) {
    const pair = target.uuid !== actor && tokenPair(context.snapshot, gear.owner, target);
    if (!pair) continue;
    const beyond = burst && limitOf(gear, "range") ? inSpaces(pair.map, burst.value) : 0;
    const reach = { spaces: rangeOfGear(gear, pair.map) + beyond, passage: "shot" } as const;
    const reason = whyOutOfReach(pair, target, reach, vocabulary.unit);
    if (reason) context.objection(reason);
  }
  return targets;
}

function* payFor<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  { owner, item }: Gear,
): Resolving {
  const user = context.creature(owner.uuid);
  requireWithinLimits(rules, context, { user, item });
  yield* rules.payForGear?.(context, user, item) ?? [];
}

export function* useGear<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  gear: Gear,
  intent: IntentOf<"use">,
): Resolving {
  const user = context.creature(intent.actor);
  context.report.setItem(user, gear.item);
  yield* payFor(rules, context, gear);
  const use = { user, item: gear.item, targets: targetsOf(rules, context, gear, intent) };
  requireWithinLimits(rules, context, use);
  yield* afterUse(rules, context, use);
  spendLimits(context, gear);
}

export function listedGear<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  gear: Gear,
): ListedAction {
  const { uuid, name, img } = gear.item;
  const dice = gear.parts.find((part) => isOnUse(part) && part.dice)?.dice;
  const isAround = areaOfGear(rules.vocabulary, context, gear, undefined) !== null;
  return {
    kind: "use",
    id: uuid,
    label: name,
    img,
    group: phrase("Parts.Usable"),
    isAttack: false,
    targets: needsTarget(gear.parts) && !isAround ? "anyone" : "none",
    amount: dice && unlessRefused(() => amountOf(readFormula(dice)).text),
    usesLeft: usesLeftOf(gear),
    whyNot: refusalOf(context, (trial) => payFor(rules, trial, gear)),
  };
}
