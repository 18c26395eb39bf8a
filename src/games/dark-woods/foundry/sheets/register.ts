import { registerSheet } from "../../../../foundry/ui/sheets/document-sheet";
import { ABILITY, ARMOR, CHARACTER, CREATURE, EFFECT, ENVIRONMENT, FORM, TEMPLATE } from "../../rules/shapes";
import { AbilitySheet } from "./ability-sheet";
import { FighterSheet } from "./fighter-sheet";
import { ArmorSheet, EffectSheet, EnvironmentSheet, FormSheet, TemplateSheet } from "./item-sheets";

export function registerSheets(): void {
  registerSheet(Actor, FighterSheet, [CHARACTER, CREATURE]);
  registerSheet(Item, AbilitySheet, [ABILITY]);
  registerSheet(Item, ArmorSheet, [ARMOR]);
  registerSheet(Item, EffectSheet, [EFFECT]);
  registerSheet(Item, TemplateSheet, [TEMPLATE]);
  registerSheet(Item, FormSheet, [FORM]);
  registerSheet(Item, EnvironmentSheet, [ENVIRONMENT]);
}
