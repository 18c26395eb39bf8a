// Undoes the wrapping of labelled lines.

import type { Entry, Labels } from "./labels";
import { endsLabel, LONGEST_LABEL, withLoneLabelsJoined } from "./lone-labels";
import type { PastedLine } from "./shapes";
import { endsSentence, isLoneNumber, isShapedLikeName, isTitleCase, startsLower } from "./wording";

export interface Paragraph extends PastedLine {
  /** A page number stands next to it. */
  isAtPageBreak: boolean;
}

interface Open {
  first: Paragraph;
  last: PastedLine;
  pieces: string[];
  /** Undefined for text with no label. */
  role: Entry["role"] | undefined;
  openBrackets: number;
  hasBrackets: boolean;
}

const LONGEST_FIGURE = 500;
/** Each line after the first adds three pieces to a paragraph. */
const PIECES_IN_A_FIGURE = 30;
export const OTHER_LABEL = /^\p{Lu}\p{L}*(?: \p{L}+){0,2}: /u;
const AWAITS_MORE = /(?:[:,=+*¶-]|\b(?:rank|save|strength))$/i;
const UNLABELLED_ITEM = /^[\p{L}"][^:;.()]{0,60} \((?:[^()]*(?:\d|;| vs |$)|[^()]*\):)/u;

/** True for `Bite (1d6)` and `howl (effect): ...`, but not for `Goblin (Elite)`. */
export function looksLikeItem(text: string): boolean {
  return UNLABELLED_ITEM.test(text);
}

function countBrackets(open: Open, text: string): void {
  // Only the brackets that follow an item's name matter, and prose may leave one open.
  if (open.hasBrackets && open.openBrackets === 0 && !/^\[\p{L}/u.test(text)) return;
  for (const { 0: sign, index } of text.matchAll(/[()[\]]/g)) {
    open.hasBrackets = true;
    open.openBrackets = Math.max(0, open.openBrackets + ("([".includes(sign) ? 1 : -1));
    if (open.openBrackets === 0 && !/^ ?[([]/.test(text.slice(index + 1, index + 3))) return;
  }
}

/** The words after the last mark of a line of figures, if they can only be a label or the start of one. */
function danglingLabel({ last }: Open): string {
  return /(?:^|[;,|] |\d )(\p{L}[\p{L} ]*)$/u.exec(last.text.slice(-LONGEST_LABEL))?.[1] ?? "";
}

/** Tells a value that wrapping has left alone on its line from a page number. */
function awaitsValue(open: Open, number: string, labels: Labels): boolean {
  const ending = open.last.text.slice(-LONGEST_LABEL);
  if (open.openBrackets > 0) return /(?:[+*-]|\p{L})$/u.test(ending);
  if (open.role !== "field" && open.role !== "parts") return false;
  if (AWAITS_MORE.test(ending)) return true;
  const figure = open.pieces.slice(-PIECES_IN_A_FIGURE).join("").split(";").at(-1)?.trim() ?? "";
  const isWhole = (text: string): boolean => labels.fields.read(text, {}).length === 0;
  return figure.length < LONGEST_FIGURE && isWhole(`${figure} ${number}`) && !isWhole(figure);
}

function continuesFigures(open: Open, line: PastedLine, entry: Entry | undefined, labels: Labels): boolean {
  const ending = open.last.text.slice(-LONGEST_LABEL);
  if (endsLabel(danglingLabel(open), line.text, labels)) return true;
  if (open.role === "parts") {
    // Clauses have no capitals, but for the name of what is summoned.
    const isSummoned = /summons[^;]*$/i.test(ending) && !entry && !OTHER_LABEL.test(line.text);
    const isOwnLine = entry?.hasColon && entry.role !== "parts";
    return !line.followsBlank && !isOwnLine && (isSummoned || !/^\p{Lu}/u.test(line.text));
  }
  if (entry?.hasColon || OTHER_LABEL.test(line.text)) return false;
  if (AWAITS_MORE.test(ending) || /^[\d+(-]/.test(line.text)) return true;
  return (
    !line.followsBlank &&
    !entry &&
    startsLower(line.text) &&
    !looksLikeItem(line.text) &&
    (!/\d$/.test(ending) || /[\d;,]/.test(line.text))
  );
}

function continuesProse(open: Open, line: PastedLine, entry: Entry | undefined): boolean {
  const { last, first, role } = open;
  if (!role && open.pieces.length === 1 && isShapedLikeName(first.text) && isTitleCase(first.text))
    return false;
  const isFinished = endsSentence(last.text) || (role === "item" && /[)\]]$/.test(last.text));
  // Where lines begin with capitals, a small letter carries on the sentence.
  const isMidSentence = !isFinished && startsLower(line.text) && !startsLower(first.text);
  if (entry) return isMidSentence && (!entry.hasColon || entry.role === "parts" || !line.followsBlank);
  const isSecondBrackets = last.text.endsWith(")") && line.text.startsWith("[");
  if (isMidSentence || isSecondBrackets || /[:¶]$/.test(last.text) || line.text.startsWith("¶")) return true;
  if (line.followsBlank || OTHER_LABEL.test(line.text)) return false;
  if (isFinished)
    return !looksLikeItem(line.text) && !(isShapedLikeName(line.text) && isTitleCase(line.text));
  if (role === "item" && !open.hasBrackets) return !isShapedLikeName(line.text) || line.text.includes("(");
  return role !== undefined || open.pieces.length > 1 || !isShapedLikeName(first.text);
}

function continues(open: Open, line: PastedLine, labels: Labels): boolean {
  const entry = labels.entryOfLine(line.text);
  const isCapitalized = !startsLower(line.text) || startsLower(open.first.text);
  const isOwnLine = entry?.hasColon && entry.role !== "field" && entry.role !== "parts" && isCapitalized;
  if (isOwnLine || line.marker.includes("#")) return false;
  // A bracket that is never closed must not swallow the lines below it.
  if (open.openBrackets > 0) {
    const isName = /^[\p{L} ,'-]+$/u.test(line.text) && (line.followsBlank || endsSentence(open.last.text));
    return startsLower(line.text) || !(entry?.hasColon || isName);
  }
  if (open.role === "name")
    return !entry && !line.followsBlank && isShapedLikeName(line.text) && isTitleCase(line.text);
  if (open.role === "field" || open.role === "parts" || open.role === "figures")
    return continuesFigures(open, line, entry, labels);
  const isSectionTitle =
    open.role === "item" && open.pieces.length === 1 && /^\p{L}+s:?$/iu.test(open.first.text);
  return !isSectionTitle && continuesProse(open, line, entry);
}

/** Joins each line to the one that it carries on, and leaves out the page numbers. */
export function paragraphsOf(pasted: readonly PastedLine[], labels: Labels): Paragraph[] {
  const lines = withLoneLabelsJoined(pasted, labels);
  const paragraphs: Open[] = [];
  for (const [index, line] of lines.entries()) {
    let open = paragraphs.at(-1);
    if (isLoneNumber(line.text) && (!open || line.followsBlank || !awaitsValue(open, line.text, labels)))
      continue;
    const isAtPageBreak = [index - 1, index + 1].some((place) => isLoneNumber(lines[place]?.text ?? ""));
    // The blank lines around a page number say nothing of the text.
    const isAfterNumber = isLoneNumber(lines[index - 1]?.text ?? "");
    if (open && continues(open, isAfterNumber ? { ...line, followsBlank: false } : line, labels)) {
      open.pieces.push(open.last.endsInsideWord ? "" : " ", line.marker.replace(/> ?/g, ""), line.text);
      open.last = line;
    } else {
      const role = labels.entryOfLine(line.text)?.role ?? (looksLikeItem(line.text) ? "item" : undefined);
      open = {
        first: { ...line, isAtPageBreak },
        last: line,
        pieces: [line.text],
        role,
        openBrackets: 0,
        hasBrackets: false,
      };
      paragraphs.push(open);
    }
    if (open.role === "item") countBrackets(open, line.text);
  }
  return paragraphs.map(({ first, pieces }) => ({ ...first, text: pieces.join("") }));
}
