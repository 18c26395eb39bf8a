import { DialogV2 } from "../apps/dialog.js";
import { renderView } from "../core/templates.js";
import { ArrayField, ObjectField } from "../data/fields.js";
import { Document } from "./document.js";
import { name, text } from "./schemas.js";

/** Only to be read, from a pack. */
export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      img: text("blank.svg"),
      pages: new ArrayField(new ObjectField()),
    };
  }

  get sheet() {
    const render = async () => {
      const { outerHTML: content } = await renderView("journal", { pages: this.pages });
      const options = {
        window: { title: this.name },
        position: { width: 700 },
        content,
        buttons: [],
        resolve() {},
      };
      return new DialogV2(options).render({ force: true });
    };
    return { render };
  }
}
