import { ENDINGS, type Effect } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { remainingTime } from "../../../engine/rules/effects";
import type { Context } from "../../base/application";
import { gameWithId, type GameModule } from "../../base/games";
import { templatePath } from "../../base/system";
import { entryOf } from "../../world/snapshot";
import { localize, localizeOptions } from "../../world/wording";
import { withTriviumSheet } from "./document-sheet";

export const HEADER_PART = { template: templatePath("sheets/header") };
export const BONUSES_PART = { template: templatePath("sheets/bonuses") };
export const DURATION_PART = { template: templatePath("sheets/duration") };

/** The choices in the bonuses part and the duration part. */
export function effectChoices(gameDef: GameModule): Context {
  const { stats } = gameDef.rules.parts.vocabulary;
  return {
    stats: localizeOptions(stats),
    firstStat: stats[0]?.id,
    endings: localizeOptions(ENDINGS.map((id) => ({ id, label: phrase(`Ending.${id}`) }))),
  };
}

/** An effect that is on an actor now. */
export class TimedEffectSheet extends withTriviumSheet(
  foundry.applications.api.DocumentSheetV2,
)<ActiveEffect.Implementation> {
  static override DEFAULT_OPTIONS = { classes: ["item-sheet"], position: { width: 480 } };

  static override PARTS = { header: HEADER_PART, duration: DURATION_PART, bonuses: BONUSES_PART };

  protected override async _prepareContext(options: object): Promise<Context> {
    const { system } = entryOf<Effect>(this.document);
    const context = await super._prepareContext(options);
    return {
      ...context,
      ...effectChoices(gameWithId(system.ruleset)),
      kind: localize(remainingTime(system)),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(gameWithId(entryOf<Effect>(this.document).system.ruleset).id);
  }
}
