import { requireWithin } from "../../../../engine/core/limits";
import type { Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { blocksOf } from "./blocks";
import { findAbilities } from "./find-abilities";
import { findAttributes } from "./find-attributes";
import { findNames, indexNames } from "./find-names";
import { isPageNumberOrTitle, layoutOf } from "./layout";
import { bookLinesOf, joinBrackets } from "./lines";
import { joinParagraphs } from "./paragraphs";
import type { StatBlock } from "./shapes";

export type { StatBlock };

/**
 * Reads the creatures in a paste. Any text within the limit gives a result; what is not used is in `problems`.
 * The stages go from the surest sign to the weakest: brackets, attributes, abilities, and only then names,
 * which nothing marks but the lines around them.
 */
export function readStatBlocks(
  pasted: string,
  knownNames: readonly string[] = [],
): { blocks: StatBlock[]; unused: string[][]; problems: Problem[]; heads: string[] } {
  requireWithin("pastedCharacters", pasted.length);
  const problems: Problem[] = [];
  const known = indexNames(knownNames);
  const { lines: typed, heads } = bookLinesOf(pasted, knownNames);
  const layout = layoutOf(typed);

  const bracketed = joinBrackets(typed, (index) => isPageNumberOrTitle(typed, index, layout));
  // Page numbers go only after the attributes, whose values may also stand one to a line.
  const withAttributes = findAttributes(bracketed, layout, problems);
  const content = withAttributes.filter((_, index) => !isPageNumberOrTitle(withAttributes, index, layout));
  const withAbilities = findAbilities(content, layout, known, problems);
  const withNames = findNames(withAbilities, layout, known, problems);

  const { blocks, unused } = blocksOf(joinParagraphs(withNames, layout), problems);
  return { blocks, unused, problems: problems.sort((a, b) => a.line - b.line), heads };
}
