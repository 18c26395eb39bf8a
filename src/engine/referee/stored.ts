// A card is stored as text, which a module, a script or a player may have damaged.

import * as v from "valibot";
import type { CardRecord, Unfinished } from "./record";

const listOf = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema =>
  v.array(v.object(entries));

const ChangesSchema = v.array(
  v.variant("kind", [
    v.object({ kind: v.literal("set"), uuid: v.string(), path: v.string() }),
    v.object({
      kind: v.picklist(["create", "delete"]),
      uuid: v.string(),
      entry: v.object({ system: v.object({}) }),
    }),
  ]),
);

/** What is read of every card in the log, or of any card that is drawn. */
const RecordSchema = v.object({
  intent: v.object({ kind: v.string() }),
  status: v.string(),
  revision: v.number(),
  order: v.number(),
  requests: v.optional(v.array(v.string())),
  script: v.object({
    dice: listOf({ label: v.string(), results: v.array(v.number()) }),
    answers: listOf({ id: v.string() }),
  }),
  spends: listOf({ roll: v.string() }),
  changes: ChangesSchema,
  lines: listOf({ kind: v.string() }),
  results: v.optional(listOf({ who: v.string() })),
  offers: listOf({ who: v.string() }),
  arrivals: v.optional(listOf({ id: v.string(), who: v.string() })),
  arrived: v.optional(v.array(v.string())),
  cast: listOf({ uuid: v.string() }),
  automaticAnswers: listOf({ seat: v.string() }),
  question: v.nullable(
    v.object({ id: v.string(), seat: v.string(), deadline: v.number(), options: listOf({ id: v.string() }) }),
  ),
  moment: v.nullable(v.object({ encounter: v.string(), turn: v.number() })),
});

const UnfinishedSchema = v.object({ plan: ChangesSchema, fallback: RecordSchema });

function read(json: string, schema: v.GenericSchema): unknown {
  try {
    const data: unknown = JSON.parse(json);
    return v.is(schema, data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if it is damaged. */
export function readRecord(json: string): CardRecord | undefined {
  const record = read(json, RecordSchema) as CardRecord | undefined;
  // An older release gave a card a button for each creature that might come.
  return record && { ...record, offers: record.offers.filter((offer) => !("arrival" in offer)) };
}

/** Null for a blank, which a finished card has. Undefined if it is damaged. */
export function readUnfinished(json: string): Unfinished | null | undefined {
  return json ? (read(json, UnfinishedSchema) as Unfinished | undefined) : null;
}
