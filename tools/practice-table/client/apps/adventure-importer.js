import { renderView } from "../core/templates.js";
import { ApplicationV2 } from "./application.js";

const LABELS = { actors: "Actors", items: "Items", scenes: "Scenes", journal: "Journals", tables: "Tables" };

/** An adventure's sheet. It always imports the whole. */
export class AdventureImporter extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["adventure-importer"],
    position: { width: 560 },
    actions: { import: AdventureImporter.#import },
  };

  _renderHTML() {
    const { adventure } = this.options;
    const contents = Object.entries(LABELS).map(([field, label]) => ({
      label,
      count: adventure[field].length,
    }));
    return renderView("adventure", { adventure, contents: contents.filter(({ count }) => count > 0) });
  }

  _replaceHTML(view, content) {
    content.replaceChildren(view);
  }

  static async #import() {
    await this.close();
    await this.options.adventure.import({ dialog: true });
  }
}
