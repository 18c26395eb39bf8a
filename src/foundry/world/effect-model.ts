import { ENDINGS } from "../../engine/core/snapshot";
import { coreEffectFields, EffectModelBase } from "../base/compat";
import { bonusList, oneOf, text, textList, wholeNumber } from "./fields";

/** When an effect ends is stored here, and core's duration stays empty, or v14 would expire it on its own schedule. */
export class TimedEffectModel extends EffectModelBase<
  foundry.data.fields.DataSchema,
  ActiveEffect.Implementation
> {
  static TALLIES = ["turns"];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...coreEffectFields(),
      ruleset: text(),
      state: text(),
      bonuses: bonusList(),
      source: text(),
      until: oneOf(ENDINGS, "removal"),
      encounter: text(),
      anchor: text(),
      turns: wholeNumber(0, { min: 0 }),
      tags: textList(),
    };
  }
}
