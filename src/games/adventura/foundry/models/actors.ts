import { fieldsLike, oneOf, optionalNumber, text, wholeNumber } from "../../../../foundry/world/fields";
import { creatureFields } from "../../../../foundry/world/part-fields";
import { CREATURE_TOKEN, HERO_TOKEN } from "../../../../foundry/world/prototype-tokens";
import { blankFighter, blankTurn, MORALE_RANGE, STARTING_MORALE } from "../../rules/blanks";
import { NPC } from "../../rules/shapes";
import { COSTS, FALL_FORMS, HAZARDS, ROLES, SKILLS, SPEEDS } from "../../rules/terms";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** The figures that have a floor, by path. */
const LEAST: Record<string, number> = {
  ...Object.fromEntries(
    [
      ...["constitutionScore", "protection", "protectionPenalty", "resistance", "absorption", "reflection"],
      ...[
        "retaliationScore",
        "retaliation",
        "knockbackResistance",
        "sizeRating",
        "reach",
        "capacity",
        "load",
        "mends",
      ],
      ...["experience", "coins"],
      ...["fall.height", "fall.speed", "fall.fallen"],
      ...SPEEDS.map((speed) => `speeds.${speed}`),
      ...SKILLS.map((skill) => `skills.${skill}.rank`),
      ...HAZARDS.flatMap((hazard) => [`hazards.${hazard}.checks`, `hazards.${hazard}.failures`]),
    ].map((path) => [path, 0]),
  ),
  level: 1,
  space: 1,
  "hp.max": 1,
};

function moraleField() {
  return optionalNumber(MORALE_RANGE, STARTING_MORALE);
}

/** Heroes, NPCs and companions have the same figures. */
export class FighterModel extends foundry.abstract.TypeDataModel<DataSchema, Actor.Implementation> {
  static TALLIES = [
    ...["hp.value", "hp.max", "morale", "level", "load", "retaliation", "mends", "experience", "coins"],
    ...HAZARDS.flatMap((hazard) => [`hazards.${hazard}.checks`, `hazards.${hazard}.failures`]),
  ];

  static override defineSchema(): DataSchema {
    const blank = blankFighter();
    const floored = Object.entries(LEAST).map(
      ([path, min]) => [path, wholeNumber(Number(foundry.utils.getProperty(blank, path)), { min })] as const,
    );
    const special = {
      ...creatureFields(),
      ...Object.fromEntries(floored),
      morale: moraleField(),
      lastFullRest: optionalNumber(),
      "fall.form": oneOf(FALL_FORMS, blank.fall.form),
    };
    return { ...fieldsLike(blank, special), owner: text(), description: new HTMLField() };
  }

  protected override _preCreate(data: object): Promise<void> {
    const asked = (data as Actor.CreateData).prototypeToken ?? {};
    const prototypeToken = foundry.utils.mergeObject(
      this.parent.type === NPC ? CREATURE_TOKEN : HERO_TOKEN,
      asked,
      { inplace: false },
    );
    this.parent.updateSource({ prototypeToken } as Actor.UpdateData);
    return Promise.resolve();
  }
}

export function combatantFields(): DataSchema {
  const special = {
    role: oneOf(ROLES, ""),
    morale: moraleField(),
    tieBreaker: optionalNumber(),
    spent: new ArrayField(oneOf(COSTS, "primary")),
    openings: new ArrayField(new SchemaField(fieldsLike({ target: "", turn: 0, x: 0, y: 0 }, {}))),
  };
  return { adventura: new SchemaField(fieldsLike(blankTurn(), special)) };
}
