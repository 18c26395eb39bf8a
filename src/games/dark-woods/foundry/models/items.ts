import { ENDINGS } from "../../../../engine/snapshot";
import { bonusList, flag, oneOf, text, wholeNumber } from "../../../../foundry/documents/fields";
import { HIGHEST_RANK } from "../../rules/keywords/line";
import { QUIRKS } from "../../rules/shapes";
import { CATEGORIES, DAMAGE_TYPES, STATES, STATS, TERRAINS } from "../../rules/terms";

const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

class ItemModel extends foundry.abstract.TypeDataModel<DataSchema, Item.Implementation> {
  static override defineSchema(): DataSchema {
    return { description: new HTMLField(), bonuses: bonusList(STATS) };
  }
}

export class AbilityModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      keywords: text(),
      rank: new NumberField({
        required: true,
        nullable: true,
        integer: true,
        min: 1,
        max: HIGHEST_RANK,
        initial: null,
      }),
      usesSpent: wholeNumber(0, { min: 0 }),
      category: oneOf(CATEGORIES, "innate"),
      equipped: flag(true),
      terrain: oneOf(TERRAINS, ""),
      damageType: oneOf(DAMAGE_TYPES, ""),
      quirks: new SchemaField(Object.fromEntries(QUIRKS.map((quirk) => [quirk, flag()]))),
    };
  }
}

export class ArmorModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return { ...super.defineSchema(), toughness: wholeNumber(0, { min: 0 }), equipped: flag(true) };
  }
}

export class EffectModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      state: oneOf(STATES, ""),
      until: oneOf(ENDINGS, "turnEnd"),
      turns: wholeNumber(1, { min: 1 }),
    };
  }
}
