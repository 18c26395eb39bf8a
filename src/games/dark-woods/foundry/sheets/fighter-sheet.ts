import { Play } from "../../../../engine/play";
import { enrich, postItem } from "../../../../foundry/actions/post-item";
import { snapshotAround } from "../../../../foundry/documents/snapshot";
import { attempt } from "../../../../foundry/notices";
import { TriviumActorSheet } from "../../../../foundry/sheets/actor-sheet";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import type { Control } from "../../../../foundry/sheets/field-input";
import { templatePath } from "../../../../foundry/system";
import { readPower, writePower } from "../../rules/attributes";
import { ABILITY, type Table } from "../../rules/shapes";
import { RULESET_ID } from "../../rules/terms";
import { abilityFromLine } from "./ability-input";
import { fighterContext } from "./fighter-view";

const { getProperty } = foundry.utils;

/** The sheet of a character or a creature. */
export class FighterSheet extends TriviumActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID, "fighter-sheet"],
    position: { width: 660, height: 760 },
    actions: { post: FighterSheet.#post, addLine: FighterSheet.#addLine },
  };

  static override PARTS = {
    header: { template: templatePath("dark-woods/fighter-header") },
    attributes: { template: templatePath("dark-woods/fighter-attributes") },
    effects: { template: templatePath("sheets/effects") },
    tabs: { template: templatePath("sheets/tabs") },
    abilities: { template: templatePath("dark-woods/fighter-abilities"), scrollable: [""] },
    armor: { template: templatePath("dark-woods/fighter-armor"), scrollable: [""] },
    notes: { template: templatePath("dark-woods/fighter-notes"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "abilities" }, { id: "armor" }, { id: "notes" }],
      initial: "abilities",
      labelPrefix: "TRIVIUM.DarkWoods.Tab",
    },
  };

  /** The line being written is no field of the actor, so it is kept here across redraws. */
  #line = "";

  protected override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const table = snapshotAround(actor) as Table;
    return {
      ...(await super._prepareContext(options)),
      ...fighterContext(table, new Play(table).creature(actor.uuid)),
      tabs: this._prepareTabs("primary"),
      // Copies of one creature share its name, so the sheet says whose it is.
      kind: actor.token?.name ?? game.i18n.localize(`TYPES.Actor.${actor.type}`),
      line: this.#line,
      enrichedDescription: await enrich(
        String(getProperty(actor, "system.description")),
        actor,
        actor.isOwner,
      ),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const isLineBox = (target: EventTarget | null): target is HTMLInputElement =>
      (target as HTMLElement).matches(".new-line input");
    this.element.addEventListener("input", ({ target }) => {
      if (isLineBox(target)) this.#line = target.value;
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isLineBox(event.target)) return;
      event.preventDefault();
      event.target.blur();
      void FighterSheet.#addLine.call(this);
    });
  }

  protected override updateFrom(control: Control): Context {
    if (control.name !== "system.attributes.power") return super.updateFrom(control);
    return { [control.name]: writePower(readPower(control.value)) };
  }

  static async #addLine(this: FighterSheet): Promise<void> {
    await attempt(async () => {
      const ability = abilityFromLine(this.#line);
      this.#line = "";
      await this.document.createEmbeddedDocuments("Item", [{ ...ability, type: ABILITY } as Item.CreateData]);
    });
  }

  static async #post(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (!item) return;
    const { keywords = "", description } = item._source.system as { keywords?: string; description: string };
    await postItem(item, { summary: keywords, description });
  }
}
