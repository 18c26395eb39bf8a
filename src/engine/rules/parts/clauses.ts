// Parts as typed clauses, such as `hit: poisoned 2 turns`: for an ability's line, and for creatures as text.
import { readFormula } from "../../core/formula";
import { LIMITS } from "../../core/limits";
import { bareName, tidy } from "../../core/text";
import type { Unit } from "../../map/scale";
import { unlessRefused } from "../rehearsal";
import { parse, SyntaxError as ClauseError } from "./clauses.generated.js";
import { completed, fieldsOf, kindsFor, triggersFor } from "./fields";
import { isResult, partOf, type Part, type Trigger } from "./part";
import { optionsFor, type NamingField, type Usage, type Words } from "./vocabulary";

type Parsed = Partial<Part> & Pick<Part, "kind"> & { length?: { count: number; unit: Unit | null } };

/** What a clause is taken to mean where it does not say when, or to whom. */
export type ClauseDefaults = Partial<Pick<Part, "when" | "on">>;

const NAMING_FIELDS: NamingField[] = ["damageType", "state", "stat", "against", "save", "onlyIf"];

/** A square is 2 meters or 5 feet in the games that measure in those. */
const IN_SQUARES: Record<Unit, number> = { sq: 1, m: 1 / 2, ft: 1 / 5 };

function parsedFrom(clause: string): Parsed[] | null {
  try {
    return parse(clause) as Parsed[];
  } catch (error) {
    if (error instanceof ClauseError) return null;
    throw error;
  }
}

function idFor(field: NamingField, typed: string, words: Words): string | undefined {
  const bare = bareName(field === "against" ? typed.replace(/ damage$/i, "") : typed);
  const wanted = words.aliases && Object.hasOwn(words.aliases, bare) ? words.aliases[bare] : bare;
  return optionsFor(field, words).find(({ id }) => id.toLowerCase() === wanted?.toLowerCase())?.id;
}

function lengthFrom({ count, unit }: NonNullable<Parsed["length"]>, words: Words): number {
  return !unit || unit === words.unit ? count : Math.round(count * IN_SQUARES[unit] * words.square);
}

/** Undefined where it could be meant in several ways: a bare `stunned 1 turn` may be the user's or the target's. */
function usualTrigger({ kind, isHalf, state }: Parsed, usage: Usage, { states }: Words): Trigger | undefined {
  if (isHalf) return "miss";
  if (kind === "modifier") return usage === "attack" || usage === "action" ? undefined : "worn";
  if (kind === "state" && !(usage === "attack" && states.find(({ id }) => id === state)?.isBane))
    return undefined;
  return usage === "action" ? "use" : "hit";
}

/** Null if it names something unknown, says what does not apply to it, or could do nothing where it stands. */
function partFrom(
  { length, ...given }: Parsed,
  usage: Usage,
  words: Words,
  defaults: ClauseDefaults,
): Part | null {
  for (const field of NAMING_FIELDS) {
    const id = given[field] && idFor(field, given[field], words);
    if (given[field] && !id) return null;
    if (id) given[field] = id;
  }
  const usual =
    given.when || !isResult(given) ? undefined : { when: usualTrigger(given, usage, words), ...defaults };
  if (usual && !usual.when) return null;
  const on = given.kind === "healing" ? "self" : "target";
  const part = partOf({ on, ...usual, ...given, ...(length && { value: lengthFrom(length, words) }) });
  const whole = completed(part, words);

  const fields: string[] = ["kind", "when", "on", ...fieldsOf(whole, words)];
  const isStray = Object.entries(given).some(([field, value]) => value && !fields.includes(field));
  const isInPlace = !isResult(part) || triggersFor(part.kind, usage).includes(part.when);
  const isEmpty = (fields.includes("value") && whole.value === 0) || whole.turns === 0;
  const isRollable = !part.dice || unlessRefused(() => readFormula(part.dice)) !== undefined;
  return kindsFor(usage).includes(part.kind) && isInPlace && isRollable && !isStray && !isEmpty
    ? whole
    : null;
}

/** Null unless all of the clause is understood. */
export function readClause(
  typed: string,
  usage: Usage,
  words: Words,
  defaults: ClauseDefaults = {},
): Part[] | null {
  const parsed = typed.length > LIMITS.clauseCharacters ? null : parsedFrom(tidy(typed));
  const parts = parsed?.map((given) => partFrom(given, usage, words, defaults));
  return parts?.every((part) => part !== null) ? parts : null;
}

const WRITTEN_TRIGGERS: Record<Trigger, string> = {
  use: "use",
  hit: "hit",
  miss: "miss",
  critical: "critical",
  struck: "when hit",
  struckInMelee: "when hit in melee",
  turnStart: "start of turn",
  turnEnd: "end of turn",
  worn: "worn",
};

const WRITTEN_DEFENCES = { resistance: "resists", immunity: "immune to", weakness: "weak to" };

/** An id as it is typed: `ultraPoisoned` is "ultra poisoned". */
export function spelled(id: string): string {
  return id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function writeDuration({ until, turns }: Part): string {
  if (until === "turns") return turns === 1 ? "1 turn" : `${turns} turns`;
  return until === "fight" ? "for the fight" : "until removed";
}

function writeGist(part: Part, { unit }: Words): string[] {
  const { kind, dice, value } = part;
  const repeats = part.isEachTurn ? ["each turn", writeDuration(part)] : [];
  switch (kind) {
    case "damage":
      return part.isHalf ? ["half damage"] : [dice, part.damageType, "damage", ...repeats];
    case "healing":
      return ["heal", dice, ...repeats];
    case "state":
      return [spelled(part.state), value > 0 ? `at strength ${value}` : "", writeDuration(part)];
    case "modifier":
      return [
        value < 0 ? `${value}` : `+${value}`,
        "to",
        spelled(part.stat),
        part.when === "worn" ? "" : writeDuration(part),
      ];
    case "summons":
      return [kind, part.creature];
    case "uses":
      return [`${value} ${value === 1 ? "use" : "uses"}/${part.per}`];
    case "recharge":
      return [kind, `${value}+`];
    case "consumed":
      return ["used up"];
    case "condition":
      return ["only against", spelled(part.onlyIf)];
    case "resistance":
    case "immunity":
    case "weakness":
      return [WRITTEN_DEFENCES[kind], spelled(part.against)];
    case "push":
    case "pull":
    case "light":
    case "range":
    case "area":
      return [kind === "area" ? "burst" : kind, `${value} ${unit}`];
  }
}

/** The clause that `readClause` reads as this part. */
export function writeClause(part: Part, words: Words): string {
  const gist = writeGist(part, words);
  const fields = fieldsOf(part, words);
  if (!fields.includes("when")) return gist.join(" ");

  const isUsual = !fields.includes("on") || (part.on === "self") === (part.kind === "healing");
  return [
    `${WRITTEN_TRIGGERS[part.when]}:`,
    isUsual ? "" : { self: "you", target: "target" }[part.on],
    ...gist,
    part.onlyIf && `if target ${spelled(part.onlyIf)}`,
    part.save && `unless ${spelled(part.save)} save ${part.dc}`,
  ]
    .filter(Boolean)
    .join(" ");
}
