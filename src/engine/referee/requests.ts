import * as v from "valibot";
import { IntentSchema, KeySchema, targetsOf, UuidSchema } from "../core/intents";
import { requireWithin } from "../core/limits";
import { Refusal } from "../core/refusal";
import { phrase, type Phrase } from "../core/text";

/** Every runtime has it, but the engine is compiled with the types of none. */
declare const TextEncoder: new () => { encode(text: string): { length: number } };

export const IdSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const PrivacySchema = v.picklist(["public", "gm", "blind", "self"]);

/** A request about a card names the revision that its sender saw, so that a repeat finds itself out of date. */
const aboutCard = { card: IdSchema, revision: v.number() };

/** The values that rules write, and so the ones that the referee will edit. */
export const FieldSchema = v.pipe(KeySchema, v.regex(/^(system\..+|initiative)$/));

const RequestSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("act"),
    intent: IntentSchema,
    privacy: PrivacySchema,
    isForced: v.boolean(),
  }),
  v.strictObject({ type: v.literal("answer"), ...aboutCard, option: KeySchema }),
  v.strictObject({ type: v.literal("spend"), ...aboutCard, offer: v.number() }),
  v.strictObject({
    type: v.literal("play"),
    encounter: UuidSchema,
    turn: v.number(),
    intents: v.pipe(v.array(IntentSchema), v.maxLength(2)),
    privacy: PrivacySchema,
  }),
  v.strictObject({ type: v.literal("pass"), card: IdSchema }),
  v.strictObject({ type: v.literal("correct"), ...aboutCard, intent: IntentSchema, isForced: v.boolean() }),
  v.strictObject({ type: v.literal("undo"), ...aboutCard, along: v.array(IdSchema) }),
  v.strictObject({ type: v.literal("edit"), uuid: UuidSchema, values: v.record(FieldSchema, v.unknown()) }),
]);

export type Privacy = v.InferOutput<typeof PrivacySchema>;
export type Request = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** The verdict on a request: null once it is done, or why it was not. */
export type Denial = { reason: Phrase; isOverridable: boolean } | null;

/** Undefined while there is no verdict, as when another GM has taken over. The request is then sent again. */
export type Reply = Denial | undefined;

export function denied(key: string): Denial {
  return { reason: phrase(key), isOverridable: false };
}

export function readRequest(sent: unknown): Request {
  requireWithin("requestBytes", new TextEncoder().encode(JSON.stringify(sent)).length);
  const parsed = v.safeParse(RequestSchema, sent);
  if (!parsed.success) throw new Refusal(phrase("Refusal.Malformed"));
  if ("intent" in parsed.output) requireWithin("targets", targetsOf(parsed.output.intent).length);
  return parsed.output;
}
