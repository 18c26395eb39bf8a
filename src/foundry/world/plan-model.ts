import { LIMITS } from "../../engine/core/limits";
import { MOST_STEPS } from "../../engine/rules/steps";
import { flag, text, textList, wholeNumber } from "./fields";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** One line of a planned encounter. The name is what remains if the actor is deleted. */
export interface PlanLine {
  uuid: string;
  name: string;
  count: number;
  /** How much stronger than their actor its tokens are. */
  steps: number;
}

export interface PlanData {
  creatures: PlanLine[];
  isHidden: boolean;
  /** The party that it is for, or blank for the first. */
  party: string;
  /** The heroes that the GM has picked in place of that party. */
  heroes: string[];
}

export class PlanModel extends foundry.abstract.TypeDataModel<DataSchema, Actor.Implementation> {
  static override defineSchema(): DataSchema {
    const line = {
      uuid: text(),
      name: text(),
      count: wholeNumber(1, { min: 1, max: LIMITS.placedTokens }),
      steps: wholeNumber(0, { min: -MOST_STEPS, max: MOST_STEPS }),
    };
    return {
      creatures: new ArrayField(new SchemaField(line)),
      isHidden: flag(),
      party: text(),
      heroes: textList(),
      description: new HTMLField(),
    };
  }
}

export function planOf(plan: Actor.Implementation): PlanData {
  return plan._source.system as unknown as PlanData;
}
