import { entryOf } from "../../../../foundry/documents/snapshot";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { BONUSES_PART, DURATION_PART, HEADER_PART } from "../../../../foundry/sheets/effect-sheet";
import type { Control } from "../../../../foundry/sheets/field-input";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/sheets/item-sheet";
import { templatePath } from "../../../../foundry/system";
import { word, wordOptions } from "../../../../foundry/wording";
import { readEntries } from "../../rules/building/catalog";
import type { Form, Template } from "../../rules/shapes";
import { ATTRIBUTES, ENVIRONMENTS, RULESET_ID, STATES, tell } from "../../rules/terms";
import { loadCatalog } from "../lookup";
import { powerUpdate } from "./typed-input";

const ATTRIBUTES_PART = { template: templatePath("dark-woods/attributes") };
const TEMPLATE_LISTS = ["starting", "equipment", "optional"] as const;

export function choicesOf(family: string, ids: readonly string[], blank?: string): object[] {
  const options = ids.map((id) => ({ id, label: tell(`${family}.${id}`) }));
  return wordOptions(blank ? [{ id: "", label: tell(blank) }, ...options] : options);
}

export class DarkWoodsItemSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = { classes: [RULESET_ID] };
}

export class ArmorSheet extends DarkWoodsItemSheet {
  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("dark-woods/armor") },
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
      label: word(tell(`Attribute.${id}`)),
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
      label: word(tell(`Template.${id}`)),
      text: system[id].join("\n"),
      unknown: word(system[id].filter((entry) => !catalog.find(entry))),
    }));
    return { ...(await super._prepareContext(options)), lists };
  }

  protected override updateFrom(control: Control): Context {
    if (!TEMPLATE_LISTS.some((id) => control.name === `system.${id}`)) return super.updateFrom(control);
    return { [control.name]: readEntries(control.value) };
  }
}
