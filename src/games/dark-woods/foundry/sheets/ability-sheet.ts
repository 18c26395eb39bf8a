import { readFormula } from "../../../../engine/core/formula";
import { ELEMENT_OPTIONS } from "../../../../engine/rules/parts/vocabulary";
import type { Context } from "../../../../foundry/base/application";
import { templatePath } from "../../../../foundry/base/system";
import { BONUSES_PART, HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { DESCRIPTION_PART } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { entryOf } from "../../../../foundry/world/snapshot";
import { localize, localizeOptions } from "../../../../foundry/world/wording";
import { keywordsOf, usesOf } from "../../rules/abilities/ability";
import { readAbilityLine } from "../../rules/keywords/line";
import { QUIRKS, type Ability } from "../../rules/shapes";
import { CATEGORIES, gamePhrase, TERRAINS } from "../../rules/terms";
import { isThing } from "../../rules/things";
import { unpricedNote } from "../unpriced";
import { choicesOf, DarkWoodsItemSheet } from "./item-sheets";
import { abilityFromLine, assistTyping, listKeywords, warnOfUnread } from "./typed-input";

export class AbilitySheet extends DarkWoodsItemSheet {
  static override DEFAULT_OPTIONS = { actions: { listKeywords } };

  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("dark-woods/ability") },
    parts: PARTS_PART,
    bonuses: BONUSES_PART,
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const ability = entryOf<Ability>(this.document);
    const { unread, reminders, traits } = keywordsOf(ability);
    return {
      ...(await super._prepareContext(options)),
      unread: unread.join("; "),
      reminders: ability.system.summons ? "" : reminders.join("; "),
      unpriced: unpricedNote(ability),
      isThing: isThing(ability),
      uses: usesOf(ability),
      isEnvironmental: traits.includes("environmental"),
      categories: choicesOf("Category", CATEGORIES),
      terrains: choicesOf("Terrain", TERRAINS, "Sheet.FromKeywords"),
      damageTypes: localizeOptions([{ id: "", label: gamePhrase("Sheet.None") }, ...ELEMENT_OPTIONS]),
      quirks: QUIRKS.map((id) => ({
        id,
        label: localize(gamePhrase(`Quirk.${id}`)),
        isOn: ability.system.quirks[id],
      })),
    };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    assistTyping(this.element);
  }

  /** The keywords box also takes them in their brackets, or a whole line with its name and rank. */
  protected override updateFrom(control: Control): Context {
    if (control.name === "system.roll" && control.value.trim()) readFormula(control.value);
    if (control.name !== "system.keywords") return super.updateFrom(control);
    const typed = control.value.trim();
    if (/^[^(;:]+\(.*\)(\s*[:;.].*)?$/s.test(typed)) {
      const { name, system } = abilityFromLine(typed);
      const { keywords, rank, description } = system;
      const isBlank = !entryOf<Ability>(this.document).system.keywords;
      // An ability that is being reworded keeps the settings and modifiers that it was given.
      return { name, system: isBlank ? system : { keywords, rank, ...(description && { description }) } };
    }

    const keywords = /^\(.*\)$/s.test(typed) ? readAbilityLine(`_ ${typed}`).system.keywords : typed;
    warnOfUnread(keywords);
    return { "system.keywords": keywords };
  }
}
