import { Refusal } from "../../../../engine/core/refusal";
import { isOneOf } from "../../../../engine/core/text";
import type { Context, RenderOptions } from "../../../../foundry/base/application";
import { gameOf } from "../../../../foundry/base/games";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { templatePath } from "../../../../foundry/base/system";
import { HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { SheetState } from "../../../../foundry/ui/sheets/sheet-state";
import { creatureOf, entryOf } from "../../../../foundry/world/snapshot";
import type { Catalog } from "../../rules/building/catalog";
import { levelRange, steppedLevel } from "../../rules/building/skill-levels";
import type { Known } from "../../rules/building/vocabulary";
import { entriesOf } from "../../rules/fighters";
import { SKILL, type Fighter, type OwnItem } from "../../rules/shapes";
import { gamePhrase, RULESET_ID, VARIETIES } from "../../rules/terms";
import { termsOfItem } from "../models/choices";
import { renderForm, updateFromText } from "./forms";

/** A typed level that the entry cannot have is refused. A skill's new variety brings its level down with it. */
function withLevelInRange(entry: OwnItem, update: Context): Context {
  const { "system.level": level, "system.variety": variety } = update;
  const { min, max } = levelRange(entry);
  if (typeof level === "number" && level > max)
    throw new Refusal(gamePhrase("Refusal.HighestLevel", { entry: entry.name, max }));
  if (typeof level === "number" && level < min)
    throw new Refusal(gamePhrase("Refusal.OnLoan", { entry: entry.name, min }));
  if (entry.type !== SKILL || !isOneOf(VARIETIES, variety)) return update;
  return { ...update, "system.level": steppedLevel({ ...entry, system: { ...entry.system, variety } }, 0) };
}

export class EntrySheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID],
    position: { width: 640, height: 680 },
    actions: { unfold: EntrySheet.#unfold },
  };

  static override PARTS = {
    header: HEADER_PART,
    main: { template: templatePath("dark-fantasy/entry-main") },
    parts: PARTS_PART,
    description: DESCRIPTION_PART,
    details: { template: templatePath("dark-fantasy/entry-details") },
  };

  readonly #state = new SheetState();
  #catalog?: Catalog;

  /** Only someone who can edit the entry is offered names, since that loads every pack. */
  async #known(): Promise<Known | undefined> {
    if (!this.isEditable) return undefined;
    this.#catalog ??= await (await requireLoaded(import("../building/sources"))).loadCatalog();
    const { actor } = this.document;
    const holder = actor && gameOf(actor)?.id === RULESET_ID ? (creatureOf(actor) as Fighter) : undefined;
    return {
      catalog: this.#catalog,
      held: holder ? entriesOf(holder) : [entryOf<OwnItem>(this.document)],
      ownSaves: holder?.system.ownSaves.map(({ name }) => name) ?? [],
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (options.isFirstRender) this.#catalog = undefined;
    const { type, _source } = this.document;
    const { EntryLayout } = await requireLoaded(import("../entry-form/layout"));
    const source = { system: _source.system, terms: termsOfItem(type), known: await this.#known() };
    const entry = { type, system: _source.system } as OwnItem;
    const { main, details } = new EntryLayout(entry, (key) => this.#state.isUnfolded(key));
    return {
      ...(await super._prepareContext(options)),
      mainForm: main.length > 0 && (await renderForm(source, main)),
      detailsForm: await renderForm(source, details),
    };
  }

  protected override updateFrom(control: Control): Context {
    const update = updateFromText(this.document._source, control) ?? super.updateFrom(control);
    return withLevelInRange(entryOf<OwnItem>(this.document), update);
  }

  static async #unfold(this: EntrySheet, _event: MouseEvent, button: HTMLButtonElement): Promise<void> {
    this.#state.toggleFold(button.value);
    await this.render();
  }
}
