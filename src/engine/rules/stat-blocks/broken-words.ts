// A hyphen at a line's end either breaks a word, as in `immobi-` / `lized`, or belongs to it, as in `two-` / `handed`.

import type { PastedLine } from "./shapes";
import { isLoneNumber } from "./wording";

const LONGEST_WORD = 40;
const WORD_START = /([\p{L}'’-]*\p{L})[-\u2010\u2011]$/u;
const COMPOUND = /(?<!\p{L})\p{L}+(?:-\p{L}+)+/gu;
/** Words that begin a compound far more often than they begin a longer word. */
const KEEPS_HYPHEN = /^(?:half|self|non|well|one|two|three|four|five|six|eight|many|\p{L})$/iu;

function startOfWord({ text }: PastedLine): string | undefined {
  return /[-\u2010\u2011]$/.test(text) ? WORD_START.exec(text.slice(-LONGEST_WORD))?.[1] : undefined;
}

function keepsHyphen(start: string, next: string, compounds: ReadonlySet<string>): boolean {
  const end = /^\p{L}*/u.exec(next)?.[0] ?? "";
  const isNewWord = /^\p{Lu}/u.test(end) && /\p{Ll}$/u.test(start);
  if (end === "" || isNewWord || start.includes("-") || next[end.length] === "-") return true;
  return KEEPS_HYPHEN.test(start) || compounds.has(`${start}-${end}`.toLowerCase());
}

function isBroken(line: PastedLine): boolean {
  return line.endsInsideWord || startOfWord(line) !== undefined;
}

/** Joins each line that ends inside a word to the next. The paste itself and the known names show the compounds. */
export function joinBrokenWords(lines: readonly PastedLine[], names: readonly string[]): PastedLine[] {
  const allText = [...names, ...lines.map(({ text }) => text)].join("\n").toLowerCase();
  const compounds = new Set(allText.match(COMPOUND));
  const groups: { first: PastedLine; last: PastedLine; pieces: string[] }[] = [];

  for (const [index, line] of lines.entries()) {
    const group = groups.at(-1);
    if (!group || !isBroken(group.last)) {
      groups.push({ first: line, last: line, pieces: [line.text] });
      continue;
    }
    const isPageNumber = isLoneNumber(line.text) && /^\p{L}/u.test(lines[index + 1]?.text ?? "");
    if (isPageNumber) continue;
    const start = startOfWord(group.last);
    if (start && !keepsHyphen(start, line.text, compounds))
      group.pieces.splice(-1, 1, group.last.text.slice(0, -1));
    group.pieces.push(line.text);
    group.last = line;
  }

  return groups.map(({ first: { number, marker, followsBlank }, last, pieces }) => ({
    number,
    marker,
    followsBlank,
    text: pieces.join(""),
    lastLength: last.lastLength,
    endsInsideWord: /\p{L}\/$/u.test(last.text.slice(-2)),
  }));
}
