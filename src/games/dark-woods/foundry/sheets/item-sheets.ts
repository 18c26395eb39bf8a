import type { Context } from "../../../../foundry/base/application";
import { templatePath } from "../../../../foundry/base/system";
import { BONUSES_PART, DURATION_PART, HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { entryOf } from "../../../../foundry/world/snapshot";
import { localize, localizeOptions } from "../../../../foundry/world/wording";
import { readEntries } from "../../rules/building/catalog";
import type { Form, Template } from "../../rules/shapes";
import { ATTRIBUTES, ENVIRONMENTS, gamePhrase, RULESET_ID, STATES } from "../../rules/terms";
import { loadCatalog } from "../lookup";
import { powerUpdate } from "./typed-input";

const ATTRIBUTES_PART = { template: templatePath("dark-woods/attributes") };
const TEMPLATE_LISTS = ["starting", "equipment", "optional"] as const;

export function choicesOf(family: string, ids: readonly string[], blank?: string): object[] {
  const options = ids.map((id) => ({ id, label: gamePhrase(`${family}.${id}`) }));
  return localizeOptions(blank ? [{ id: "", label: gamePhrase(blank) }, ...options] : options);
}

export class DarkWoodsItemSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS: object = { classes: [RULESET_ID] };
}

export class ArmorSheet extends DarkWoodsItemSheet {
  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("dark-woods/armor") },
    parts: PARTS_PART,
    bonuses: BONUSES_PART,
    description: DESCRIPTION_PART,
  };
}

export class EffectSheet extends DarkWoodsItemSheet {
  static override PARTS = {
    header: HEADER_PART,
    duration: DURATION_PART,
    bonuses: BONUSES_PART,
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    return { ...(await super._prepareContext(options)), states: choicesOf("State", STATES, "Sheet.None") };
  }
}

export class EnvironmentSheet extends DarkWoodsItemSheet {
  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("dark-woods/environment") },
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    return {
      ...(await super._prepareContext(options)),
      environments: choicesOf("Environment", ENVIRONMENTS),
    };
  }
}

class AttributesSheet extends DarkWoodsItemSheet {
  protected override async _prepareContext(options: object): Promise<Context> {
    const { attributes } = entryOf<Form | Template>(this.document).system;
    const views = ATTRIBUTES.map((id) => ({
      id,
      label: localize(gamePhrase(`Attribute.${id}`)),
      value: attributes[id],
    }));
    return { ...(await super._prepareContext(options)), attributes: views };
  }

  protected override updateFrom(control: Control): Context {
    return powerUpdate(control) ?? super.updateFrom(control);
  }
}

export class FormSheet extends AttributesSheet {
  static override PARTS = {
    header: HEADER_PART,
    attributes: ATTRIBUTES_PART,
    details: { template: templatePath("dark-woods/form") },
    description: DESCRIPTION_PART,
  };
}

export class TemplateSheet extends AttributesSheet {
  static override PARTS = {
    header: HEADER_PART,
    attributes: ATTRIBUTES_PART,
    details: { template: templatePath("dark-woods/template") },
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const { system } = entryOf<Template>(this.document);
    const catalog = await loadCatalog();
    const lists = TEMPLATE_LISTS.map((id) => ({
      id,
      label: localize(gamePhrase(`Template.${id}`)),
      text: system[id].join("\n"),
      unknown: localize(system[id].filter((entry) => !catalog.find(entry))),
    }));
    return { ...(await super._prepareContext(options)), lists };
  }

  protected override updateFrom(control: Control): Context {
    if (!TEMPLATE_LISTS.some((id) => control.name === `system.${id}`)) return super.updateFrom(control);
    return { [control.name]: readEntries(control.value) };
  }
}
