import { DialogV2 } from "../apps/dialog.js";
import { renderView } from "../core/templates.js";
import { ArrayField, ObjectField } from "../data/fields.js";
import { Document } from "./document.js";
import { name, text } from "./schemas.js";

/** Only to be read. It cannot be drawn from. */
export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      img: text("blank.svg"),
      description: text(),
      formula: text(),
      results: new ArrayField(new ObjectField()),
    };
  }

  get sheet() {
    const render = async () => {
      const rows = this.results.map(({ name: result, range: [from, to] }) => ({ result, from, to }));
      rows.sort((one, other) => one.from - other.from);
      const { outerHTML: content } = await renderView("roll-table", { formula: this.formula, rows });
      const options = { window: { title: this.name }, content, buttons: [], resolve() {} };
      return new DialogV2(options).render({ force: true });
    };
    return { render };
  }
}
