import { SYSTEM_ID } from "../../../../foundry/base/system";
import { flag, optionalNumber, text, wholeNumber } from "../../../../foundry/world/fields";
import { creatureFields } from "../../../../foundry/world/part-fields";
import { CREATURE_TOKEN, HERO_TOKEN } from "../../../../foundry/world/prototype-tokens";
import { entryOf } from "../../../../foundry/world/snapshot";
import { isOutcomeWrite } from "../../../../foundry/world/store";
import { hitPointsAt, toughnessOf, type Body } from "../../rules/attributes";
import { ARMOR, FORM } from "../../rules/shapes";
import { STARTING_BUDGET } from "../../rules/terms";
import { attributesField, hitPointsField } from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;
const { getProperty, hasProperty, mergeObject, setProperty } = foundry.utils;

const BASIC_ACTIONS_PACK = `${SYSTEM_ID}.dark-woods-basic-actions`;

const fighterSchema = () => ({
  attributes: attributesField(),
  hp: hitPointsField(),
  form: text(),
  naturalHp: hitPointsField(),
  actionPoints: wholeNumber(0, { min: 0 }),
  budget: wholeNumber(STARTING_BUDGET, { min: 0 }),
  paidValue: optionalNumber(),
  companions: new ArrayField(new SchemaField({ uuid: text(), isFighting: flag() })),
  burns: wholeNumber(0, { min: 0 }),
  litFor: wholeNumber(0, { min: 0 }),
  coins: wholeNumber(0, { min: 0 }),
  isDarkMagic: flag(),
  ...creatureFields(),
  isEstimated: flag(),
  description: new HTMLField(),
});

type FighterSchema = ReturnType<typeof fighterSchema>;

/** The basic actions, for an actor that has none of them among its items. */
export async function missingBasicActions(items: readonly object[]): Promise<object[]> {
  if (items.some((item) => getProperty(item, "system.category") === "basic")) return [];
  const basics = (await game.packs.get(BASIC_ACTIONS_PACK)?.getDocuments()) ?? [];
  return basics.map((item) => item.toObject());
}

abstract class FighterModel extends foundry.abstract.TypeDataModel<FighterSchema, Actor.Implementation> {
  static TALLIES = ["hp.value", "actionPoints", "budget", "burns", "coins"];

  static override defineSchema(): FighterSchema {
    return fighterSchema();
  }

  protected abstract get prototypeToken(): object;

  protected get toughness(): number {
    const items = this.parent.items
      .filter(({ type }) => type === ARMOR || type === FORM)
      .map((item) => entryOf(item));
    return toughnessOf({ system: this._source as object, items } as Body);
  }

  override prepareDerivedData(): void {
    const { toughness } = this;
    this.hp.value = hitPointsAt(toughness, this._source.hp);
    this.hp.max = toughness;
  }

  /** Everyone has the basic actions. They are items, so that they drag, count uses and can be house-ruled. */
  protected override async _preCreate(data: object): Promise<void> {
    const items = this.parent.items.map((item) => item.toObject());
    const basics = await missingBasicActions(items);
    const asked = (data as Actor.CreateData).prototypeToken ?? {};
    const prototypeToken = mergeObject(this.prototypeToken, asked, { inplace: false });
    const changes = { prototypeToken, ...(basics.length > 0 && { items: [...items, ...basics] }) };
    this.parent.updateSource(changes as Actor.UpdateData);
  }

  /** Hit Points that are typed by hand count against the current Toughness. */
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
    return HERO_TOKEN;
  }
}

export class CreatureModel extends FighterModel {
  protected override get prototypeToken(): object {
    return CREATURE_TOKEN;
  }
}
