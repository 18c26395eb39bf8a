import { effectOptions } from "../../../../banes-and-boons/foundry/library";
import { SCALED_PART, scaledContext } from "../../../../banes-and-boons/foundry/sheets";
import { forcesMovement } from "../../../../banes-and-boons/rules/catalog/catalog";
import { phrase, tidy } from "../../../../engine/core/text";
import { ELEMENT_OPTIONS } from "../../../../engine/rules/parts/vocabulary";
import type { Context } from "../../../../foundry/base/application";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { templatePath } from "../../../../foundry/base/system";
import { BONUSES_PART, HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { creatureOf, entryOf } from "../../../../foundry/world/snapshot";
import { writable } from "../../../../foundry/world/store";
import { localize, localizeOptions } from "../../../../foundry/world/wording";
import { effectNamed } from "../../rules/effects";
import { powerOf } from "../../rules/figures";
import { readAmount } from "../../rules/powers/amounts";
import { optionsOf } from "../../rules/powers/choices";
import { ratingOf } from "../../rules/powers/uses";
import { POWER, type Fighter, type Power } from "../../rules/shapes";
import {
  AREAS,
  COSTS,
  DEFENSES,
  gamePhrase,
  KEYWORDS,
  MATERIALS,
  RANGES,
  RULESET_ID,
} from "../../rules/terms";
import { optionalRules } from "../options";
import { summaryOf } from "./power-view";

const FORMULAS = ["system.damage", "system.healing"];

function choicesOf(family: string, ids: readonly string[], ...firsts: [id: string, key: string][]): object[] {
  return localizeOptions([
    ...firsts.map(([id, key]) => ({ id, label: gamePhrase(key) })),
    ...optionsOf(family, ids),
  ]);
}

/** Ratings count the holder's POWER. For an item that nobody holds, they say that it is still to be added. */
function ratingContext(power: Power, holder: Actor.Implementation | null): Context {
  const table = { options: optionalRules() };
  const figure = holder ? powerOf(creatureOf(holder) as Fighter) : 0;
  const shown = (rating: number): string => {
    if (holder) return String(rating);
    return localize(
      gamePhrase(power.system.zoneRounds > 0 ? "Power.PlusZonePower" : "Power.PlusPower", { rating }),
    );
  };
  const known = effectOptions(table.options.ownEffects);
  return {
    rating: shown(ratingOf(table, power, figure)),
    inflicted: power.system.effects.map((inflicted) => {
      const definition = effectNamed(table, inflicted.key)?.definition;
      return {
        ...inflicted,
        options: definition
          ? known
          : [{ value: inflicted.key, label: localize(gamePhrase("Power.LostEffect")) }, ...known],
        unit: localize(
          gamePhrase(definition && forcesMovement(definition) ? "Power.Squares" : "Power.Rounds"),
        ),
        isUnlisted: definition?.baseModifier === null,
        rating: shown(ratingOf(table, power, figure, [inflicted])),
      };
    }),
  };
}

/** The form for a weapon or a Power. */
export class PowerSheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID, "power-sheet"],
    position: { width: 620 },
    actions: { pickDamage: PowerSheet.#pickDamage },
  };

  static override PARTS = {
    header: HEADER_PART,
    details: { template: templatePath("adventura/items/power") },
    parts: PARTS_PART,
    effects: { template: templatePath("adventura/items/effects") },
    scaled: SCALED_PART,
    keywords: { template: templatePath("adventura/items/keywords") },
    bonuses: BONUSES_PART,
    description: DESCRIPTION_PART,
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const power = entryOf<Power>(this.document);
    const { area, grants, keywords } = power.system;
    return {
      ...(await super._prepareContext(options)),
      ...ratingContext(power, this.document.actor),
      ...scaledContext("system.grants", grants, gamePhrase("Power.Grants")),
      kind: summaryOf(power),
      isPower: power.type === POWER,
      costs: choicesOf("Cost", COSTS),
      ranges: choicesOf("Range", RANGES),
      areas: choicesOf("Area", AREAS, ["", "Power.OneTarget"]),
      secondSize: (area === "line" || area === "slab") && localize(gamePhrase(`Power.SecondSize.${area}`)),
      defenses: choicesOf("Stat", DEFENSES, ["", "Power.NoAttack"], ["choice", "Power.TheirChoice"]),
      materials: choicesOf("Material", MATERIALS, ["", "Power.Natural"]),
      damageTypes: localizeOptions([{ id: "", label: phrase("Parts.Blank.damageType") }, ...ELEMENT_OPTIONS]),
      bearers: choicesOf("Power.On", ["target", "user"]),
      keywords: KEYWORDS.map((id) => ({
        id,
        label: localize(gamePhrase(`Keyword.${id}`)),
        hint: localize(gamePhrase(`KeywordHint.${id}`)),
        isOn: keywords.includes(id),
      })),
    };
  }

  protected override updateFrom(control: Control): Context {
    if (!FORMULAS.includes(control.name)) return super.updateFrom(control);
    const formula = tidy(control.value);
    if (formula) readAmount(formula);
    return { [control.name]: formula };
  }

  static async #pickDamage(this: PowerSheet): Promise<void> {
    const { actor } = this.document;
    const formula = await (
      await requireLoaded(import("../screen/tier-table"))
    ).pickTierFormula(actor ? (creatureOf(actor) as Fighter).system.level : undefined);
    if (formula) await writable(this.document).update({ "system.damage": formula }, {});
  }
}
