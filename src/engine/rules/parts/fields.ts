// Which kinds, triggers and fields apply where. The form shows only these, and a part keeps only these.
import { isOneOf } from "../../core/text";
import {
  blankPart,
  isResult,
  PART_KINDS,
  partOf,
  TRIGGERS,
  type Part,
  type PartKind,
  type Trigger,
} from "./part";
import type { Usage, Words } from "./vocabulary";

export type PartField = Exclude<keyof Part, "kind">;

const BARRED_TRIGGERS: Record<Usage, Trigger[]> = {
  attack: [],
  action: ["hit", "miss", "critical"],
  gear: [],
  passive: ["use"],
  creature: ["use"],
};

/** An attack or an action has a range and an area by its game's own rules. */
const BARRED_KINDS: Record<Usage, PartKind[]> = {
  attack: ["range", "area"],
  action: ["range", "area"],
  gear: [],
  passive: ["condition", "range", "area"],
  creature: ["uses", "recharge", "consumed", "condition", "range", "area"],
};

/** Nobody else is at hand when these come about. */
const SOLITARY: Trigger[] = ["turnStart", "turnEnd", "worn"];

export function kindsFor(usage: Usage): PartKind[] {
  return PART_KINDS.filter((kind) => !BARRED_KINDS[usage].includes(kind));
}

export function triggersFor(kind: PartKind, usage: Usage): Trigger[] {
  if (kind === "light") return ["worn"];
  const isMove = kind === "push" || kind === "pull";
  return TRIGGERS.filter((trigger) => {
    if (BARRED_TRIGGERS[usage].includes(trigger) || (isMove && SOLITARY.includes(trigger))) return false;
    return trigger !== "worn" || kind === "modifier";
  });
}

function durationFields({ until }: Part): PartField[] {
  return until === "turns" ? ["until", "turns"] : ["until"];
}

function amountFields(part: Part, own: PartField[]): PartField[] {
  return ["dice", ...own, "isEachTurn", ...(part.isEachTurn ? durationFields(part) : [])];
}

function ownFields(part: Part, { states }: Words): PartField[] {
  switch (part.kind) {
    case "damage":
      if (part.when !== "miss" || part.on !== "target") return amountFields(part, ["damageType"]);
      return part.isHalf ? ["isHalf"] : ["isHalf", ...amountFields(part, ["damageType"])];
    case "healing":
      return amountFields(part, []);
    case "state": {
      const needsStrength = states.find(({ id }) => id === part.state)?.needsStrength;
      return ["state", ...(needsStrength ? ["value" as const] : []), ...durationFields(part)];
    }
    case "modifier":
      return ["value", "stat", ...(part.when === "worn" ? [] : durationFields(part))];
    case "summons":
      return ["creature"];
    case "uses":
      return ["value", "per"];
    case "consumed":
      return [];
    case "condition":
      return ["onlyIf"];
    case "resistance":
    case "immunity":
    case "weakness":
      return ["against"];
    case "push":
    case "pull":
    case "light":
    case "range":
    case "area":
    case "recharge":
      return ["value"];
  }
}

function recipientOf({ kind, when, on }: Part): Part["on"] {
  if (SOLITARY.includes(when) || kind === "summons" || kind === "light") return "self";
  return kind === "push" || kind === "pull" ? "target" : on;
}

export function fieldsOf(part: Part, vocabulary: Words): PartField[] {
  const own = ownFields(part, vocabulary);
  if (!isResult(part) || part.kind === "light") return own;
  if (SOLITARY.includes(part.when)) return ["when", ...own];

  const hasChoice = !isOneOf(["push", "pull", "summons"], part.kind);
  const isHalf = part.isHalf && own.includes("isHalf");
  const maySave =
    vocabulary.saves.length > 0 && recipientOf(part) === "target" && part.kind !== "healing" && !isHalf;
  const save: PartField[] = part.save ? ["save", "dc"] : ["save"];
  return ["when", ...(hasChoice ? ["on" as const] : []), ...own, ...(maySave ? save : []), "onlyIf"];
}

/** The part with every field that does not count for it blank, so that two which do the same are equal. */
export function normalized(given: Part, vocabulary: Words): Part {
  const when = given.kind === "light" ? "worn" : given.when;
  const on = recipientOf({ ...given, when });
  const part = isResult(given) ? { ...given, when, on } : given;
  const kept = fieldsOf(part, vocabulary).map((field) => [field, part[field]] as const);
  return {
    ...blankPart(),
    kind: part.kind,
    ...(isResult(part) && { when, on }),
    ...Object.fromEntries(kept),
  };
}

const USUAL_DICE = "1d6";
const USUAL_STRENGTH = 2;

/** After an edit, a field that has just come to count gets a value that does something. */
export function completed(edited: Part, vocabulary: Words): Part {
  const part = normalized(edited, vocabulary);
  const fields = fieldsOf(part, vocabulary);
  if (fields.includes("dice")) part.dice ||= USUAL_DICE;
  if (part.kind === "state" && fields.includes("value")) part.value ||= USUAL_STRENGTH;
  return part;
}

function usualDetails(kind: PartKind, { square, states, stats }: Words): Partial<Part> {
  const state = states.find(({ id }) => id === "prone")?.id;
  const details: Partial<Record<PartKind, Partial<Part>>> = {
    healing: { on: "self" },
    state: { state },
    modifier: { stat: stats[0]?.id, value: 1, on: "self" },
    push: { value: square },
    pull: { value: square },
    light: { value: 4 * square },
    uses: { value: 1 },
    recharge: { value: 5 },
    condition: { onlyIf: state },
    range: { value: 6 * square },
    area: { value: 2 * square },
    resistance: { against: "fire" },
    immunity: { against: "fire" },
    weakness: { against: "fire" },
  };
  return details[kind] ?? {};
}

/** What the form adds: a part that works as it stands. */
export function newPart(kind: PartKind, usage: Usage, vocabulary: Words): Part {
  const allowed = triggersFor(kind, usage);
  const isWorn = kind === "modifier" && usage !== "attack" && usage !== "action";
  const usual = isWorn ? "worn" : usage === "gear" || usage === "action" ? "use" : "hit";
  const when = allowed.includes(usual) ? usual : allowed[0];
  return completed(partOf({ kind, when, ...usualDetails(kind, vocabulary) }), vocabulary);
}
