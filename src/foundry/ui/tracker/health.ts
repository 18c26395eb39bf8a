// Health that is typed into a row. It is read as the sheet reads it, and written the same way.

import { valueAt } from "../../../engine/core/changes/paths";
import type { Creature } from "../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../engine/core/text";
import { requireGameOf, type GameModule, type RowControl } from "../../base/games";
import { editDocument } from "../../commands/edit";
import { requireActor } from "../../world/lookup";
import { creatureOf } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { readControl } from "../sheets/field-input";
import { creatureAt } from "./rows";

interface Points {
  value: number;
  max: number;
}

export interface PoolView extends Points {
  path: string;
  label: string;
  /** Names its input, and so what a refusal speaks of. */
  field: string;
}

/** The first goes by the vitals, since armor or a form can make those differ from what is stored. */
export function poolViews({ rules, healthPools }: GameModule, creature: Creature): PoolView[] {
  return healthPools.map(({ path, label }, place) => {
    const { value, max } = place === 0 ? rules.vitals(creature) : (valueAt(creature, path) as Points);
    const field = phrase("Tracker.PoolOf", { pool: label, who: nameOf(creature) });
    return { path, value, max, label: localize(label), field: localize(field) };
  });
}

/** So that `-5` replaces the figure, and is not added to its end. */
export function keepHealthSelected(tracker: HTMLElement): void {
  const select = (event: Event): void => {
    const control = event.target as RowControl;
    if (!control.dataset.pool) return;
    if (event.type === "mousedown") {
      // Left to itself, a press would put a caret in place of the selection.
      event.preventDefault();
      control.focus();
    }
    if (control.matches(":focus")) control.select();
  };
  for (const type of ["mousedown", "focusin", "change"]) tracker.addEventListener(type, select);
}

/** The inputs have no `name`, because after a redraw core would give the focus to the first row with that name. */
export async function editHealth(control: RowControl): Promise<void> {
  const actor = requireActor(creatureAt(control) ?? "");
  const pool = poolViews(requireGameOf(actor), creatureOf(actor)).find(
    ({ path }) => path === control.dataset.pool,
  );
  if (!pool) return;
  const name = `${pool.path}.value`;
  await editDocument(actor.uuid, { [name]: readControl(control, actor.system, pool.value, name) });
}
