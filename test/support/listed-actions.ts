import { dequal } from "dequal";
import { ActionContext } from "../../src/engine/rules/action-context";
import { requireWorded } from "./named-table";

/** What the bar would list. All of it must be worded, and listing it must change nothing. */
export function actionsOf(table, name) {
  const snapshot = { ...table.snapshot, idSeed: "" };
  const before = structuredClone(snapshot);
  const actions = table.ruleset.actions(new ActionContext(snapshot), table.get(name));
  if (!dequal(snapshot, before)) throw new Error("Listing the actions changed the snapshot.");
  requireWorded(actions);
  return actions;
}

/** By an item's name, a maneuver's id or a check's stat. */
export const listed = (table, name, wanted) =>
  actionsOf(table, name).find(({ id, label }) => id === wanted || label === wanted);

/** The last word of the refusal's key, or null. */
export const whyNot = (table, name, wanted) =>
  listed(table, name, wanted).whyNot?.key.split(".").at(-1) ?? null;

export const attacksOf = (table, name) =>
  actionsOf(table, name)
    .filter(({ isAttack }) => isAttack)
    .map(({ label }) => label);

export const isSpent = (table, name) => table.ruleset.isTurnSpent(table.snapshot, table.get(name));
