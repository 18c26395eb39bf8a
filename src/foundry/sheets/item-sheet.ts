import { descriptionOf, enrich } from "../actions/post-item";
import { gameOf } from "../games";
import { templatePath } from "../system";
import { withTriviumSheet, type Context } from "./document-sheet";
import { effectChoices } from "./effect-sheet";

export const DESCRIPTION_PART = { template: templatePath("sheets/description") };

export class TriviumItemSheet extends withTriviumSheet(
  foundry.applications.sheets.ItemSheetV2,
)<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = { classes: ["item-sheet"], position: { width: 520 } };

  protected override async _prepareContext(options: object): Promise<Context> {
    const item = this.document;
    const played = gameOf(item);
    const description = descriptionOf(item);
    return {
      ...(await super._prepareContext(options)),
      ...(played && effectChoices(played)),
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      enrichedDescription: await enrich(description, item, item.isOwner),
    };
  }
}
