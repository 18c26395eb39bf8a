import { LIMITS } from "../../engine/core/limits";
import { TimedEffectModel } from "../../foundry/world/effect-model";
import {
  fieldsLike,
  flag,
  oneOf,
  optionalNumber,
  text,
  textList,
  wholeNumber,
} from "../../foundry/world/fields";
import { partList } from "../../foundry/world/part-fields";
import { NO_FIGURES } from "../rules/in-force";
import { FIGURES, KINDS, STATS, TRACKS, TRAITS } from "../rules/shapes";

const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

export function roundsField(initial: number | null = null) {
  return optionalNumber({ min: 1, max: LIMITS.rounds }, initial);
}

export function scaledBonusList() {
  return new ArrayField(
    new SchemaField({
      stat: oneOf(STATS, "attack"),
      value: wholeNumber(1),
      per: oneOf([...FIGURES, "ownPower"], ""),
    }),
  );
}

function definitionFields(): DataSchema {
  return {
    key: new StringField({ required: true, blank: false, initial: () => foundry.utils.randomID() }),
    kind: oneOf(KINDS, "bane"),
    track: oneOf(TRACKS, ""),
    family: text(),
    opposite: text(),
    implies: textList(),
    baseModifier: optionalNumber({ min: 0 }),
    bonuses: scaledBonusList(),
    traits: new ArrayField(oneOf(TRAITS, "noAcas")),
  };
}

export class BaneOrBoonModel extends foundry.abstract.TypeDataModel<DataSchema, Item.Implementation> {
  static override defineSchema(): DataSchema {
    return { ...definitionFields(), description: new HTMLField() };
  }
}

export class CounterModel extends TimedEffectModel {
  static override TALLIES = ["rounds"];

  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      definition: new SchemaField(definitionFields()),
      // It is only ever shown as plain text.
      description: text(),
      rounds: roundsField(),
      isFresh: flag(true),
      age: wholeNumber(0, { min: 0 }),
      stage: wholeNumber(0, { min: 0 }),
      figures: new SchemaField(fieldsLike(NO_FIGURES, {})),
      rating: optionalNumber(),
      parts: partList(),
    };
  }
}
