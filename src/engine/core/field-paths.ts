import type { MapToken } from "./map-data";
import type { Combatant, Effect, Encounter, Shapes } from "./snapshot";

/** The dotted path of every value in some data. An array is one value, as it is to the ledger. */
export type PathIn<Data> = Data extends unknown
  ? { [Key in keyof Data & string]: PathFrom<Key, NonNullable<Data[Key]>> }[keyof Data & string]
  : never;

type PathFrom<Key extends string, Value> = Value extends readonly unknown[]
  ? Key
  : Value extends object
    ? `${Key}.${PathIn<Value>}`
    : Key;

/** A field of any document that a game's rules edit, from the root of that document. */
export type FieldPath<S extends Shapes> = PathIn<
  { system: S["actor"] } | S["item"] | Effect | Combatant<S> | Encounter<S> | MapToken
>;

/** The volatile fields that are the engine's, and so every game's. */
export const SHARED_VOLATILE_FIELDS = [
  "defeated",
  "round",
  "system.turn",
  "system.active",
  "at",
  "stride",
] as const satisfies FieldPath<Shapes>[];
