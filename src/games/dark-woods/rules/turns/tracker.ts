import type { TrackerGroup, TrackerRow } from "../../../../engine/ruleset";
import { isUnderWay } from "../../../../engine/snapshot";
import type { Fighter, Table } from "../shapes";
import { isGone } from "../states";
import { tell } from "../terms";
import { fightersAt, isWaiting, occupiedSeats } from "./seats";
import { isActive, turnStateOf, whyCannot } from "./turn-state";

function actionsLeft(table: Table, fighter: Fighter): TrackerRow["actions"] {
  if (!isUnderWay(table) || isGone(fighter)) return [];
  const kinds = isActive(table, fighter)
    ? (["move", "standard", "free", "reaction"] as const)
    : (["reaction"] as const);
  return kinds.map((kind) => ({ label: tell(`Action.${kind}`), isLeft: !whyCannot(table, fighter, kind) }));
}

export function trackerOf(table: Table): TrackerGroup[] {
  return occupiedSeats(table).map(({ id, label }) => {
    const isCurrent = isUnderWay(table) && id === table.encounter?.system.darkWoods.seat;
    const rows = fightersAt(table, id).map((fighter) => ({
      who: fighter.uuid,
      actions: actionsLeft(table, fighter),
      canBePicked: isCurrent && isWaiting(table, fighter),
      isDone:
        isGone(fighter) ||
        (isCurrent && !isActive(table, fighter) && turnStateOf(table, fighter)?.hasActed === true),
    }));
    return { label, isCurrent, rows };
  });
}
