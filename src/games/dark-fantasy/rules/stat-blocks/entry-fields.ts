// The clauses that every type of item takes.

import { readFormula } from "../../../../engine/core/formula";
import { field, flag, ledBy, REPEATED, rowOf, type Field } from "../../../../engine/rules/stat-blocks/fields";
import {
  bonusTo,
  COUNT,
  formula,
  listOf,
  term,
  termOrNone,
  TEXT,
  whole,
  type Format,
} from "../../../../engine/rules/stat-blocks/values";
import { blankBoost, blankGrant, blankItemAction, blankRequirement } from "../blanks";
import { GRANT_KINDS, ITEM_ACTION_ROLLS, ITEM_ACTION_UNITS, type Boost } from "../entries";
import { STATS } from "../stats";
import { ATTRIBUTES, CONDITIONS, SAVES } from "../terms";

export const NUMBER = whole();
export const PER_CENT = whole({ min: 0, unit: / ?%$/ });
export const TEXTS = listOf(TEXT);
export const ATTRIBUTE = termOrNone(ATTRIBUTES);
export const SAVE = termOrNone(SAVES);
export const CONDITION = termOrNone(CONDITIONS);

const SCHEDULE = [field("from", NUMBER), field("every", COUNT)];

const BOOST = rowOf(blankBoost(), bonusTo(STATS) as Format<Partial<Boost>>, [
  field("dice", formula(readFormula)),
  field("when", TEXT),
  field("on", TEXTS),
  field("perLevelOf", TEXT),
  ...SCHEDULE,
]);

const GRANT = rowOf(blankGrant(), ledBy("kind", term(GRANT_KINDS)), [
  field("of", TEXTS),
  field("count", TEXT),
  field("level", NUMBER),
  flag("isAll", "all"),
  flag("isOptional", "optional"),
  field("chance", PER_CENT),
  ...SCHEDULE,
]);

const ACTION = rowOf(blankItemAction(), ledBy("name", TEXT), [
  flag("isOnOthers", "on others"),
  field("roll", termOrNone(ITEM_ACTION_ROLLS)),
  ...["from", "target", "base", "perLevel", "pointsEach"].map((path) => field(path, NUMBER)),
  ...["divisor", "hitPoints", "picks"].map((path) => field(path, COUNT)),
  ...["targetFrom", "saveFrom", "check"].map((path) => field(path, ATTRIBUTE)),
  flag("doublesEachLevel"),
  field("unit", termOrNone(ITEM_ACTION_UNITS)),
  field("save", SAVE),
  field("state", CONDITION),
  field("effect", TEXT),
  field("stats", TEXTS),
  flag("outlastsFight"),
]);

const REQUIREMENT = rowOf(blankRequirement(), ledBy("anyOf", TEXTS), [field("level", NUMBER)]);

export const ENTRY_FIELDS: Field[] = [
  field("level", COUNT),
  field("bonuses", BOOST, "bonus", REPEATED),
  field("deeds", ACTION, "action", REPEATED),
  field("grants", GRANT, "grants", REPEATED),
  field("requires", REQUIREMENT, "requires", REPEATED),
  ...["tags", "excludes", "replaces", "variants"].map((path) => field(path, TEXTS)),
  field("claimed", COUNT),
];
