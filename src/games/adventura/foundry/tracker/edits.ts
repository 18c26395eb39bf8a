// The tracker's cells. Like a sheet's, they are edited one at a time and make no card, unless a rule follows from them.

import { clamp, readTally, readWholeNumber, type NumberRule } from "../../../../engine/core/numbers";
import type { RowControl } from "../../../../foundry/base/games";
import { editDocument } from "../../../../foundry/commands/edit";
import { submitIntent } from "../../../../foundry/commands/submit";
import { confirm } from "../../../../foundry/dialogs/confirm";
import { writable } from "../../../../foundry/world/store";
import { MORALE_RANGE, STARTING_MORALE } from "../../rules/blanks";
import { gamePhrase, statName } from "../../rules/terms";
import { optionalRules } from "../options";

type Row = Combatant.Implementation;

function readOptional(typed: string, rule: NumberRule): number | null {
  return typed.trim() ? readWholeNumber(typed, rule) : null;
}

/** An actor keeps its own Morale, and a quick row's is in the tracker. */
function moraleHolder(row: Row): { holder: { uuid: string }; path: string } {
  return row.actor
    ? { holder: row.actor, path: "system.morale" }
    : { holder: row, path: "system.adventura.morale" };
}

/** With the check for flight in play, the GM's step down is a loss, and goes through the rules. */
function checksMorale(): boolean {
  return game.user.isGM && optionalRules().enemyMorale;
}

async function editMorale(row: Row, { dataset, value }: RowControl): Promise<void> {
  const { holder, path } = moraleHolder(row);
  const now = foundry.utils.getProperty(holder, path) as number | null;
  if (dataset.does === "stepMorale" && now !== null && Number(value) < 0 && checksMorale()) {
    await submitIntent({ kind: "procedure", id: "lowerMorale", targets: [row.actor?.uuid ?? row.uuid] });
    return;
  }
  const stepped = (): number =>
    now === null ? STARTING_MORALE : clamp(now + Number(value), MORALE_RANGE.min, MORALE_RANGE.max);
  const typed = (): number | null =>
    value.trim() ? readTally(value, now, { field: gamePhrase("Field.morale"), ...MORALE_RANGE }) : null;
  const morale = dataset.does === "stepMorale" ? stepped() : typed();
  await editDocument(holder.uuid, { [path]: morale });
}

function changesFrom({ dataset, value }: RowControl): Record<string, unknown> {
  switch (dataset.does ?? "") {
    case "name":
      return { name: value.trim() };
    case "initiative":
      return { initiative: readOptional(value, { field: statName("initiative") }) };
    case "role":
    case "notes":
      return { [`system.adventura.${dataset.does}`]: value };
    default:
      return {};
  }
}

async function addRow(viewed: Combat.Implementation | null, data: object): Promise<void> {
  const combat = viewed ?? (await Combat.create({ scene: canvas.scene?.id, active: true }));
  if (combat) await writable(combat).createEmbeddedDocuments("Combatant", [data], { keepId: true });
}

/** With no encounter, the tracker shows blank rows and Round 1 again. */
async function clearAll(combat: Combat.Implementation | null): Promise<void> {
  if (combat && (await confirm(gamePhrase("Tracker.ClearAll"), gamePhrase("Tracker.ClearQuestion"))))
    await combat.delete();
}

export async function editRow(combat: Combat.Implementation | null, control: RowControl): Promise<void> {
  const { does } = control.dataset;
  const id = control.closest<HTMLElement>("[data-row]")?.dataset.row ?? foundry.utils.randomID();
  const row = combat?.combatants.get(id);
  if (does === "clearAll") await clearAll(combat);
  else if (does === "remove") await row?.delete();
  else if (!row) await addRow(combat, { _id: id, ...changesFrom(control) });
  else if (does === "hasActed")
    await combat?.changeTurn(control.checked ? "tick" : "untick", (row.actor ?? row).uuid);
  else if (does === "morale" || does === "stepMorale") await editMorale(row, control);
  else await editDocument(row.uuid, changesFrom(control));
}
