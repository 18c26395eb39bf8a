import type { Creature } from "../../../../engine/snapshot";
import { knowsNumbersOf } from "../../../../foundry/documents/identity";
import type { TrackerSkin } from "../../../../foundry/games";
import { signed, word, wordOptions } from "../../../../foundry/wording";
import { moraleModifier, moraleOf } from "../../rules/figures";
import { roleOf } from "../../rules/fighters";
import { optionsOf } from "../../rules/powers/choices";
import type { Fighter } from "../../rules/shapes";
import { ROLES, tell } from "../../rules/terms";
import { editRow } from "./edits";

const ROWS_TO_BEGIN = 5;

function rowView(creature: Creature): object {
  const fighter = creature as Fighter;
  const morale = moraleOf(fighter);
  const role = roleOf(fighter);
  return {
    initiative: fighter.combatant?.initiative,
    role,
    roleName: word(tell(`Role.${role}`)),
    owner: "owner" in fighter.system ? fighter.system.owner : "",
    morale: knowsNumbersOf({ uuid: fighter.uuid, isHidden: false }) && {
      value: morale,
      modifier: morale === null ? "" : signed(moraleModifier(morale)),
    },
    notes: game.user.isGM ? fighter.combatant?.system.adventura.notes : "",
  };
}

export const trackerSkin: TrackerSkin = {
  rows: "adventura/tracker/rows",
  controls: "adventura/tracker/controls",
  context: (rowCount) => ({
    isGM: game.user.isGM,
    roles: wordOptions(optionsOf("Role", ROLES)),
    // A blank row has its id before it exists, so that its second cell finds what its first one made.
    blanks: game.user.isGM
      ? Array.from({ length: Math.max(0, ROWS_TO_BEGIN - rowCount) }, () => foundry.utils.randomID())
      : [],
  }),
  rowView,
  handle: editRow,
};
