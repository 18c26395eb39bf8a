import { oneOf, optionalNumber, text, textList, wholeNumber } from "../../../../foundry/world/fields";
import { PartyModel } from "../../../../foundry/world/party-model";
import {
  AFTERMATH_STEPS,
  DIFFICULTIES,
  EVENT_STAGES,
  type AftermathState,
  type EventState,
} from "../../rules/party/shapes";
import type { FieldsFor } from "./fields";

const { ArrayField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

function eventFields(): FieldsFor<EventState> {
  const count = () => wholeNumber(0, { min: 0 });
  return {
    stage: oneOf(EVENT_STAGES, "planned"),
    title: text(),
    difficulty: oneOf(DIFFICULTIES, "normal"),
    dc: optionalNumber(),
    important: textList(),
    opinion: wholeNumber(0),
    rivals: textList(),
    teams: new ArrayField(new SchemaField({ members: textList(), successes: count(), failures: count() })),
    order: textList(),
    joined: textList(),
  };
}

function aftermathFields(): FieldsFor<AftermathState> {
  return { step: oneOf(AFTERMATH_STEPS, ""), important: textList(), healers: textList() };
}

export class DarkWoodsPartyModel extends PartyModel {
  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      event: new SchemaField(eventFields()),
      aftermath: new SchemaField(aftermathFields()),
    };
  }
}
