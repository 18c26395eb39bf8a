// An item's line, after its label: `Name (clauses): description`.

import { valueAt } from "../../core/changes/paths";
import { phrase, tidy, withoutFootnoteMarks } from "../../core/text";
import { storedParts, type Part } from "../parts/part";
import type { Vocabulary } from "../parts/vocabulary";
import { FieldSet, writeClauses, type Failure } from "./fields";
import { systemOf, type ItemKind } from "./notation";
import { addParts, writeParts } from "./part-clauses";
import {
  outerMarks,
  quoted,
  readParagraphs,
  splitAt,
  STARTS_QUOTED,
  unquoted,
  writeParagraph,
  written,
} from "./quoting";
import type { ReadItem, Stated, TextItem } from "./shapes";

interface Pieces {
  heading: string;
  round?: string;
  square?: string;
  description: string;
}

const DICE_AND_TYPE =
  /^(?:(?:damage|dmg):? )?(\d*d\d+(?: ?[+-] ?[@\w]+)*)(?: (?!damage)(\p{L}+))?(?: damage)?$/iu;
const LONGEST_NAME_QUOTED = 60;
const TO_HIT = /^([+-] ?\d+) to hit$/i;

/** Null if a bracket never closes. Of two round pairs, the first is part of the name: `Sword (Short) (attack +1)`. */
function piecesOf(text: string): Pieces | null {
  const pieces: Pieces = { heading: "", description: "" };
  let opening: number | undefined;
  let [headingEnd, end] = [text.length, text.length];
  for (const { sign, index } of outerMarks(text)) {
    const isBeyond = end < text.length && opening === undefined && text.slice(end, index).trim() !== "";
    if (isBeyond) break;
    if (sign === "(" || sign === "[") opening = index;
    else if (opening !== undefined) {
      const isRound = text[opening] === "(";
      if (isRound || pieces.round === undefined) headingEnd = opening;
      pieces[isRound ? "round" : "square"] = text.slice(opening + 1, index).trim();
      [opening, end] = [undefined, index + 1];
    } else if (sign === ":" || end < text.length) {
      if (end === text.length) [headingEnd, end] = [index, index];
      break;
    }
  }
  if (opening !== undefined) return null;
  const description = text.slice(end).replace(/^[ :;.,]*(?:[-–—] )?/, "");
  return { ...pieces, heading: text.slice(0, headingEnd).trim(), description };
}

/** Clauses that were typed with no brackets begin at the first comma or semicolon: `Bite, 1d6, attack +2`. */
function loosePiecesOf(text: string): Pieces | undefined {
  const marks = [...outerMarks(text)];
  const [first] = marks;
  if (!first || !";,".includes(first.sign) || marks.some(({ sign }) => sign === "(")) return undefined;
  return { heading: text.slice(0, first.index), round: text.slice(first.index + 1), description: "" };
}

/** Cuts a list of items, as in `Bite (1d6), Claw (1d4)` or `Longsword, Shortbow`. */
export function splitItems(text: string): string[] {
  if ([...outerMarks(text)].some(({ sign }) => sign === ":")) return [text];
  const entries = splitAt(",;", text);
  const isItem = (entry: string): boolean => /^[\p{L}"][^\d]*(?: \d+)?$|[)\]]\.?$/u.test(entry);
  const hasClauses = entries.some((entry) => /^(?:attack|damage|range)\b[^(]*$/i.test(entry));
  return entries.every(isItem) && !hasClauses ? entries : [text];
}

/** Reads the lines of one kind of item. */
export class ItemReader {
  readonly #fields: FieldSet;

  constructor(
    readonly kind: ItemKind,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#fields = new FieldSet([...kind.fields, ...(kind.rank ? [kind.rank] : [])]);
  }

  /** `1d6 fire` and `+4 to hit` are how most stat blocks give an attack. */
  #spelledOut(clause: string, stated: Stated): string[] {
    if (!this.#fields.has("damage")) return [clause];
    const [, dice, type] = DICE_AND_TYPE.exec(tidy(clause)) ?? [];
    if (dice && !("damage" in stated)) return [`damage ${dice}`, ...(type ? [`damage type ${type}`] : [])];
    return [tidy(clause).match(TO_HIT) ? tidy(clause).replace(TO_HIT, "attack $1") : clause];
  }

  /** Gives the clauses that are no field's. Commas part them too, where what they part means something. */
  #readFields(text: string, stated: Stated): Failure[] {
    const readClause = (clause: string): Failure[] =>
      this.#spelledOut(clause, stated).flatMap((spelled) => this.#fields.read(spelled, stated));
    return splitAt(";", text).flatMap((clause) => {
      const pieces = splitAt(",", clause);
      if (pieces.length < 2) return readClause(clause);
      const reason = this.#fields.readOne(clause, stated);
      if (!reason) return [];
      return addParts([], clause, "gear", this.vocabulary)
        ? pieces.flatMap(readClause)
        : [{ text: clause, reason }];
    });
  }

  #nameAndRank(heading: string): [name: string, rank: string | undefined] {
    const inQuotes = STARTS_QUOTED.exec(heading)?.[0];
    const text = inQuotes ? heading : withoutFootnoteMarks(heading);
    const rank = this.kind.rank && /(?<= )-?\d+$/.exec(text)?.[0];
    return [unquoted(text.slice(0, text.length - (rank?.length ?? 0)).trim()), rank];
  }

  read(text: string): { item?: ReadItem; failures: Failure[] } {
    const { type, keywordsPath, rank: rankField } = this.kind;
    const found = (!keywordsPath && loosePiecesOf(text)) || piecesOf(text);
    if (!found) return { failures: [{ text, reason: phrase("Import.Problem.UnclosedBracket") }] };
    const { heading, round, square, description } = found;
    const [name, rank] = this.#nameAndRank(heading);
    if (!name) return { failures: [{ text, reason: phrase("Import.Problem.NoItemName") }] };

    const stated: Stated = keywordsPath ? { [keywordsPath]: unquoted(round ?? "") } : {};
    const clauses = [rank && `${rankField?.labels[0]} ${rank}`, !keywordsPath && round, square].filter(
      Boolean,
    );
    const others = this.#readFields(clauses.join("; "), stated);
    const usage =
      others.length > 0 && this.vocabulary.usageOf({ type, system: systemOf(this.kind, name, stated) });
    const parts: Part[] = [];
    const failures = others.flatMap((other) => {
      const why = usage ? addParts(parts, other.text, usage, this.vocabulary) : other.reason;
      if (!why) return [];
      return [
        {
          text: `${name.slice(0, LONGEST_NAME_QUOTED)}: ${other.text}`,
          reason: why.key.startsWith("Limit") ? why : other.reason,
        },
      ];
    });
    if (parts.length > 0) stated.parts = parts;

    const isBare = round === undefined && square === undefined && rank === undefined;
    return { item: { name, type, stated, description: readParagraphs(description), isBare }, failures };
  }
}

function writeKeywords(keywords: string): string {
  const isBalanced = !/[[\]"]/.test(keywords) && piecesOf(`(${keywords})`)?.round === keywords;
  return keywords === "" ? "" : isBalanced ? written(keywords, /^$/) : quoted(keywords);
}

/** An item's line in its pieces, with no description. */
export function writeItemPieces(
  kind: ItemKind,
  { name, system }: TextItem,
  vocabulary: Vocabulary,
): { heading: string; brackets: string } {
  const rank = kind.rank && (valueAt(system, kind.rank.path) as number | null);
  const heading = [
    written(name, /[()[\];,:|•·"¶†‡⁰¹²³⁴-⁹]|^[^\p{L}]| -?\d+$|^(?:none|n\/a|unlimited)$/iu),
    rank,
  ]
    .filter(Boolean)
    .join(" ");
  const clauses = [
    ...writeClauses(kind.fields, system, kind.blank(name, system as Stated)),
    ...writeParts(storedParts({ system }), vocabulary),
  ].join("; ");
  if (!kind.keywordsPath) return { heading, brackets: `(${clauses})` };
  const keywords = writeKeywords(valueAt(system, kind.keywordsPath) as string);
  return { heading, brackets: clauses ? `(${keywords}) [${clauses}]` : `(${keywords})` };
}

export function writeItem(kind: ItemKind, item: TextItem, vocabulary: Vocabulary): string {
  const { heading, brackets } = writeItemPieces(kind, item, vocabulary);
  const line = `${kind.labels[0]}: ${heading} ${brackets}`;
  return item.description.length === 0
    ? line
    : `${line}: ${item.description.map(writeParagraph).join(" ¶ ")}`;
}
