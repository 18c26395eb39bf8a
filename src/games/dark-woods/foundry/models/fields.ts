import { Refusal } from "../../../../engine/core/refusal";
import { wholeNumber } from "../../../../foundry/world/fields";
import { BLANK_ATTRIBUTES, readPower } from "../../rules/attributes";

const { SchemaField, StringField } = foundry.data.fields;

export type FieldsFor<Data> = Record<keyof Data, foundry.data.fields.DataField.Any>;

function isPower(typed: unknown): boolean {
  try {
    return Boolean(readPower(String(typed)));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function attributesField() {
  return new SchemaField({
    agility: wholeNumber(BLANK_ATTRIBUTES.agility, { min: 0 }),
    perception: wholeNumber(BLANK_ATTRIBUTES.perception, { min: 0 }),
    strength: wholeNumber(BLANK_ATTRIBUTES.strength, { min: 0 }),
    coordination: wholeNumber(BLANK_ATTRIBUTES.coordination),
    toughness: wholeNumber(BLANK_ATTRIBUTES.toughness, { min: 1 }),
    power: new StringField({
      required: true,
      blank: false,
      initial: BLANK_ATTRIBUTES.power,
      validate: isPower,
    }),
  });
}

export function hitPointsField() {
  return new SchemaField({
    value: wholeNumber(BLANK_ATTRIBUTES.toughness, { min: 0 }),
    max: wholeNumber(BLANK_ATTRIBUTES.toughness, { min: 1 }),
  });
}
