import { heroPhrase } from "../../../../engine/rules/party/heroes";
import { iconPath, typeIconPath } from "../../../../foundry/base/system";
import { inventoryRow } from "../../../../foundry/ui/sheets/inventory";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import type { Row, RowList } from "../../../../foundry/ui/sheets/row";
import { localize } from "../../../../foundry/world/wording";
import { actionName, ACTIONS } from "../../rules/actions/actions";
import { isPower } from "../../rules/fighters";
import { isThing } from "../../rules/party-rules";
import { ACTION, GEAR, POWER, WEAPON, type Fighter, type Gear, type Snapshot } from "../../rules/shapes";
import { COSTS, gamePhrase, RULESET_ID } from "../../rules/terms";
import { powerRow } from "./power-view";

function actionIcon(id: string): string {
  return id === "move"
    ? typeIconPath(`${RULESET_ID}-move`)
    : iconPath(`${RULESET_ID}/actions/${id.toLowerCase()}`);
}

function actionRow(id: string): Row {
  return {
    name: localize(actionName(id)),
    img: actionIcon(id),
    action: { kind: "maneuver", id },
    text: localize(gamePhrase(`Action.${id}.Text`)),
  };
}

function byName(rows: Row[]): Row[] {
  return rows.toSorted((one, other) => one.name.localeCompare(other.name, game.i18n.lang));
}

/** The actions that everyone has, in a list for each cost. */
export function actionLists(): RowList[] {
  return COSTS.map((cost) => ({
    title: localize(gamePhrase(`Cost.${cost}`)),
    rows: byName([...ACTIONS].filter(([, action]) => action.cost === cost).map(([id]) => actionRow(id))),
    isTiled: true,
  }));
}

/** The same actions in one list, for a stat block. */
export function foldedActions(): RowList {
  const rows = byName([...ACTIONS.keys()].map(actionRow));
  return { title: localize(gamePhrase("Tab.actions")), rows, isTiled: true, isFolded: true };
}

function gearRow({ uuid, name, img, system }: Gear): Row {
  return { uuid, name, img, isEquipped: system.equipped, isUnavailable: !system.equipped };
}

/** A stat block has listed its weapons already. */
export function inventoryLists(snapshot: Snapshot, fighter: Fighter, pieces: Pieces): RowList[] {
  const things = fighter.items.filter(isThing);
  const weapons = (pieces.isStatBlock ? [] : things.filter(isPower)).map((weapon) =>
    inventoryRow(pieces, fighter, weapon, powerRow(snapshot, fighter, weapon)),
  );
  const gear = things
    .filter((item) => item.type === GEAR)
    .map((item) => inventoryRow(pieces, fighter, item, gearRow(item)));
  return [
    { title: localize(gamePhrase(`Sheet.List.${WEAPON}`)), rows: weapons },
    { title: localize(gamePhrase("Sheet.Gear")), adds: GEAR, rows: gear },
  ];
}

export function itemLists(snapshot: Snapshot, fighter: Fighter): RowList[] {
  const { items } = fighter;
  const powers = [WEAPON, POWER].map((type) => ({
    title: localize(gamePhrase(`Sheet.List.${type}`)),
    adds: type,
    rows: items
      .filter(isPower)
      .filter((item) => item.type === type)
      .map((power) => powerRow(snapshot, fighter, power)),
  }));
  const traits = items.filter((item): item is Gear => item.type === GEAR && !isThing(item));
  const pinned = items
    .filter((item) => item.type === ACTION)
    .map(({ uuid, name, img }): Row => ({ uuid, name, img, action: { kind: "use", id: uuid } }));
  return [
    ...powers,
    { title: localize(heroPhrase("Inventory.Traits")), rows: traits.map(gearRow) },
    { title: localize(gamePhrase("Sheet.Pinned")), rows: pinned },
  ];
}
