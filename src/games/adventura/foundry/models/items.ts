import { roundsField, scaledBonusList } from "../../../../banes-and-boons/foundry/fields";
import { ELEMENTS } from "../../../../engine/rules/parts/part";
import {
  bonusList,
  fieldsLike,
  flag,
  oneOf,
  oneOrNoneOf,
  optionalNumber,
  wholeNumber,
} from "../../../../foundry/world/fields";
import { itemPartFields } from "../../../../foundry/world/part-fields";
import { blankPower, blankWeapon } from "../../rules/blanks";
import type { PowerData } from "../../rules/shapes";
import { ACTION_IDS, AREAS, COSTS, DEFENSES, KEYWORDS, MATERIALS, RANGES } from "../../rules/terms";

const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

function powerFields(blank: PowerData): DataSchema {
  const counts = (["distance", "size", "secondSize", "zoneRounds", "usesSpent", "quantity"] as const).map(
    (key) => [key, wholeNumber(blank[key], { min: 0 })] as const,
  );
  const inflicted = {
    key: new StringField({ required: true, blank: false, initial: "dazzled" }),
    rounds: roundsField(1),
    on: oneOf(["target", "user"], "target"),
    baseModifier: optionalNumber({ min: 0 }),
  };
  const special = {
    ...Object.fromEntries(counts),
    ...itemPartFields(),
    damageType: oneOrNoneOf(ELEMENTS),
    cost: oneOf(COSTS, blank.cost),
    level: wholeNumber(blank.level, { min: 1 }),
    range: oneOf(RANGES, blank.range),
    area: oneOf(AREAS, ""),
    defense: oneOrNoneOf([...DEFENSES, "choice"], blank.defense),
    effects: new ArrayField(new SchemaField(inflicted)),
    grants: scaledBonusList(),
    grantRounds: roundsField(blank.grantRounds),
    keywords: new ArrayField(oneOf(KEYWORDS, "unblockable")),
    material: oneOrNoneOf(MATERIALS, blank.material),
    uses: optionalNumber({ min: 1 }, blank.uses),
    bonuses: bonusList(),
  };
  return { ...fieldsLike(blank, special), description: new HTMLField() };
}

class ItemModel extends foundry.abstract.TypeDataModel<DataSchema, Item.Implementation> {
  static TALLIES = ["usesSpent", "quantity"];
}

export class WeaponModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return powerFields(blankWeapon());
  }
}

export class PowerModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return powerFields(blankPower());
  }
}

export class GearModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return {
      equipped: flag(true),
      quantity: wholeNumber(1, { min: 0 }),
      ...itemPartFields(),
      bonuses: bonusList(),
      description: new HTMLField(),
    };
  }
}

export class ActionModel extends ItemModel {
  static override defineSchema(): DataSchema {
    return { action: oneOf(ACTION_IDS, "move"), description: new HTMLField() };
  }
}
