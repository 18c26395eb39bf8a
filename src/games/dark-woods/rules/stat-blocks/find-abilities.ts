import { withoutFootnoteMarks } from "../../../../engine/core/text";
import { problemAt, type Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { isTitleCase } from "../../../../engine/rules/stat-blocks/wording";
import { readKeywords } from "../keywords/read";
import { gamePhrase } from "../terms";
import { withoutPoints } from "./figures";
import type { KnownNames } from "./find-names";
import { isDoubtful, isShapedLikeHeading, startOfHeading } from "./headings";
import { isMidSentence, wrapsInto, type Layout } from "./layout";
import { joinLines } from "./lines";
import type { Line } from "./shapes";
import { soundsLikeSentence, startsWithArticle } from "./wording";

const LONGEST_KEYWORDS = 2_000;

/** A line cut at its first pair of brackets. */
interface Parts {
  heading: string;
  keywords: string;
  rest: string;
}

function partsOf(text: string): Parts | null {
  const opening = text.indexOf("(");
  if (opening < 0) return null;
  let closing = opening;
  for (let depth = 1; depth > 0 && ++closing < text.length;) {
    if (text[closing] === "(") depth++;
    if (text[closing] === ")") depth--;
  }
  return {
    heading: text.slice(0, opening).trim(),
    keywords: text.slice(opening + 1, closing),
    rest: text.slice(closing + 1).trim(),
  };
}

/** True when some clause means something to the rules. */
export function holdsKeywords(bracketed: string): boolean {
  const keywords = bracketed.slice(0, LONGEST_KEYWORDS);
  const lettersIn = (text: string): number => text.replace(/[ ;,:.]/g, "").length;
  return lettersIn(readKeywords(keywords).unread.join("")) < lettersIn(keywords);
}

interface Setting {
  isFirst: boolean;
  beginsParagraph: boolean;
  endsParagraph: boolean;
  hasCase: boolean;
}

/** Tells an ability from a sentence or a name that happens to hold brackets. */
function isAbility({ heading, keywords, rest }: Parts, setting: Setting): boolean {
  const hasRank = /\p{L} -?\d+$/u.test(heading);
  const hasColon = /^[:;]/.test(rest);
  const isBare = rest === "" && setting.endsParagraph;
  const isSentence = soundsLikeSentence(heading) || startsWithArticle(heading);

  if (holdsKeywords(keywords)) {
    if (rest.startsWith(":") || hasRank) return true;
    return !isSentence && (hasColon || isBare || setting.beginsParagraph);
  }
  if (withoutPoints(keywords).trim() === "" && keywords !== "") return false;
  if (hasColon && (hasRank || keywords.includes(";"))) return !isSentence || hasRank;
  if (isSentence || !setting.beginsParagraph) return false;
  const isName = setting.isFirst || (setting.hasCase && isTitleCase(`${heading} ${keywords}`));
  return rest.startsWith(":") || (isBare && !isName);
}

/** Marks the line on which each ability begins, and joins to it a heading that was wrapped. */
export function findAbilities(
  lines: readonly Line[],
  layout: Layout,
  known: KnownNames,
  problems: Problem[],
): Line[] {
  const found: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const parts = line.kind === "text" ? partsOf(line.text) : null;
    if (!parts || !isShapedLikeHeading(parts.heading)) {
      found.push(line);
      continue;
    }

    const start = startOfHeading(found, line, parts.heading, layout, known);
    const [first = line, ...rest] = [...found.slice(start), line];
    const whole = joinLines(first, rest);
    const [previous, next] = [found[start - 1], lines[index + 1]];
    const setting = {
      isFirst: !previous,
      beginsParagraph: !isMidSentence(previous, first, layout),
      endsParagraph: !wrapsInto(line, next, layout) || next?.text.includes("(") === true,
      hasCase: layout.hasCase,
    };
    if (!isAbility(partsOf(withoutFootnoteMarks(whole.text)) ?? parts, setting)) {
      found.push(line);
      continue;
    }

    if (rest[0] && isDoubtful(first, rest[0], parts.heading, layout)) {
      problems.push(problemAt(first, gamePhrase("Import.Problem.MaybeName")));
    }
    found.splice(start, Infinity, { ...whole, kind: "ability" });
  }
  return found;
}
