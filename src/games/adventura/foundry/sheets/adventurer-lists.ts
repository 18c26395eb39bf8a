import { iconPath, typeIconPath } from "../../../../foundry/base/system";
import type { Row, RowList } from "../../../../foundry/ui/sheets/row";
import { localize } from "../../../../foundry/world/wording";
import { actionName, ACTIONS } from "../../rules/actions/actions";
import { isPower } from "../../rules/fighters";
import { ACTION, GEAR, POWER, WEAPON, type Fighter, type Snapshot } from "../../rules/shapes";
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
  const gear = items
    .filter((item) => item.type === GEAR)
    .map(({ uuid, name, img, system }): Row => ({
      uuid,
      name,
      img,
      figures: system.quantity === 1 ? [] : [{ value: `×${system.quantity}` }],
      isEquipped: system.equipped,
      isUnavailable: !system.equipped,
    }));
  const pinned = items
    .filter((item) => item.type === ACTION)
    .map(({ uuid, name, img }): Row => ({ uuid, name, img, action: { kind: "use", id: uuid } }));
  return [
    ...powers,
    { title: localize(gamePhrase("Sheet.Gear")), adds: GEAR, rows: gear },
    { title: localize(gamePhrase("Sheet.Pinned")), rows: pinned },
  ];
}
