import { phrase } from "../../../engine/core/text";
import type { TextCreature } from "../../../engine/rules/stat-blocks/shapes";
import { writeCreature } from "../../../engine/rules/stat-blocks/write";
import { withHandlebars, type Context } from "../../base/application";
import { requireGameOf } from "../../base/games";
import { descriptionOf } from "../../base/html";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { inform } from "../../world/notices";
import { entryOf } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { showWindow } from "../windows";
import { paragraphsIn } from "./descriptions";

function textCreatureOf(actor: Actor.Implementation): TextCreature {
  const items = actor.items.contents.toSorted((one, other) => one.sort - other.sort);
  return {
    name: actor.name,
    system: entryOf(actor).system,
    space: actor.prototypeToken.width,
    description: paragraphsIn(descriptionOf(actor)),
    items: items.map((item) => ({ ...entryOf(item), description: paragraphsIn(descriptionOf(item)) })),
  };
}

/** Shows a creature as text, to be copied. */
class ExportWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "export-window"],
    position: { width: 640, height: 460 },
    window: { title: "TRIVIUM.Export.Open", resizable: true },
    actions: { copy: ExportWindow.#copy },
  };

  static override PARTS = {
    text: { template: templatePath("importer/exported") },
    footer: { template: templatePath("importer/export-footer") },
  };

  readonly #actor: Actor.Implementation;
  #text = "";

  constructor({ document }: { document: Actor.Implementation }) {
    super();
    this.#actor = document;
  }

  protected override async _prepareContext(): Promise<Context> {
    const { notation } = await requireGameOf(this.#actor).importer();
    this.#text = writeCreature(textCreatureOf(this.#actor), notation);
    return { text: this.#text, label: localize(phrase("Export.Label", { name: this.#actor.name })) };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(requireGameOf(this.#actor).id);
  }

  static async #copy(this: ExportWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#text);
    inform(phrase("Export.Copied"));
  }
}

export async function openExport(actor: Actor.Implementation): Promise<void> {
  await showWindow(ExportWindow, actor);
}
