import { leavesOf } from "../../../../engine/core/changes/paths";
import {
  fieldsLike,
  oneOf,
  oneOrNoneOf,
  optionalNumber,
  wholeNumber,
} from "../../../../foundry/world/fields";
import { creatureFields, itemPartFields } from "../../../../foundry/world/part-fields";
import {
  BLANK_ITEMS,
  blankBoost,
  blankFighter,
  blankGrant,
  blankItemAction,
  blankRequirement,
  blankTurn,
} from "../../rules/blanks";
import { CREATURE, type ItemType } from "../../rules/shapes";
import { POOLS } from "../../rules/terms";
import { ACTOR_TERMS, termsOfItem, type TermsByPath } from "./choices";
import { TOKENS } from "./tokens";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** What a new row of each list starts as. Any other list is one of texts. */
export const ROWS: Record<string, object | undefined> = {
  bonuses: blankBoost(),
  grants: blankGrant(),
  deeds: blankItemAction(),
  requires: blankRequirement(),
  "rider.bonuses": { stat: "attack", value: -1 },
  contacts: { name: "", level: "associate" },
  ownSaves: { name: "", value: 0 },
};

const NEVER_NEGATIVE = [
  ...["hp.value", "shock", "wounds", "burned", "fatigue", "experience", "debt", "income"],
  ...[
    "coins.gold",
    "coins.silver",
    "coins.copper",
    "rested.hp",
    "rested.lp",
    ...POOLS.map((pool) => `spent.${pool}`),
  ],
  ...["level", "claimed", "cost", "hours", "blockHours", "blocks", "lent", "quantity", "price", "weight"],
  ...["rangeIncrement", "reloadActions", "rider.rounds", "bonuses.every", "grants.every", "grants.chance"],
  ...["rider.chance", "rider.speedLost", "rider.delay", "area.feet"],
  ...["typed.freeParries", "typed.freeBlocks", "deeds.hitPoints", "deeds.picks", "deeds.divisor"],
];

function schemaOf(blank: object, terms: TermsByPath, positive: readonly string[], prefix = ""): DataSchema {
  const special: Parameters<typeof fieldsLike>[1] = {};
  for (const [path, value] of leavesOf(blank, prefix)) {
    const [choices, row] = [terms[path], ROWS[path]];
    if (choices) special[path] = (choices.canBeBlank ? oneOrNoneOf : oneOf)(choices.terms, String(value));
    else if (row) special[path] = new ArrayField(new SchemaField(schemaOf(row, terms, positive, `${path}.`)));
    else if (positive.includes(path)) special[path] = wholeNumber(Number(value), { min: 1 });
    else if (NEVER_NEGATIVE.includes(path)) special[path] = wholeNumber(Number(value), { min: 0 });
  }
  return fieldsLike(blank, special, prefix);
}

export class FighterModel extends foundry.abstract.TypeDataModel<DataSchema, Actor.Implementation> {
  static TALLIES = [
    ...[
      "hp.value",
      "hp.max",
      "lp.value",
      "lp.max",
      "shock",
      "wounds",
      "burned",
      "fatigue",
      "rested.hp",
      "rested.lp",
    ],
    ...["experience", "level", "earnedReputation", "coins.gold", "coins.silver", "coins.copper", "debt"],
    ...POOLS.map((pool) => `spent.${pool}`),
  ];

  static override defineSchema(): DataSchema {
    const { profile: _, ...own } = blankFighter();
    return {
      ...schemaOf(own, ACTOR_TERMS, ["level", "hp.max", "lp.max"]),
      ...creatureFields(),
      description: new HTMLField(),
    };
  }

  protected override _preCreate(data: object): Promise<void> {
    const usual = this.parent.type === CREATURE ? TOKENS.creature : TOKENS.character;
    const prototypeToken = foundry.utils.mergeObject(usual, (data as Actor.CreateData).prototypeToken ?? {}, {
      inplace: false,
    });
    this.parent.updateSource({ prototypeToken } as Actor.UpdateData);
    return Promise.resolve();
  }
}

export class EntryModel extends foundry.abstract.TypeDataModel<DataSchema, Item.Implementation> {
  static TALLIES = ["quantity"];
}

export function entryModel(type: ItemType): typeof EntryModel {
  return class extends EntryModel {
    static override defineSchema(): DataSchema {
      return {
        ...schemaOf(BLANK_ITEMS[type](), termsOfItem(type), []),
        ...itemPartFields(),
        description: new HTMLField(),
      };
    }
  };
}

export function combatantFields(): DataSchema {
  return { darkFantasy: new SchemaField(fieldsLike(blankTurn(), { evasion: optionalNumber() })) };
}

export function encounterFields(): DataSchema {
  return { darkFantasy: new SchemaField({ action: wholeNumber(0) }) };
}
