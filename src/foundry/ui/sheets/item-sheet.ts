import type { Context } from "../../base/application";
import { gameOf } from "../../base/games";
import { descriptionOf, enrich } from "../../base/html";
import { templatePath } from "../../base/system";
import { withTriviumSheet } from "./document-sheet";
import { effectChoices } from "./effect-sheet";
import { partsFormView } from "./parts-form";

export const DESCRIPTION_PART = { template: templatePath("sheets/description") };

export class TriviumItemSheet extends withTriviumSheet(
  foundry.applications.sheets.ItemSheetV2,
)<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = { classes: ["item-sheet"], position: { width: 520 } };

  protected override async _prepareContext(options: object): Promise<Context> {
    const item = this.document;
    const gameDef = gameOf(item);
    const description = descriptionOf(item);
    return {
      ...(await super._prepareContext(options)),
      ...(gameDef && effectChoices(gameDef)),
      ...("parts" in item._source.system && gameDef && { partsForm: partsFormView(item) }),
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      enrichedDescription: await enrich(description, item, item.isOwner),
    };
  }
}
