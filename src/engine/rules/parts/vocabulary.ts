import type { Option } from "../../core/resolving";
import { phrase, type Phrase } from "../../core/text";
import type { Unit } from "../../map/scale";
import { CREATURE_KINDS } from "../profile";
import { ELEMENTS, type Element, type Part } from "./part";

/**
 * How something that carries parts is used. An `attack` or an `action` is used by its game's own rules, and `gear`
 * only if it has a part that works on use.
 */
export type Usage = "attack" | "action" | "gear" | "passive" | "creature";

export interface StateOption extends Option {
  isBane?: boolean;
  /** A Bane such as Poisoned, in a game whose creatures have no figure for it to go by. */
  needsStrength?: boolean;
  /** It follows from something else, so it serves only as a condition. */
  isDerived?: boolean;
}

/** The words of one game that its parts can name. */
export interface Words {
  unit: Unit;
  /** The length of one square, in that unit. */
  square: number;
  damageTypes: Option[];
  states: StateOption[];
  stats: Option[];
  /** Empty in a game where only the attacker rolls. */
  saves: Option[];
  /** Other spellings of those ids, for typed clauses. */
  aliases?: Record<string, string>;
}

export interface Vocabulary extends Words {
  /** Undefined for a type of item that carries no parts. */
  usageOf(item: { type: string; system: object }): Usage | undefined;
  /** An item's parts, with any that its game reads from its text. */
  partsOf(item: { type: string; system: object }): readonly Part[];
}

export function elementName(element: Element): Phrase {
  return phrase(`Parts.Element.${element}`);
}

export const ELEMENT_OPTIONS: Option[] = ELEMENTS.map((id) => ({ id, label: elementName(id) }));

export const KIND_OPTIONS: Option[] = CREATURE_KINDS.map((id) => ({
  id,
  label: phrase(`Profile.Kind.${id}`),
}));

function grouped(options: readonly Option[], group: string): Option[] {
  return options.map((option) => ({ group: phrase(`Parts.Group.${group}`), ...option }));
}

export type NamingField = "damageType" | "state" | "stat" | "against" | "save" | "onlyIf";

/** What a field that names something can be set to. */
export function optionsFor(field: NamingField, vocabulary: Words): Option[] {
  const { damageTypes, stats, saves } = vocabulary;
  const named = vocabulary.states.filter(({ isDerived }) => field === "onlyIf" || !isDerived);
  const states = grouped(named, "states");
  if (field === "against") return [...grouped(damageTypes, "damage"), ...states];
  if (field === "onlyIf") return [...grouped(KIND_OPTIONS, "kinds"), ...states];
  return { damageType: damageTypes, state: states, stat: stats, save: saves }[field];
}
