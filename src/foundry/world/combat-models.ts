import { GAMES } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { flag, text, textList, wholeNumber } from "./fields";

type DataSchema = foundry.data.fields.DataSchema;

// Core's buttons make combats and combatants of the base type, so one model of each holds every game's fields.

export class EncounterModel extends foundry.abstract.TypeDataModel<DataSchema, Combat.Implementation> {
  static override defineSchema(): DataSchema {
    const initial = (): string => game.settings.get(SYSTEM_ID, "ruleset");
    const schema = {
      ruleset: new foundry.data.fields.StringField({ required: true, initial }),
      turn: wholeNumber(0),
      active: text(),
      seen: textList(),
      roundBegan: wholeNumber(0),
      isGrouped: flag(),
    };
    return GAMES.reduce<DataSchema>(
      (fields, gameDef) => ({ ...fields, ...gameDef.encounterFields() }),
      schema,
    );
  }
}

export class CombatantModel extends foundry.abstract.TypeDataModel<DataSchema, Combatant.Implementation> {
  static override defineSchema(): DataSchema {
    const schema = { effects: new foundry.data.fields.ArrayField(new foundry.data.fields.ObjectField()) };
    return GAMES.reduce<DataSchema>(
      (fields, gameDef) => ({ ...fields, ...gameDef.combatantFields() }),
      schema,
    );
  }
}
