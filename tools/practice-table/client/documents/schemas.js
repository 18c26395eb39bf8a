import { NumberField, ObjectField, StringField } from "../data/fields.js";

export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = () => new StringField({ nullable: true, initial: null });
export const number = (initial = 0) => new NumberField({ required: true, nullable: false, initial });
export const name = () => new StringField({ required: true, blank: false });
export const subtyped = (type) => ({
  type: new StringField({ required: true, blank: false, initial: type }),
  system: new ObjectField(),
});
export const owned = () => ({ ownership: new ObjectField({ initial: { default: 0 } }) });
