import { Refusal } from "../../../../engine/refusal";
import { flag, wholeNumber } from "../../../../foundry/documents/fields";
import { entryOf } from "../../../../foundry/documents/snapshot";
import { isOutcomeWrite } from "../../../../foundry/documents/store";
import { SYSTEM_ID } from "../../../../foundry/system";
import { hitPointsAt, readPower, toughnessOf, type Body } from "../../rules/attributes";
import { ARMOR, CHARACTER, CREATURE } from "../../rules/shapes";
import { PROTOTYPE_TOKENS } from "../tokens";

const { HTMLField, SchemaField, StringField } = foundry.data.fields;
const { getProperty, hasProperty, mergeObject, setProperty } = foundry.utils;

const BASIC_ACTIONS_PACK = `${SYSTEM_ID}.dark-woods-basic-actions`;
const AVERAGE_TOUGHNESS = 20;

function isPower(typed: unknown): boolean {
  try {
    return Boolean(readPower(String(typed)));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

const fighterSchema = () => ({
  attributes: new SchemaField({
    agility: wholeNumber(10, { min: 0 }),
    perception: wholeNumber(10, { min: 0 }),
    strength: wholeNumber(10, { min: 0 }),
    coordination: wholeNumber(0),
    toughness: wholeNumber(AVERAGE_TOUGHNESS, { min: 1 }),
    power: new StringField({ required: true, blank: false, initial: "2d6", validate: isPower }),
  }),
  hp: new SchemaField({
    value: wholeNumber(AVERAGE_TOUGHNESS, { min: 0 }),
    max: wholeNumber(AVERAGE_TOUGHNESS, { min: 1 }),
  }),
  actionPoints: wholeNumber(0, { min: 0 }),
  burns: wholeNumber(0, { min: 0 }),
  isDarkMagic: flag(),
  isEstimated: flag(),
  description: new HTMLField(),
});

type FighterSchema = ReturnType<typeof fighterSchema>;

async function basicActions(): Promise<object[]> {
  const items = (await game.packs.get(BASIC_ACTIONS_PACK)?.getDocuments()) ?? [];
  return items.map((item) => item.toObject());
}

abstract class FighterModel extends foundry.abstract.TypeDataModel<FighterSchema, Actor.Implementation> {
  static override defineSchema(): FighterSchema {
    return fighterSchema();
  }

  protected abstract get prototypeToken(): object;

  protected get toughness(): number {
    const armor = this.parent.items.filter(({ type }) => type === ARMOR).map((item) => entryOf(item));
    return toughnessOf({ system: this._source, items: armor } as Body);
  }

  override prepareDerivedData(): void {
    const { toughness } = this;
    this.hp.value = hitPointsAt(toughness, this._source.hp);
    this.hp.max = toughness;
  }

  /** Everyone has the basic actions. They are items, so that they drag, count uses and can be house-ruled. */
  protected override async _preCreate(data: object): Promise<void> {
    const items = this.parent.items.map((item) => item.toObject());
    const hasBasics = items.some((item) => getProperty(item, "system.category") === "basic");
    const asked = (data as Actor.CreateData).prototypeToken ?? {};
    const prototypeToken = mergeObject(this.prototypeToken, asked, { inplace: false });
    const changes = { prototypeToken, ...(!hasBasics && { items: [...items, ...(await basicActions())] }) };
    this.parent.updateSource(changes as Actor.UpdateData);
  }

  /** Hit Points that are typed by hand are meant against today's Toughness. */
  protected override _preUpdate(changes: object, options: object): Promise<void> {
    if (
      !isOutcomeWrite(options) &&
      hasProperty(changes, "system.hp.value") &&
      !hasProperty(changes, "system.hp.max")
    ) {
      setProperty(changes, "system.hp.max", this.toughness);
    }
    return Promise.resolve();
  }
}

export class CharacterModel extends FighterModel {
  protected override get prototypeToken(): object {
    return PROTOTYPE_TOKENS[CHARACTER];
  }
}

export class CreatureModel extends FighterModel {
  protected override get prototypeToken(): object {
    return PROTOTYPE_TOKENS[CREATURE];
  }
}
