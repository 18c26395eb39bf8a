import { setValueAt, valueAt } from "../../../engine/core/changes/paths";
import { readTally, readWholeNumber } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

/** An input, a select, a text area or a rich text editor. */
export type Control = HTMLElement & Pick<HTMLInputElement, "name" | "value" | "type" | "checked" | "labels">;

/** A data model. `TALLIES` are the paths of its pools and tallies, in which a typed sign means a change. */
interface Model {
  schema?: unknown;
  TALLIES?: readonly string[];
}

function fieldAt(schema: unknown, path: string): unknown {
  return path.split(".").reduce((field: unknown, key) => {
    if (field instanceof ArrayField) return field.element as unknown;
    return field instanceof SchemaField ? (field.fields as Record<string, unknown>)[key] : undefined;
  }, schema);
}

function labelOf(control: Control): string {
  return control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? control.name;
}

/** Numbers are typed into text boxes and read here, since a number box reports anything else as merely empty. */
export function readControl(
  control: Control,
  system: object,
  current: unknown,
  name = control.name,
): unknown {
  const { value } = control;
  if (control.type === "checkbox") return control.checked;
  if (name === "name" && !value.trim()) throw new Refusal(phrase("Refusal.BlankName"));

  const path = name.replace(/^system\./, "");
  const field = fieldAt((system as Model).schema, path);
  if (!(field instanceof NumberField)) return value;
  if (field.nullable && !value.trim()) return null;
  const rule = { field: labelOf(control), min: field.min, max: field.max };
  if (!(system.constructor as Model).TALLIES?.includes(path)) return readWholeNumber(value, rule);
  return readTally(value, current as number | null, { ...rule, isPool: path.endsWith(".value") });
}

/** The list with an entry added if it is ticked, and taken out if it is not. */
export function ticked(list: readonly string[], { value, checked }: Control): string[] {
  const others = list.filter((entry) => entry !== value);
  return checked ? [...others, value] : others;
}

/** An update of one value. An update replaces an array whole, so a value inside one takes the array with it. */
export function updateFor(source: object, name: string, value: unknown): Record<string, unknown> {
  const [, listPath, itemPath] = /^(.+?)\.(\d+\b.*)$/.exec(name) ?? [];
  if (!listPath || !itemPath) return { [name]: value };
  const list = foundry.utils.deepClone(valueAt(source, listPath)) as object;
  setValueAt(list, itemPath, value);
  return { [listPath]: list };
}
