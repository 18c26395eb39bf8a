import { tidy, withoutFootnoteMarks } from "../../../../engine/core/text";
import { problemAt, type Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { isShapedLikeName, isTitleCase, startsLower } from "../../../../engine/rules/stat-blocks/wording";
import { gamePhrase } from "../terms";
import { withoutPoints } from "./figures";
import { isFinished, isFull, isMidSentence, isSetApart, wrapsInto, type Layout } from "./layout";
import { joinLines } from "./lines";
import type { Line } from "./shapes";
import { soundsLikeSentence, startsWithArticle } from "./wording";

const MOST_LINES_IN_NAME = 3;

/** Each known name under its lower case form. */
export type KnownNames = ReadonlyMap<string, string>;

interface Place {
  previous: Line | undefined;
  line: Line;
  next: Line | undefined;
  layout: Layout;
}

/** A doubtful line is read the likelier way and listed as a problem. */
type Verdict = "name" | "text" | "probablyName" | "probablyText";

export function indexNames(names: readonly string[]): KnownNames {
  return new Map(names.map((name) => [tidy(name).toLowerCase(), name]));
}

function nameIn(text: string): string {
  return tidy(withoutPoints(withoutFootnoteMarks(text)))
    .replace(/^name ?: ?/i, "")
    .replace(/ ?[-:,]$/, "");
}

export function knownNameIn({ text }: Line, known: KnownNames): string | undefined {
  return known.get(text.toLowerCase()) ?? known.get(nameIn(text).toLowerCase());
}

function isTitle({ text }: Line, layout: Layout): boolean {
  return layout.hasCase && isTitleCase(text);
}

function couldBeName(line: Line, layout: Layout): boolean {
  if (line.kind !== "text" || !isShapedLikeName(nameIn(line.text))) return false;
  return isTitle(line, layout) || !soundsLikeSentence(line.text);
}

/** True when a small letter shows that the line carries on the sentence above it. */
function carriesOn({ previous, line, layout }: Place): boolean {
  if (!previous || isFinished(previous) || !layout.capitalizesNames || !startsLower(line.text)) return false;
  return !line.followsBlank || isFull(previous, line, layout);
}

/** Judges by the line below: a name is no sentence's beginning. */
function judgeEnding({ previous, line, next, layout }: Place): Verdict {
  if (next?.kind !== "text") return "name";
  const isWrapped = wrapsInto(line, next, layout);
  if (layout.hasCase) {
    if (!startsLower(next.text)) return isTitle(line, layout) || !isWrapped || !previous ? "name" : "text";
    if (isTitle(line, layout)) return isWrapped && previous ? "text" : "name";
    if (isFull(line, next, layout) || (!next.followsBlank && !startsLower(line.text))) return "text";
  }
  if (!isWrapped || !previous) return "name";
  return layout.hasParagraphs || previous.kind === "name" || !isFinished(previous) ? "text" : "probablyText";
}

/** Judges by the line above: a name is no sentence's end, nor a short description. */
function judgeBeginning(place: Place): Verdict {
  const { previous, line, next, layout } = place;
  if (!previous) return "name";
  if (previous.kind === "name") {
    const isPlainer = isTitle(previous, layout) && !isTitle(line, layout);
    return isPlainer || (startsWithArticle(line.text) && !isTitle(line, layout)) ? "text" : "name";
  }
  if (carriesOn(place)) return "text";
  if (isTitle(line, layout)) return "name";

  if (isMidSentence(previous, line, layout)) {
    const beginsDescription = next?.kind === "text" && !couldBeName(next, layout);
    if (beginsDescription && !isSetApart(next, layout)) return "name";
    return layout.hasParagraphs || !next || next.kind === "text" ? "text" : "probablyText";
  }
  if (previous.kind === "attributes" && startsWithArticle(line.text)) return "text";
  const lacksCapital = layout.capitalizesNames && startsLower(line.text);
  return lacksCapital && (!next || next.kind === "ability") ? "probablyName" : "name";
}

function judge(place: Place): Verdict {
  if (place.line.kind === "text" && place.line.marker.includes("#")) return "name";
  if (!couldBeName(place.line, place.layout)) return "text";
  const ending = judgeEnding(place);
  return ending === "name" ? judgeBeginning(place) : ending;
}

function continuesName(line: Line, next: Line, layout: Layout): boolean {
  if (!couldBeName(line, layout) || !couldBeName(next, layout)) return false;
  if (line.text.endsWith(",")) return true;
  const looksWhole = layout.hasCase ? isTitleCase(`${line.text} ${next.text}`) : isSetApart(line, layout);
  return looksWhole && wrapsInto(line, next, layout);
}

interface Reading {
  verdict: Verdict;
  line: Line;
  lineCount: number;
}

/** Each way to read a name from the first of these lines, the longest first. */
function readingsOf(previous: Line | undefined, lines: Line[], layout: Layout, known: KnownNames): Reading[] {
  const asKnown: Reading[] = [];
  const asUnknown: Reading[] = [];
  let line: Line | undefined;
  let isOneName = true;
  for (const [index, part] of lines.slice(0, MOST_LINES_IN_NAME).entries()) {
    if (part.kind !== "text") break;
    if (line) isOneName &&= continuesName(line, part, layout);
    line = line ? joinLines(line, [part]) : part;

    const place = { previous, line, next: lines[index + 1], layout };
    const lineCount = index + 1;
    const knownName = carriesOn(place) ? undefined : knownNameIn(line, known);
    if (knownName) asKnown.unshift({ verdict: "name", line: { ...line, text: knownName }, lineCount });
    if (!isOneName) continue;
    asUnknown.unshift({ verdict: judge(place), line: { ...line, text: nameIn(line.text) }, lineCount });
  }
  return [...asKnown, ...asUnknown];
}

/** Marks the lines that name a creature, and joins those that were wrapped. */
export function findNames(
  lines: readonly Line[],
  layout: Layout,
  known: KnownNames,
  problems: Problem[],
): Line[] {
  const found: Line[] = [];
  let resumeAt = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resumeAt) continue;
    const nearby = lines.slice(index, index + MOST_LINES_IN_NAME + 1);
    const reading = readingsOf(found.at(-1), nearby, layout, known).find(({ verdict }) => verdict !== "text");
    if (reading?.verdict === "probablyText")
      problems.push(problemAt(line, gamePhrase("Import.Problem.MaybeName")));
    if (reading?.verdict === "probablyName") {
      problems.push(problemAt(line, gamePhrase("Import.Problem.MaybeAbility")));
    }

    if (!reading || reading.verdict === "probablyText") found.push(line);
    else {
      found.push({ ...reading.line, kind: "name" });
      resumeAt = index + reading.lineCount;
    }
  }
  return found;
}
