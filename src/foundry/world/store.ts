import { isOnToken, type Change, type CreateOrDelete, type SetValue } from "../../engine/core/changes/change";
import { groupChanges } from "../../engine/core/changes/compact";
import type { Entry } from "../../engine/core/entry";
import type { Zone } from "../../engine/core/map-data";
import { splitUuid, type Effect } from "../../engine/core/snapshot";
import { isOnTime } from "../../engine/core/time";
import type { HostStore, Stamp } from "../../engine/referee/host";
import { tokenDocumentAt, worldDocument } from "./lookup";
import { regionData } from "./map/regions";
import { readFromMap, writeToken } from "./map/store";
import { editedEffects, effectsOfRow, quickRowAt, type Edits, type Stored } from "./quick-rows";
import { effectDisplayData } from "./statuses";
import { readTime, writeTime } from "./time-store";

const SORT_STEP = 100_000;

/** What every document can do. The types offer it one kind of document at a time. */
interface Writable {
  _source: object;
  update(changes: object, options: object): Promise<unknown>;
  delete(options: object): Promise<unknown>;
  createEmbeddedDocuments(kind: string, data: object[], options: object): Promise<unknown[]>;
  updateEmbeddedDocuments(kind: string, changes: object[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(kind: string, ids: string[], options: object): Promise<unknown>;
}

/** The stamp travels as text, so that nothing in Foundry takes it for data to expand or to clean. */
export function stampOptions(stamp: Stamp | undefined): object {
  return stamp ? { triviumStamp: JSON.stringify(stamp) } : {};
}

export function stampIn(options: object): Stamp | undefined {
  return "triviumStamp" in options ? (JSON.parse(String(options.triviumStamp)) as Stamp) : undefined;
}

/** True for a write of an outcome or its Undo, which must set off no further rules. */
export function isOutcomeWrite(options: object): boolean {
  return "isOutcome" in options;
}

export function writable(document: object): Writable {
  return document as Writable;
}

function writableAt(uuid: string): Writable | undefined {
  const document = worldDocument(uuid);
  return document && writable(document);
}

function sourceOf({ uuid, entry }: CreateOrDelete): Stored {
  const { kind, id } = splitUuid(uuid);
  const scene: unknown = kind === "Region" && worldDocument(splitUuid(uuid).parent);
  if (scene instanceof Scene)
    return foundry.utils.deepClone({ ...regionData(entry as Zone, scene as Scene.Implementation), _id: id });
  const { uuid: _, ...data } = entry;
  // An effect that Undo brings back has been stored before, and returns exactly as it was.
  const isNewEffect = kind === "ActiveEffect" && !("_id" in data);
  return foundry.utils.deepClone({
    ...data,
    ...(isNewEffect && effectDisplayData(entry as Effect)),
    _id: id,
  });
}

function valuesOf(sets: readonly SetValue[]): object {
  return Object.fromEntries(sets.map(({ path, after }) => [path, foundry.utils.deepClone(after)]));
}

/** What a batch asks for. Only one of its three lists has anything in it. */
function editsIn(changes: readonly Change[]): Edits {
  const updates = groupChanges(changes.filter((change) => change.kind === "set"));
  return {
    created: changes.flatMap((change) => (change.kind === "create" ? [sourceOf(change)] : [])),
    deleted: changes.flatMap((change) => (change.kind === "delete" ? [splitUuid(change.uuid).id] : [])),
    updated: updates.map((sets) => ({ ...valuesOf(sets), _id: splitUuid(sets[0]?.uuid ?? "").id })),
  };
}

async function writeEmbedded(
  uuid: string,
  { created, deleted, updated }: Edits,
  options: object,
): Promise<void> {
  const { parent, kind } = splitUuid(uuid);
  const holder = writableAt(parent);
  if (created.length > 0) await holder?.createEmbeddedDocuments(kind, created, { ...options, keepId: true });
  if (deleted.length > 0) await holder?.deleteEmbeddedDocuments(kind, deleted, options);
  if (updated.length > 0) await holder?.updateEmbeddedDocuments(kind, updated, options);
}

function isEmbedded(uuid: string): boolean {
  const { parent, kind } = splitUuid(uuid);
  return parent !== "" && ["Item", "ActiveEffect", "Combatant", "Region"].includes(kind);
}

async function writeRequest(changes: readonly Change[], stamp?: Stamp): Promise<void> {
  const options = { ...stampOptions(stamp), isOutcome: true };
  const uuid = changes[0]?.uuid ?? "";
  const row = quickRowAt(splitUuid(uuid).parent);
  const token = tokenDocumentAt(uuid);
  const sets = changes.filter((change) => change.kind === "set");
  if (isOnTime({ uuid })) for (const set of sets) await writeTime(set, options);
  else if (row)
    await writable(row).update({ "system.effects": editedEffects(row, editsIn(changes)) }, options);
  else if (isEmbedded(uuid)) await writeEmbedded(uuid, editsIn(changes), options);
  else if (token) await writeToken(token, sets);
  else await writableAt(uuid)?.update(valuesOf(sets), options);
}

/** A quick row's effects are no documents, but the rules see them as if they were. */
export const worldStore = {
  read(uuid: string): object | undefined {
    if (isOnTime({ uuid })) return readTime(uuid);
    const { parent, id } = splitUuid(uuid);
    const row = quickRowAt(parent);
    if (row) return effectsOfRow(row).find(({ _id }) => _id === id);
    const document = writableAt(uuid);
    return readFromMap(document) ?? document?._source;
  },

  /** Alike changes to many creatures are one batch. A move is waited for by itself. */
  batchOf: (change: Change): string =>
    isOnToken(change) ? change.uuid : `${change.kind} ${splitUuid(change.uuid).kind}`,

  /** Each holder needs a request of its own. They are sent together, and all are waited for even if one fails. */
  async write(changes: readonly Change[], stamp?: Stamp): Promise<void> {
    const requests = groupChanges(changes, ({ uuid }) => (isEmbedded(uuid) ? splitUuid(uuid).parent : uuid));
    const results = await Promise.allSettled(
      requests.map((own) => writeRequest(own, stamp && { ...stamp, changes: own })),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  },

  async edit(changes: readonly SetValue[], stamp: Stamp): Promise<void> {
    await writeValues(changes[0]?.uuid ?? "", valuesOf(changes), stampOptions(stamp));
  },
} satisfies HostStore;

/** Sets values by their dotted paths, in any document or in a quick row's effect. False if nothing was written. */
export async function writeValues(uuid: string, values: object, options: object = {}): Promise<boolean> {
  const { parent, id } = splitUuid(uuid);
  const row = quickRowAt(parent);
  if (row) {
    const edits = { created: [], deleted: [], updated: [{ ...values, _id: id }] };
    return Boolean(await writable(row).update({ "system.effects": editedEffects(row, edits) }, options));
  }
  const document = await foundry.utils.fromUuid(uuid);
  return Boolean(document && (await writable(document).update(values, options)));
}

/** Gives an actor items in the order listed, after those that it has. */
export async function addItems(
  actor: Actor.Implementation,
  items: readonly (Omit<Entry, "uuid"> & { uuid?: string })[],
): Promise<void> {
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const data = items.map(({ uuid, ...item }, index) => ({
    ...item,
    folder: null,
    sort: last + (index + 1) * SORT_STEP,
  }));
  if (data.length > 0)
    await writable(actor).createEmbeddedDocuments("Item", foundry.utils.deepClone(data), {});
}

/** Those of them that the actor still has. */
export async function deleteItems(actor: Actor.Implementation, uuids: readonly string[]): Promise<void> {
  const ids = uuids.map((uuid) => splitUuid(uuid).id).filter((id) => actor.items.has(id));
  if (ids.length > 0) await writable(actor).deleteEmbeddedDocuments("Item", ids, {});
}
