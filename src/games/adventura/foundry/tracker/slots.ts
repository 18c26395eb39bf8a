import type { Creature } from "../../../../engine/core/snapshot";
import type { TrackerSlots } from "../../../../foundry/base/games";
import { templatePath } from "../../../../foundry/base/system";
import { knowsNumbersOf } from "../../../../foundry/world/identity";
import { localize, localizeOptions, signed } from "../../../../foundry/world/wording";
import { isQuickRow, roleOf } from "../../rules/fighters";
import { moraleModifier, moraleOf } from "../../rules/figures";
import { optionsOf } from "../../rules/powers/choices";
import type { Fighter } from "../../rules/shapes";
import { gamePhrase, ROLES } from "../../rules/terms";
import { editRow } from "./edits";

const INITIAL_ROWS = 5;

let blankIds: string[] = [];

/** A blank row has its id before its combatant exists, so that an edit to its second cell finds the one that the first created. */
function blankRows(combat: Combat.Implementation | null): string[] {
  const unused = blankIds.filter((id) => !combat?.combatants.has(id));
  const length = Math.max(0, INITIAL_ROWS - (combat?.combatants.size ?? 0));
  blankIds = Array.from({ length }, (_, place) => unused[place] ?? foundry.utils.randomID());
  return blankIds;
}

function rowView(creature: Creature): object {
  const fighter = creature as Fighter;
  const morale = moraleOf(fighter);
  const role = roleOf(fighter);
  return {
    initiative: fighter.combatant?.initiative,
    // A click on any other name selects its token, so that name is changed in the unfolded row.
    isNameTyped: game.user.isGM && isQuickRow(fighter),
    role,
    roles: localizeOptions(optionsOf("Role", ROLES)),
    roleName: localize(gamePhrase(`Role.${role}`)),
    owner: "owner" in fighter.system ? fighter.system.owner : "",
    morale: knowsNumbersOf({ uuid: fighter.uuid, isHidden: false }) && {
      value: morale,
      modifier: morale === null ? "" : signed(moraleModifier(morale)),
    },
    notes: game.user.isGM ? fighter.combatant?.system.adventura.notes : "",
  };
}

export const trackerSlots: TrackerSlots = {
  row: {
    lead: templatePath("adventura/tracker/lead"),
    name: templatePath("adventura/tracker/name"),
    trail: templatePath("adventura/tracker/trail"),
    details: templatePath("adventura/tracker/details"),
    notes: templatePath("adventura/tracker/notes"),
  },
  list: {
    below: templatePath("adventura/tracker/below"),
    controls: templatePath("adventura/tracker/controls"),
  },
  context: (combat) => ({ isGM: game.user.isGM, blanks: game.user.isGM ? blankRows(combat) : [] }),
  rowView,
  handle: editRow,
};
