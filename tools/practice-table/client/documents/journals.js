import { ApplicationV2 } from "../apps/application.js";
import { enrichHTML } from "../core/enriching.js";
import { renderView } from "../core/templates.js";
import { ObjectField } from "../data/fields.js";
import { Document } from "./document.js";
import { name, text } from "./schemas.js";

/** Unlike a dialog, it shows its content as it is given. */
export class Reader extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["dialog"] };

  render() {
    return super.render({ force: true });
  }

  _renderHTML() {
    return this.options.content();
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
  }
}

/** A link to it opens its journal at that page. */
export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return { ...super.defineSchema(), name: name(), type: text("text"), text: new ObjectField() };
  }

  get sheet() {
    const render = async (options) => {
      const { sheet } = this.parent;
      await sheet.render(options);
      sheet.element.querySelector(`[data-page-id="${this.id}"]`).scrollIntoView();
    };
    return { render };
  }
}

/** It has no editor, and shows all its pages at once. */
export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static embedded = { JournalEntryPage: "pages" };

  static defineSchema() {
    return { ...super.defineSchema(), name: name(), img: text("blank.svg") };
  }

  #reader = null;

  get sheet() {
    const content = async () =>
      enrichHTML((await renderView("journal", { pages: this.pages.contents })).outerHTML);
    return (this.#reader ??= new Reader({ window: { title: this.name }, position: { width: 700 }, content }));
  }
}
