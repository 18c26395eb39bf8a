// The fields that every game's creatures and items share.
import { LIMITS } from "../../engine/core/limits";
import { blankPart, ENDS, PART_KINDS, PERIODS, RECIPIENTS, TRIGGERS } from "../../engine/rules/parts/part";
import { COMBAT_ROLES, CREATURE_KINDS, HABITATS, SIZES } from "../../engine/rules/profile";
import { TEMPERAMENTS } from "../../engine/rules/temperaments";
import { fieldsLike, flag, oneOf, oneOrNoneOf, text, wholeNumber } from "./fields";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

export function partList() {
  const blank = blankPart();
  const special = {
    kind: oneOf(PART_KINDS, blank.kind),
    when: oneOf(TRIGGERS, blank.when),
    on: oneOf(RECIPIENTS, blank.on),
    until: oneOf(ENDS, blank.until),
    turns: wholeNumber(blank.turns, { min: 1, max: LIMITS.partTurns }),
    per: oneOf(PERIODS, blank.per),
  };
  return new ArrayField(new SchemaField(fieldsLike(blank, special)));
}

export function itemPartFields() {
  return {
    parts: partList(),
    limits: new SchemaField({ spent: wholeNumber(0, { min: 0 }), isRecharging: flag() }),
  };
}

export function creatureFields() {
  return {
    parts: partList(),
    temperament: oneOrNoneOf(TEMPERAMENTS),
    profile: new SchemaField({
      kind: oneOrNoneOf(CREATURE_KINDS),
      size: oneOrNoneOf(SIZES),
      role: oneOrNoneOf(COMBAT_ROLES),
      habitats: new ArrayField(oneOf(HABITATS, HABITATS[0])),
      threat: new NumberField({ required: true, nullable: true, min: 0, initial: null }),
    }),
    steps: new SchemaField({
      count: wholeNumber(0),
      originals: new ArrayField(
        new SchemaField({
          id: text(),
          value: new NumberField({ required: true, nullable: false, initial: 0 }),
        }),
      ),
    }),
  };
}
