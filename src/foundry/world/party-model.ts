import { memberList, text, wholeNumber } from "./fields";

const { ArrayField, BooleanField, HTMLField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** Every game's party. Its items are its stash. */
export class PartyModel extends foundry.abstract.TypeDataModel<DataSchema, Actor.Implementation> {
  static override defineSchema(): DataSchema {
    return {
      description: new HTMLField(),
      members: memberList(),
      purse: wholeNumber(0, { min: 0 }),
      loot: new SchemaField({
        isOpen: new BooleanField(),
        foes: new ArrayField(new SchemaField({ uuid: text(), isLooted: new BooleanField() })),
        claims: new ArrayField(
          new SchemaField({ item: text(), by: text(), count: wholeNumber(1, { min: 1 }) }),
        ),
      }),
    };
  }

  /** The stash and the loot are shown from the party's data, so every player must be able to read it. */
  protected override _preCreate(): Promise<void> {
    this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    return Promise.resolve();
  }
}
