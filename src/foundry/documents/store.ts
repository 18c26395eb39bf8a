import type { Change, CreateOrDelete, SetValue } from "../../engine/changes/change";
import type { Store } from "../../engine/changes/transaction";
import { splitUuid, type Effect } from "../../engine/snapshot";
import { worldDocument } from "./lookup";
import { effectDressing } from "./statuses";

/** What every document can do. The types offer it one kind of document at a time. */
interface Writable {
  _source: object;
  update(changes: object, options: object): Promise<unknown>;
  delete(options: object): Promise<unknown>;
  createEmbeddedDocuments(kind: string, data: object[], options: object): Promise<unknown>;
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
