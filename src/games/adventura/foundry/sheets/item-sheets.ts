import type { Context } from "../../../../foundry/base/application";
import { templatePath } from "../../../../foundry/base/system";
import { BONUSES_PART, HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { localizeOptions } from "../../../../foundry/world/wording";
import { actionName, ACTIONS } from "../../rules/actions/actions";
import { RULESET_ID } from "../../rules/terms";

export class GearSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = { classes: [RULESET_ID] };

  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("adventura/items/gear") },
    parts: PARTS_PART,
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
    const actions = localizeOptions([...ACTIONS.keys()].map((id) => ({ id, label: actionName(id) })));
    return { ...(await super._prepareContext(options)), actions };
  }
}
