// The mark on whatever the book gives no price for, and on each total that leaves such a thing out.
import type { Text } from "../../../engine/core/text";
import { storedParts } from "../../../engine/rules/parts/part";
import { describePart } from "../../../engine/rules/parts/wording";
import type { RowBadge } from "../../../foundry/ui/sheets/row";
import { localize } from "../../../foundry/world/wording";
import type { Body } from "../rules/attributes";
import { vocabulary } from "../rules/parts/holders";
import { unpricedClausesOf, unpricedItemsOf, unpricedItemsOfForm } from "../rules/points/unpriced";
import type { DarkWoodsItem, Form } from "../rules/shapes";
import { gamePhrase } from "../rules/terms";

function badgeFor(key: "Item" | "Total", things: readonly Text[]): RowBadge | undefined {
  if (things.length === 0) return undefined;
  const hint = gamePhrase(`Unpriced.${key}`, { things: things.map((thing) => localize(thing)).join("; ") });
  return { label: localize(gamePhrase("Unpriced.Label")), hint: localize(hint) };
}

function partsAddedTo(holder: { system: object }): Text[] {
  return storedParts(holder).map((part) => describePart(part, vocabulary));
}

export function unpricedNote(item: DarkWoodsItem): RowBadge | undefined {
  return badgeFor("Item", [...unpricedClausesOf(item), ...partsAddedTo(item)]);
}

function unpricedOf(body: Body): Text[] {
  return [...unpricedItemsOf(body).map(({ name }) => name), ...partsAddedTo(body)];
}

export function unpricedInTotal(body: Body): RowBadge | undefined {
  return badgeFor("Total", unpricedOf(body));
}

export function unpricedInGroup(bodies: readonly Body[]): RowBadge | undefined {
  return badgeFor("Total", [...new Set(bodies.flatMap(unpricedOf).map((thing) => localize(thing)))]);
}

export function unpricedInForm(body: Body, form: Form): RowBadge | undefined {
  return badgeFor(
    "Total",
    unpricedItemsOfForm(body, form).map(({ name }) => name),
  );
}
