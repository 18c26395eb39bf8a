import type { Change, CreateOrDelete, SetValue } from "../../engine/changes/change";
import type { Store } from "../../engine/changes/transaction";
import { splitUuid, type Effect, type Entry } from "../../engine/snapshot";
import { worldDocument } from "./lookup";
import { effectDressing } from "./statuses";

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

/** Foundry adds to the options that it is handed, so each write gets its own. */
function ourOptions(): object {
  return { isOutcome: true };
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

async function create({ uuid, entry }: CreateOrDelete): Promise<void> {
  const { parent, kind, id } = splitUuid(uuid);
  const { uuid: _, ...data } = entry;
  // An effect that Undo brings back has been stored before, and returns exactly as it was.
  const isNewEffect = kind === "ActiveEffect" && !("_id" in data);
  const source = { ...data, ...(isNewEffect && effectDressing(entry as Effect)), _id: id };
  await writableAt(parent)?.createEmbeddedDocuments(kind, [foundry.utils.deepClone(source)], {
    ...ourOptions(),
    keepId: true,
  });
}

async function update(uuid: string, sets: readonly SetValue[]): Promise<void> {
  const values = Object.fromEntries(sets.map(({ path, after }) => [path, foundry.utils.deepClone(after)]));
  await writableAt(uuid)?.update(values, ourOptions());
}

export const worldStore: Store = {
  read: (uuid) => writableAt(uuid)?._source,

  async write(changes: readonly Change[]): Promise<void> {
    const [first] = changes;
    if (first?.kind === "create") await create(first);
    else if (first?.kind === "delete") await writableAt(first.uuid)?.delete(ourOptions());
    else if (first)
      await update(
        first.uuid,
        changes.filter((change) => change.kind === "set"),
      );
  },
};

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
