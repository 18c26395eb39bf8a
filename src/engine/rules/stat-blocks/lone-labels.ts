// A table of figures that is copied from a PDF parts each label from its value.

import { labelKey, splitLabel } from "./fields";
import type { Labels } from "./labels";
import type { PastedLine } from "./shapes";
import { startsLower, wordsOf } from "./wording";

export const LONGEST_LABEL = 40;
const NUMBER = /^[+−–-]?\d+$/;

/** True when a label that begins with these words ends on the next line, as `Fly` / `speed: 8` does. */
export function endsLabel(words: string, next: string, labels: Labels): boolean {
  if (words === "" || words.length > LONGEST_LABEL) return false;
  const joined = splitLabel(`${words} ${next}`, labels);
  return joined !== undefined && joined.value.length < next.length;
}

/** One line for a label or a row of them, and the numbers under them. */
function paired(above: string, below: string, labels: Labels): string | undefined {
  if (startsLower(below) && endsLabel(above, below, labels)) return `${above} ${below}`;
  const values = wordsOf(below);
  if (!values.every((value) => NUMBER.test(value))) return undefined;
  const names = values.length === 1 ? [above] : wordsOf(above);
  if (names.length !== values.length || !names.every((name) => labels.fields.has(labelKey(name))))
    return undefined;
  return names.map((name, index) => `${name}: ${values[index]}`).join("; ");
}

export function withLoneLabelsJoined(lines: readonly PastedLine[], labels: Labels): PastedLine[] {
  const joined: PastedLine[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    const text = above && paired(above.text, line.text, labels);
    if (text) joined.splice(-1, 1, { ...above, text });
    else joined.push(line);
  }
  return joined;
}
