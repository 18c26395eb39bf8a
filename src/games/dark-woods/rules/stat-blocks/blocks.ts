import { requireWithin } from "../../../../engine/core/limits";
import { Refusal } from "../../../../engine/core/refusal";
import { phrase, type Phrase } from "../../../../engine/core/text";
import { problemAt, type Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { readAbilityLine } from "../keywords/line";
import { gamePhrase } from "../terms";
import { placesOfAttributes, SURE_LABELS } from "./figures";
import { holdsKeywords } from "./find-abilities";
import type { Line, StatBlock } from "./shapes";

/** Brackets placed as an ability's keywords are: before a description, or closing an item of a list. */
const KEYWORD_BRACKETS = /\(([^()]*)\) ?(?:[:;,]|$)/g;
const BARE_KEYWORDS = /^[^.()]{0,120}\b(?:(?:melee|ranged) vs\.? (?:agi|per|str)|use ?\/ ?rank)\b/i;

interface Draft extends StatBlock {
  /** True once attributes have been met, even unsound ones. */
  hasAttributes: boolean;
  takesDescription: boolean;
  /** The text that gave it nothing. */
  unused: string[];
}

function startBlock(drafts: Draft[], name: string): Draft {
  const draft: Draft = {
    name,
    description: "",
    attributes: null,
    abilities: [],
    hasAttributes: false,
    takesDescription: true,
    unused: [],
  };
  drafts.push(draft);
  requireWithin("importedCreatures", drafts.length);
  return draft;
}

/** Notices what a lost line break has hidden in a description. */
function whatIsBuriedIn(description: string): Phrase | null {
  const brackets = [...description.matchAll(KEYWORD_BRACKETS)];
  if (brackets.some(([, inside = ""]) => holdsKeywords(inside)))
    return gamePhrase("Import.Problem.BuriedAbility");
  if (placesOfAttributes(description).length >= SURE_LABELS)
    return gamePhrase("Import.Problem.BuriedAttributes");
  return null;
}

function addAttributes(drafts: Draft[], { attributes = null }: Line): Phrase | null {
  const open = drafts.at(-1);
  if (open?.hasAttributes && open.name)
    return gamePhrase("Import.Problem.SecondAttributes", { name: open.name });
  const draft = open && !open.hasAttributes ? open : startBlock(drafts, "");
  draft.attributes = attributes;
  draft.hasAttributes = true;
  draft.takesDescription = true;
  return null;
}

function addAbility(drafts: Draft[], { text }: Line): Phrase | null {
  try {
    const ability = readAbilityLine(text);
    const draft = drafts.at(-1) ?? startBlock(drafts, "");
    draft.abilities.push(ability);
    draft.takesDescription = false;
    return whatIsBuriedIn(ability.description);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason;
  }
}

function addText(drafts: Draft[], { text }: Line): Phrase | null {
  const draft = drafts.at(-1);
  if (BARE_KEYWORDS.test(text)) return gamePhrase("Refusal.NoBrackets");
  if (!draft) return phrase("Import.Problem.NoCreature");
  if (!draft.takesDescription) return gamePhrase("Import.Problem.StrayText");
  draft.description += draft.description ? ` ${text}` : text;
  return whatIsBuriedIn(text);
}

/** Adds a paragraph to the open block, and says what is wrong with it, if anything. */
function add(drafts: Draft[], paragraph: Line): Phrase | null {
  switch (paragraph.kind) {
    case "name":
      startBlock(drafts, paragraph.text);
      return null;
    case "attributes":
      return addAttributes(drafts, paragraph);
    case "ability":
      return addAbility(drafts, paragraph);
    case "text":
      return addText(drafts, paragraph);
  }
}

/** A warning about text that was used all the same. */
function isOnlyDoubt({ key }: Phrase): boolean {
  return /\.(?:Buried|Maybe)\w+$/.test(key);
}

/** Gives the blocks, and for each of them the text that it could not use. */
export function blocksOf(
  paragraphs: readonly Line[],
  problems: Problem[],
): { blocks: StatBlock[]; unused: string[][] } {
  const drafts: Draft[] = [];
  const earlier = problems.filter(({ reason }) => !isOnlyDoubt(reason)).sort((a, b) => b.line - a.line);
  for (const [index, paragraph] of paragraphs.entries()) {
    const reason = add(drafts, paragraph);
    if (reason) problems.push(problemAt(paragraph, reason));
    requireWithin("importedItems", drafts.at(-1)?.abilities.length ?? 0);

    const unused = new Set<string>();
    const end = paragraphs[index + 1]?.number ?? Infinity;
    while ((earlier.at(-1)?.line ?? Infinity) < end) unused.add(earlier.pop()?.text ?? "");
    const isLost = paragraph.attributes === null || (reason !== null && !isOnlyDoubt(reason));
    for (const text of isLost ? [paragraph.typed ?? paragraph.text] : unused)
      drafts.at(-1)?.unused.push(text);
  }
  return {
    blocks: drafts.map(({ hasAttributes, takesDescription, unused, ...block }) => block),
    unused: drafts.map(({ unused }) => unused),
  };
}
