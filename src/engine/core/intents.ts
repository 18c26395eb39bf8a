import * as v from "valibot";
import { LIMITS } from "./limits";
import { WAYS } from "./map-data";

export const UuidSchema = v.pipe(v.string(), v.regex(/^[\w-]+(\.[\w-]+){1,9}$/));
export const KeySchema = v.pipe(v.string(), v.maxLength(200));
const WholeNumberSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LIMITS.wholeNumber),
  v.maxValue(LIMITS.wholeNumber),
);
const BonusSchema = v.strictObject({ label: KeySchema, value: WholeNumberSchema });
const TargetsSchema = v.array(UuidSchema);
/** The tokens that stand for its linked actors, which may have several. Any other creature's UUID names its token. */
const TOKENS = { tokens: v.optional(v.array(UuidSchema)) };
const ChoicesSchema = v.record(KeySchema, v.union([KeySchema, v.boolean(), WholeNumberSchema]));

const CoordinateSchema = v.pipe(v.number(), v.minValue(-LIMITS.wholeNumber), v.maxValue(LIMITS.wholeNumber));
const POINT = { x: CoordinateSchema, y: CoordinateSchema };

const UseSchema = v.strictObject({
  kind: v.literal("use"),
  ...TOKENS,
  actor: UuidSchema,
  item: UuidSchema,
  /** The first is the main target. */
  targets: TargetsSchema,
  choices: v.optional(ChoicesSchema),
  bonus: v.optional(BonusSchema),
  extraDamage: v.optional(KeySchema),
  /** Where an area is put. With no targets, it falls on whoever is there. */
  aim: v.optional(v.strictObject({ scene: UuidSchema, ...POINT })),
});

/** A move that a token has made. The active GM's client reports it. */
const MoveSchema = v.strictObject({
  kind: v.literal("move"),
  actor: UuidSchema,
  token: UuidSchema,
  path: v.array(v.strictObject({ ...POINT, elevation: CoordinateSchema, way: v.picklist(WAYS) })),
});

/** A move that the rules are to make, and so may refuse. */
const WalkSchema = v.strictObject({ ...MoveSchema.entries, kind: v.literal("walk") });

const CheckSchema = v.strictObject({
  kind: v.literal("check"),
  ...TOKENS,
  actor: UuidSchema,
  stat: KeySchema,
  dc: v.optional(WholeNumberSchema),
  choices: v.optional(ChoicesSchema),
  bonus: v.optional(BonusSchema),
});

/** Something that any creature can do without an item, such as standing up. */
const ManeuverSchema = v.strictObject({
  kind: v.literal("maneuver"),
  ...TOKENS,
  actor: UuidSchema,
  id: KeySchema,
  targets: v.optional(TargetsSchema),
  choices: v.optional(ChoicesSchema),
  bonus: v.optional(BonusSchema),
});

/** A rule for a group or for the time between fights, such as a rest. */
const ProcedureSchema = v.strictObject({
  kind: v.literal("procedure"),
  ...TOKENS,
  id: KeySchema,
  party: v.optional(UuidSchema),
  /** The creature that takes this step. Only a GM may leave it out. */
  actor: v.optional(UuidSchema),
  /** The creature that is behind a step which the GM takes. */
  source: v.optional(UuidSchema),
  targets: TargetsSchema,
  choices: v.optional(ChoicesSchema),
  bonus: v.optional(BonusSchema),
});

export const HARM_MODES = ["damage", "half", "double", "healing"] as const;
export const HARM_FACTORS = { damage: 1, half: 0.5, double: 2 };

const HarmSchema = v.strictObject({
  kind: v.literal("harm"),
  ...TOKENS,
  targets: TargetsSchema,
  amount: v.pipe(WholeNumberSchema, v.minValue(0)),
  mode: v.picklist(HARM_MODES),
  damageType: v.optional(KeySchema),
});

const StateSchema = v.strictObject({
  kind: v.literal("state"),
  ...TOKENS,
  actor: UuidSchema,
  state: KeySchema,
  active: v.boolean(),
});

/** An effect to apply or an item to give. */
const DropSchema = v.strictObject({
  kind: v.literal("drop"),
  ...TOKENS,
  item: UuidSchema,
  targets: TargetsSchema,
  /** The creature that an effect comes from. */
  source: v.optional(UuidSchema),
  choices: v.optional(ChoicesSchema),
});

const TurnSchema = v.strictObject({
  kind: v.literal("turn"),
  encounter: UuidSchema,
  /** The turn that the sender saw. If it has passed, the intent is dropped. */
  turn: WholeNumberSchema,
  /** `tick` and `untick` mark a row as having acted or not, in a game whose tracker has such boxes. */
  step: v.picklist(["start", "next", "pick", "round", "tick", "untick", "end"]),
  /** Whose turn ends, who is picked to go next, or whose row is ticked. Only a GM may leave it out. */
  actor: v.optional(UuidSchema),
});

/** A creature's token, actor or row has been deleted. The active GM's client reports it. */
const LeaveSchema = v.strictObject({
  kind: v.literal("leave"),
  leaver: UuidSchema,
  from: v.picklist(["map", "fight"]),
  encounter: v.optional(UuidSchema),
  /** Those who bear an effect of the leaver's or, when it has only left the fight, the leaver itself. */
  targets: TargetsSchema,
});

/** What a person wants to happen, as ids and choices only. */
export const IntentSchema = v.variant("kind", [
  UseSchema,
  MoveSchema,
  WalkSchema,
  CheckSchema,
  ManeuverSchema,
  ProcedureSchema,
  HarmSchema,
  StateSchema,
  DropSchema,
  TurnSchema,
  LeaveSchema,
]);

export type Intent = v.InferOutput<typeof IntentSchema>;
export type IntentOf<Kind extends Intent["kind"]> = Extract<Intent, { kind: Kind }>;

/** The intents that a dialog can add choices and a bonus to. */
export type Configurable = IntentOf<"use" | "check" | "maneuver" | "procedure">;
export type Choices = NonNullable<Configurable["choices"]>;

/** Something paid after the dice are seen, to alter the roll with this label. */
export interface Spend {
  by: string;
  kind: string;
  roll: string;
  item?: string;
}

export function actorOf(intent: Intent): string | undefined {
  return "actor" in intent ? intent.actor : undefined;
}

export function targetsOf(intent: Intent): string[] {
  return ("targets" in intent && intent.targets) || [];
}

export function tokensNamedBy(intent: Intent): string[] {
  if ("token" in intent) return [intent.token];
  return ("tokens" in intent && intent.tokens) || [];
}

/** Everyone whom an intent names, the actor first. */
export function creaturesNamedBy(intent: Intent): string[] {
  const source = "source" in intent ? intent.source : undefined;
  return [actorOf(intent), ...targetsOf(intent), source].filter((uuid) => uuid !== undefined);
}

/** A number that was chosen, or undefined if none was. */
export function numberIn(choices: Choices | undefined, id: string): number | undefined {
  const chosen = choices?.[id];
  return typeof chosen === "number" ? chosen : undefined;
}
