import { enrichHTML } from "../core/enriching.js";
import { renderView } from "../core/templates.js";
import { ArrayField, ObjectField } from "../data/fields.js";
import { Document } from "./document.js";
import { Reader } from "./journals.js";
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
    const rows = this.results.map(({ name: label, documentUuid, description, range: [from, to] }) => ({
      result: documentUuid ? `@UUID[${documentUuid}]{${label}}` : label,
      description,
      from,
      to,
    }));
    rows.sort((one, other) => one.from - other.from);
    const content = async () =>
      enrichHTML((await renderView("roll-table", { formula: this.formula, rows })).outerHTML);
    return new Reader({ window: { title: this.name }, position: { width: 560 }, content });
  }
}
