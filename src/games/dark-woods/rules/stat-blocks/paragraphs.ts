import { startsLower } from "../../../../engine/rules/stat-blocks/wording";
import { isFinished, isFull, type Layout } from "./layout";
import { joinLines } from "./lines";
import type { Line } from "./shapes";

function continues(previous: Line, line: Line, layout: Layout): boolean {
  if (line.kind !== "text" || previous.kind === "name" || previous.kind === "attributes") return false;
  const awaitsDescription = previous.kind === "ability" && /\) ?:?$/.test(previous.text);
  if (awaitsDescription || isFull(previous, line, layout)) return true;
  return !isFinished(previous) && (!line.followsBlank || startsLower(line.text));
}

/** Joins each line of text to the ability or the paragraph that it carries on. */
export function joinParagraphs(lines: readonly Line[], layout: Layout): Line[] {
  const paragraphs: { first: Line; rest: Line[] }[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    if (previous && continues(previous, line, layout)) paragraphs.at(-1)?.rest.push(line);
    else paragraphs.push({ first: line, rest: [] });
  }
  return paragraphs.map(({ first, rest }) => joinLines(first, rest));
}
