// A part in plain words, for sheets and cards.
import { phrase, type Phrase, type Text } from "../../core/text";
import { lengthIn } from "../../map/reach";
import { isResult, type Part } from "./part";
import { optionsFor, type NamingField, type Words } from "./vocabulary";

const HIGHEST_FACE = 6;

function words(key: string, values?: Phrase["values"]): Phrase {
  return phrase(`Parts.Words.${key}`, values);
}

/** An id that the game no longer knows is shown as it is stored. */
export function nameIn(vocabulary: Words, field: NamingField, id: string): Text {
  return optionsFor(field, vocabulary).find((option) => option.id === id)?.label ?? id;
}

function lasting(what: Text, { until, turns }: Part): Text {
  if (until !== "turns") return words(`Until.${until}`, { what });
  return words(turns === 1 ? "OneTurn" : "Turns", { what, turns });
}

function amountWords(part: Part, vocabulary: Words): Text {
  const { kind, dice, damageType, isHalf, isEachTurn } = part;
  if (isHalf) return words("Half");
  const type = nameIn(vocabulary, "damageType", damageType);
  const what = damageType ? words("TypedDamage", { dice, type }) : words(kind, { dice });
  return isEachTurn ? lasting(words("EachTurn", { what }), part) : what;
}

function modifierWords(part: Part, vocabulary: Words): Text {
  const stat = nameIn(vocabulary, "stat", part.stat);
  const what = words(part.value < 0 ? "Penalty" : "Bonus", { value: Math.abs(part.value), stat });
  return part.when === "worn" ? what : lasting(what, part);
}

/** What it does, without when or to whom. */
export function gistOf(part: Part, vocabulary: Words): Text {
  const { kind, value } = part;
  switch (kind) {
    case "damage":
    case "healing":
      return amountWords(part, vocabulary);
    case "state": {
      const state = nameIn(vocabulary, "state", part.state);
      return lasting(value > 0 ? words("Strength", { state, value }) : state, part);
    }
    case "modifier":
      return modifierWords(part, vocabulary);
    case "summons":
      return part.creature ? words(kind, { creature: part.creature }) : words("SummonsNothing");
    case "uses":
      return words(`${value === 1 ? "Once" : "Times"}.${part.per}`, { value });
    case "recharge":
      return words(value >= HIGHEST_FACE ? "RechargeOnSix" : kind, { value });
    case "condition":
      return words(kind, { what: nameIn(vocabulary, "onlyIf", part.onlyIf) });
    case "resistance":
    case "immunity":
    case "weakness":
      return words(kind, { what: nameIn(vocabulary, "against", part.against) });
    case "consumed":
      return words(kind);
    case "push":
    case "pull":
    case "light":
    case "range":
    case "area":
      return words(kind, { length: lengthIn(vocabulary.unit, value) });
  }
}

/** The uses of something that is used up never come back. */
export function isCharges({ kind }: Part, among: readonly Part[]): boolean {
  return kind === "uses" && among.some((other) => other.kind === "consumed");
}

/** Such as "On a hit: grabbed for 1 turn". `among` are all the parts of what carries it. */
export function describePart(part: Part, vocabulary: Words, among: readonly Part[] = []): Text {
  if (isCharges(part, among)) return words("Charges", { value: part.value });
  const { kind, when, on, save, dc, onlyIf, isEachTurn } = part;
  let what = gistOf(part, vocabulary);
  if (!isResult(part) || when === "worn") return what;

  const isPlainlySelf = when === "turnStart" || when === "turnEnd" || kind === "summons";
  if (on === "self" && !isPlainlySelf) what = words("OnSelf", { what });
  if (on === "target" && when.startsWith("struck")) what = words("OnAttacker", { what });
  if (onlyIf) what = words("OnlyIf", { what, condition: nameIn(vocabulary, "onlyIf", onlyIf) });
  const passing = kind === "damage" && !isEachTurn ? "SaveHalves" : "SaveAvoids";
  if (save) what = words(passing, { what, save: nameIn(vocabulary, "save", save), dc });
  return words("Triggered", { when: phrase(`Parts.When.${when}`), what });
}
