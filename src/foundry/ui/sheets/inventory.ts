// A creature's purse and things, which every game's sheet shows alike.

import { valueAt } from "../../../engine/core/changes/paths";
import type { Entry } from "../../../engine/core/entry";
import { Queue } from "../../../engine/core/queue";
import type { Creature } from "../../../engine/core/snapshot";
import { isUsableGear } from "../../../engine/rules/parts/gear";
import { holderOf } from "../../../engine/rules/parts/holders";
import { heroPhrase } from "../../../engine/rules/party/heroes";
import { quantityOf } from "../../../engine/rules/party/things";
import { requireGameOf } from "../../base/games";
import { editDocument } from "../../commands/edit";
import { withErrorNotice } from "../../world/notices";
import { worldStore } from "../../world/store";
import { localize } from "../../world/wording";
import { uuidAt } from "./group-sheet";
import type { Block, Pieces } from "./pieces";
import type { Row, RowFigure } from "./row";

/** Each press of a stepper must see what the last one wrote. */
const presses = new Queue();

/** A stat block shows its coins in words, and nothing for an empty purse. */
export function purseBlock(pieces: Pieces, creature: Creature): Block {
  const { coins } = requireGameOf(creature).rules.party;
  const boxes = coins.map((coin) => {
    const name = coins.length > 1 ? `system.coins.${coin.id}` : "system.coins";
    return { coin, name, label: localize(coin.label), value: valueAt(creature, name) as number };
  });
  const held = boxes.filter(({ value }) => value > 0).map(({ coin, value }) => coin.counted(value));
  if (pieces.isStatBlock && held.length === 0) return "";
  return pieces.template("sheets/purse", { boxes, inWords: localize(held), hasCoin: held.length > 0 });
}

export function quantityFigures(item: Entry): RowFigure[] {
  return quantityOf(item) === 1 ? [] : [{ value: `×${quantityOf(item)}` }];
}

/** A game's row for a thing, with a button to use it and, in edit mode, a stepper for its quantity. */
export function inventoryRow(pieces: Pieces, owner: Creature, item: Entry, row: Row): Row {
  const { vocabulary } = requireGameOf(owner).rules.parts;
  const hasUse = row.action?.kind === "use" || isUsableGear(holderOf(vocabulary, owner, item));
  if (!pieces.isEditing) {
    const use = hasUse ? [{ action: "use", label: localize(heroPhrase("Inventory.Use")) }] : [];
    return { ...row, figures: quantityFigures(item), buttons: [...(row.buttons ?? []), ...use] };
  }
  return { ...row, figures: [], level: { value: `×${quantityOf(item)}`, label: "", action: "stepQuantity" } };
}

/** A sheet action. The last one is deleted with its own button, which asks first. */
export async function stepQuantity(_event: MouseEvent, button: HTMLButtonElement): Promise<void> {
  const uuid = uuidAt(button);
  const press = async (): Promise<void> => {
    const held = valueAt(worldStore.read(uuid) ?? {}, "system.quantity");
    if (typeof held !== "number") return;
    const quantity = held + Number(button.value);
    if (quantity > 0) await editDocument(uuid, { "system.quantity": quantity });
  };
  await withErrorNotice(() => presses.add(press));
}
