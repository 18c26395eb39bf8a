import { AdventureImporter } from "../apps/adventure-importer.js";
import { DialogV2 } from "../apps/dialog.js";
import { Hooks } from "../core/hooks.js";
import { ArrayField, ObjectField } from "../data/fields.js";
import { Document } from "./document.js";
import { name, optionalText, text } from "./schemas.js";
import { WORLD_COLLECTIONS } from "./uuid.js";

/** Each is kept in the field that is named as the world's collection is. */
export const ADVENTURE_CONTENTS = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Folder"];

const OVERWRITE_WARNING = {
  window: { title: "Overwrite existing content?" },
  content: "Some of this adventure is in the world already, and will be replaced.",
};

/** It is stored, and nothing is filed in it. */
export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return { ...super.defineSchema(), name: name(), type: name() };
  }
}

export class Adventure extends Document {
  static documentName = "Adventure";

  static defineSchema() {
    const lists = ADVENTURE_CONTENTS.map((kind) => [
      WORLD_COLLECTIONS[kind],
      new ArrayField(new ObjectField()),
    ]);
    return {
      ...super.defineSchema(),
      name: name(),
      img: optionalText(),
      caption: text(),
      description: text(),
      ...Object.fromEntries(lists),
    };
  }

  get sheet() {
    return new AdventureImporter({ adventure: this, window: { title: this.name } });
  }

  async import({ dialog = true, preImport = [], postImport = [], ...rest } = {}) {
    const options = { dialog, preImport, postImport, ...rest };
    const data = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    const isOverwriting = Object.keys(data.toUpdate).length > 0;
    if (options.dialog && isOverwriting && !(await DialogV2.confirm(OVERWRITE_WARNING))) return nothing;

    for (const callback of options.preImport) await callback.call(this, data, options);
    const result = await this.importContent(data);
    for (const callback of options.postImport) await callback.call(this, result, options);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  /** Whether v14 gives a level to an older scene in an adventure is unconfirmed, so here its picture is lost. */
  async prepareImport() {
    const data = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const kind of ADVENTURE_CONTENTS) {
      const field = WORLD_COLLECTIONS[kind];
      for (const source of this.toObject()[field]) {
        const lists = game[field].has(source._id) ? data.toUpdate : data.toCreate;
        (lists[kind] ??= []).push(CONFIG[kind].documentClass.cleanData(source));
        data.documentCount++;
      }
    }
    return data;
  }

  /** Documents keep their ids, and one that is there already is replaced whole. */
  async importContent({ toCreate, toUpdate }) {
    const result = { created: {}, updated: {} };
    for (const [kind, list] of Object.entries(toCreate))
      result.created[kind] = await CONFIG[kind].documentClass.createDocuments(list, { keepId: true });
    for (const [kind, list] of Object.entries(toUpdate))
      result.updated[kind] = await CONFIG[kind].documentClass.updateDocuments(list, { recursive: false });
    return result;
  }
}
