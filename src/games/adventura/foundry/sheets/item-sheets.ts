import type { Context } from "../../../../foundry/sheets/document-sheet";
import { BONUSES_PART, HEADER_PART } from "../../../../foundry/sheets/effect-sheet";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/sheets/item-sheet";
import { templatePath } from "../../../../foundry/system";
import { wordOptions } from "../../../../foundry/wording";
import { actionName, ACTIONS } from "../../rules/actions/actions";
import { RULESET_ID } from "../../rules/terms";

export class GearSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = { classes: [RULESET_ID] };

  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("adventura/items/gear") },
    bonuses: BONUSES_PART,
    description: DESCRIPTION_PART,
  };
}

export class ActionSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = { classes: [RULESET_ID] };

  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("adventura/items/action") },
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const actions = wordOptions([...ACTIONS.keys()].map((id) => ({ id, label: actionName(id) })));
    return { ...(await super._prepareContext(options)), actions };
  }
}
