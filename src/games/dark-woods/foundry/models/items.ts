import { ENDINGS } from "../../../../engine/core/snapshot";
import { ELEMENTS } from "../../../../engine/rules/parts/part";
import {
  bonusList,
  flag,
  oneOf,
  optionalNumber,
  text,
  textList,
  wholeNumber,
} from "../../../../foundry/world/fields";
import { itemPartFields } from "../../../../foundry/world/part-fields";
import { QUIRKS } from "../../rules/shapes";
import { CATEGORIES, ENVIRONMENTS, HIGHEST_RANK, STATES, STATS, TERRAINS } from "../../rules/terms";
import { attributesField, hitPointsField } from "./fields";

const { HTMLField, SchemaField, StringField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

class ItemModel extends foundry.abstract.TypeDataModel<DataSchema, Item.Implementation> {
  static override defineSchema(): DataSchema {
    return { description: new HTMLField() };
  }
}

export class AbilityModel extends ItemModel {
  static TALLIES = ["usesSpent", "quantity"];

  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      bonuses: bonusList(STATS),
      ...itemPartFields(),
      keywords: text(),
      rank: optionalNumber({ min: 1, max: HIGHEST_RANK }),
      usesSpent: wholeNumber(0, { min: 0 }),
      quantity: wholeNumber(1, { min: 0 }),
      category: oneOf(CATEGORIES, "innate"),
      equipped: flag(true),
      terrain: oneOf(TERRAINS, ""),
      damageType: oneOf(ELEMENTS, ""),
      quirks: new SchemaField(Object.fromEntries(QUIRKS.map((quirk) => [quirk, flag()]))),
      summons: text(),
      roll: text(),
      form: text(),
    };
  }
}

export class ArmorModel extends ItemModel {
  static TALLIES = ["quantity"];

  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      bonuses: bonusList(STATS),
      ...itemPartFields(),
      toughness: wholeNumber(0, { min: 0 }),
      quantity: wholeNumber(1, { min: 0 }),
      equipped: flag(true),
      combines: flag(),
      isMagic: flag(),
    };
  }
}

export class EffectModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      bonuses: bonusList(STATS),
      state: oneOf(STATES, ""),
      until: oneOf(ENDINGS, "turnEnd"),
      turns: wholeNumber(1, { min: 1 }),
    };
  }
}

export class TemplateModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      attributes: attributesField(),
      isEstimated: flag(),
      starting: textList(),
      equipment: textList(),
      optional: textList(),
    };
  }
}

export class FormModel extends ItemModel {
  static TALLIES = ["hp.value"];

  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      key: new StringField({ required: true, blank: false, initial: () => foundry.utils.randomID() }),
      attributes: attributesField(),
      hp: hitPointsField(),
      isPaid: flag(),
      isEstimated: flag(),
    };
  }
}

export class EnvironmentModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return { ...super.defineSchema(), environment: oneOf(ENVIRONMENTS, "darkness") };
  }
}
