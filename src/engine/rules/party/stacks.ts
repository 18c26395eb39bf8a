import { copyOf } from "../../core/changes/paths";
import type { Entry } from "../../core/entry";
import type { Creature } from "../../core/snapshot";
import type { ActionContext } from "../action-context";
import { quantityOf } from "./things";

/** Spent uses are counted on an item, so the rest of its stack becomes another item before one is spent. */
export function setRestApart(
  context: ActionContext,
  owner: Creature,
  stack: Entry<{ quantity: number }>,
): void {
  const quantity = quantityOf(stack);
  if (quantity < 2) return;
  const rest = copyOf(stack);
  rest.system.quantity = quantity - 1;
  context.ledger.edit(stack, { system: { quantity: 1 } });
  context.ledger.create(owner, "Item", rest);
}
