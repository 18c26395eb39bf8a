// The world's documents as plain data, kept as Foundry's server keeps them.

export interface Stored {
  _id: string;
  [field: string]: unknown;
}

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  documents: Stored[];
  options: { recursive?: boolean };
}

export type World = Record<string, Stored[]>;

const COLLECTIONS: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Region: "regions",
  RegionBehavior: "behaviors",
  AmbientLight: "lights",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Objects merge, and everything else is replaced, arrays included. */
function merge(target: Record<string, unknown>, changes: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(changes)) {
    const current = target[key];
    if (isRecord(value) && isRecord(current)) merge(current, value);
    else target[key] = value;
  }
}

function listIn(parent: Record<string, unknown>, documentName: string): Stored[] {
  return (parent[COLLECTIONS[documentName] ?? documentName] ??= []) as Stored[];
}

export function find(list: Stored[] | undefined, id: unknown): Stored | undefined {
  return list?.find(({ _id }) => _id === id);
}

function existing(list: Stored[] | undefined, id: unknown): Stored {
  const found = find(list, id);
  if (!found || found._tombstone) throw new Error(`The document ${String(id)} does not exist.`);
  return found;
}

/** Where a parent's children are kept. An unlinked token's actor is a delta over the children of its base actor. */
export function parentAt(world: World, uuid: string): { parent: Stored; base?: Stored } {
  const [rootName = "", rootId, childName = "", childId, deltaName] = uuid.split(".");
  const root = existing(world[rootName], rootId);
  if (!childId) return { parent: root };
  const child = existing(listIn(root, childName), childId);
  return deltaName
    ? { parent: child.delta as Stored, base: existing(world.Actor, child.actorId) }
    : { parent: child };
}

function applyOne(list: Stored[], inherited: Stored[], { action, options }: Operation, data: Stored): void {
  const own = find(list, data._id);
  const current = own ?? find(inherited, data._id);
  const exists = current !== undefined && !current._tombstone;
  if (exists === (action === "create"))
    throw new Error(`The document ${data._id} ${exists ? "already exists" : "does not exist"}.`);

  const isMerged = action === "update" && options.recursive !== false;
  const next = isMerged ? structuredClone(current as Stored) : data;
  if (isMerged) merge(next, data);
  const tombstones = find(inherited, data._id) ? [{ _id: data._id, _tombstone: true }] : [];
  list.splice(
    own ? list.indexOf(own) : list.length,
    own ? 1 : 0,
    ...(action === "delete" ? tombstones : [next]),
  );
}

export function apply(world: World, operation: Operation): void {
  const { documentName, parentUuid, documents } = operation;
  const { parent, base } = parentUuid ? parentAt(world, parentUuid) : { parent: undefined, base: undefined };
  if (parent && documentName === "Actor") {
    for (const { _id, _stats, ...changes } of documents) merge(parent.delta as Stored, changes);
    return;
  }
  const list = parent ? listIn(parent, documentName) : (world[documentName] ??= []);
  // On a copy, so that a batch which fails changes nothing.
  const next = [...list];
  for (const data of documents) applyOne(next, base ? listIn(base, documentName) : [], operation, data);
  list.splice(0, list.length, ...next);
}
