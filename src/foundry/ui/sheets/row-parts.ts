import type { Creature } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { isUsableGear } from "../../../engine/rules/parts/gear";
import { holderOf } from "../../../engine/rules/parts/holders";
import { isRecharging, limitOf, usesLeftOf, whyLimited } from "../../../engine/rules/parts/limits";
import { storedParts, type Part } from "../../../engine/rules/parts/part";
import { describePart } from "../../../engine/rules/parts/wording";
import { requireGameOf } from "../../base/games";
import { localize } from "../../world/wording";
import type { Row } from "./row";

/** Adds what an item's parts say to its row. Those that were typed into its line are worded only once it is unfolded. */
export function withItemParts(creature: Creature, row: Row): Row & { parts?: string[]; allParts?: string[] } {
  const { vocabulary } = requireGameOf(creature).rules.parts;
  const item = creature.items.find(({ uuid }) => uuid === row.uuid);
  const holder = item && holderOf(vocabulary, creature, item);
  if (!holder) return row;

  const worded = (parts: readonly Part[]): string[] =>
    parts.map((part) => localize(describePart(part, vocabulary, holder.parts)));
  const uses = limitOf(holder, "uses");
  const figures = [
    ...(uses
      ? [{ value: `${usesLeftOf(holder)}/${uses.value}`, label: localize(phrase("Parts.UsesLeft")) }]
      : []),
    ...(isRecharging(holder) ? [{ value: localize(phrase("Parts.Recharging")) }] : []),
  ];
  const isUsable = isUsableGear(holder);
  return {
    ...row,
    action: isUsable ? { kind: "use", id: item.uuid } : row.action,
    parts: worded(storedParts(item)),
    allParts: worded(holder.parts),
    figures: [...figures, ...(row.figures ?? [])],
    isUnavailable: (row.isUnavailable === true && !isUsable) || whyLimited(holder) !== null,
  };
}
