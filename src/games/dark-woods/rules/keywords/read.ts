import { requireWithin } from "../../../../engine/core/limits";
import { memoizedByText } from "../../../../engine/core/memo";
import { tidy } from "../../../../engine/core/text";
import { readClause, type ClauseDefaults } from "../../../../engine/rules/parts/clauses";
import { partOf } from "../../../../engine/rules/parts/part";
import type { Usage } from "../../../../engine/rules/parts/vocabulary";
import { WORDS } from "../parts/words";
import { parse } from "./grammar.generated.js";
import type { Keywords, Meaning, Settings } from "./keywords";

interface Clause {
  start: number;
  end: number;
  meaning: Meaning | null;
}

export function isPassive({ kind }: Settings): boolean {
  return kind !== undefined;
}

export function usageOf(line: Meaning): Usage {
  if (isPassive(line)) return "passive";
  return line.attack || line.traits?.includes("throughBasicAttack") ? "attack" : "action";
}

/** In `you: cover 1 turn, heal 1d6`, the book's own words end at the comma, and the rest is still the user's. */
function carriedOver(text: string, earlier: Clause | undefined, start: number): ClauseDefaults {
  const when = earlier?.meaning?.consequences?.at(-1)?.when;
  if (!earlier || text.slice(earlier.end, start).includes(";")) return {};
  if (when === "you" || when === "target") return { when: "use", on: when === "you" ? "self" : "target" };
  return when === "hit" ? { when } : {};
}

function settingsOf({
  conditions,
  consequences,
  traits,
  bonuses,
  isReminder,
  ...settings
}: Meaning): Settings {
  return settings;
}

/** True for a clause that conflicts with an earlier one, such as a second attack type. */
function contradicts(meaning: Meaning, keywords: Keywords): boolean {
  return Object.entries(settingsOf(meaning)).some(([key, value]) => {
    const earlier = keywords[key as keyof Settings];
    return earlier !== undefined && earlier !== value;
  });
}

/** True for a clause that needs something the line lacks, such as `hit:` with no attack. */
function lacksContext(meaning: Meaning, line: Meaning): boolean {
  const passive = isPassive(line);
  const attacks = usageOf(line) === "attack";
  const rolls = attacks || (!passive && line.checkDc !== undefined);

  const hasUnreachableConsequence = meaning.consequences?.some(({ when, kind }) => {
    if (passive) return when !== "you" || kind !== "remove";
    return when !== "you" && when !== "target" && !rolls;
  });
  if (hasUnreachableConsequence) return true;
  if (passive) return meaning.attack !== undefined || meaning.checkDc !== undefined;
  if (meaning.bonuses ?? meaning.improves) return true;
  if (meaning.power ?? meaning.attackCount) return !attacks;
  return (meaning.coordination ?? meaning.coordinationPerRank) !== undefined && !rolls;
}

function interpret(text: string): Keywords {
  // Only ASCII is lowered, so that places in the lowered text are places in the typed one.
  const clauses = parse(text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())) as Clause[];
  const meanings = clauses.flatMap(({ meaning }) => meaning ?? []);
  const line = meanings.reduce<Meaning>((all, meaning) => ({ ...meaning, ...all }), {});
  line.traits = meanings.flatMap(({ traits }) => traits ?? []);

  const keywords: Keywords = {
    conditions: [],
    consequences: [],
    traits: [],
    bonuses: [],
    reminders: [],
    parts: [],
    unpriced: [],
    unread: [],
  };
  for (const [index, { start, end, meaning }] of clauses.entries()) {
    const typed = text.slice(start, end).trim();
    if (!meaning || contradicts(meaning, keywords) || lacksContext(meaning, line)) {
      const parts = readClause(typed, usageOf(line), WORDS, carriedOver(text, clauses[index - 1], start));
      keywords.parts.push(...(parts ?? []));
      (parts ? keywords.unpriced : keywords.unread).push(typed);
      continue;
    }
    Object.assign(keywords, settingsOf(meaning));
    keywords.conditions.push(...(meaning.conditions ?? []));
    keywords.consequences.push(...(meaning.consequences ?? []));
    keywords.traits.push(...(meaning.traits ?? []));
    keywords.bonuses.push(...(meaning.bonuses ?? []));
    if (meaning.light) keywords.parts.push(partOf({ kind: "light", when: "worn", value: meaning.light }));
    if (meaning.isReminder) keywords.reminders.push(typed);
  }
  return keywords;
}

/** Reads what stands between an ability's brackets. Any text gives a result; what does nothing is in `unread`. */
export const readKeywords = memoizedByText((typed: string): Readonly<Keywords> => {
  requireWithin("pastedCharacters", typed.length);
  return interpret(tidy(typed));
});
