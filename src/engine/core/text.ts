/** A sentence from the language file, with the values that fill its blanks. */
export interface Phrase {
  key: string;
  values?: Record<string, Text | number>;
}

/**
 * A creature's name, or the name of something that it has. Both are hidden from a viewer who cannot see the
 * creature.
 */
export interface Mention {
  who: string;
  possession?: string;
}

/** Text that is localized only once its viewer is known. A string is a user's own text; an array is a list. */
export type Text = string | Phrase | Mention | Text[];

export function phrase(key: string, values?: Phrase["values"]): Phrase {
  return values ? { key, values } : { key };
}

export type PhraseMaker = typeof phrase;

/** Makes phrases from one section of the language file, such as a game's. */
export function phrasesIn(section: string): PhraseMaker {
  const prefix = `${section}.`;
  return (key, values) => phrase(prefix + key, values);
}

export function nameOf(creature: { uuid: string }, possession?: { name: string }): Mention {
  return possession ? { who: creature.uuid, possession: possession.name } : { who: creature.uuid };
}

/** No language piles more accents than this on a letter, and normalizing a pile takes quadratic time. */
const PILED_ACCENTS = /(\p{M}{30})\p{M}+/gu;

/** The joiner inside an emoji is part of its picture. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;

/**
 * Other shapes of plain letters, digits and signs: Roman numerals, ligatures, and small, wide and styled forms.
 * Only these are folded. NFKC on all text would also turn `18¹` into 181, and `™` into TM.
 */
const LETTER_FORMS = /[\u2160-\u217f\ufb00-\ufb06\ufe50-\ufe6b\uff01-\uffee\u{1d400}-\u{1d7ff}]/gu;

const NOT_ASCII = /[^\s -~]|\ufeff/;

/** Undoes what PDFs do to text, such as ligatures, invisible marks and odd spacing. Typographic signs stay. */
export function tidyLetters(typed: string): string {
  const plain = !NOT_ASCII.test(typed)
    ? typed
    : typed
        .replace(INVISIBLE, "")
        .replace(LETTER_FORMS, (form) => form.normalize("NFKC"))
        .replace(PILED_ACCENTS, "$1")
        .normalize("NFC");
  return plain.replace(/\s+/g, " ").trim();
}

/** Undoes what word processors and PDFs do to text: typographic signs, invisible marks and odd spacing. */
export function tidy(typed: string): string {
  return tidyLetters(typed)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/(?<!\d)1[/\u2044]2(?!\d)|¹[/\u2044]₂/g, "½");
}

/** For names and figures, where a raised number or a dagger points to a footnote. In prose it may be a power. */
export function withoutFootnoteMarks(text: string): string {
  return text.replace(/[⁰¹²³⁴-⁹†‡]/g, "");
}

export function isOneOf<Term extends string>(terms: readonly Term[], value: unknown): value is Term {
  return terms.includes(value as Term);
}

/** A name without its case, spacing, accents or punctuation, so that two spellings of it can be compared. */
export function bareName(name: string): string {
  return tidy(name)
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
