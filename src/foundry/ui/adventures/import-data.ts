// What core passes through an adventure's import. The types lack its callbacks.

export interface Imported {
  _id: string;
  name: string;
  type?: string;
  flags: { trivium?: { isReadyMade?: boolean; map?: string } };
  tokens?: object[];
  [field: string]: unknown;
}

/** Lists by the name of their kind of document. */
export type Lists = Partial<Record<string, Imported[]>>;

export interface ImportData {
  toCreate: Lists;
  toUpdate: Lists;
  documentCount: number;
}

export interface ImportResult {
  created: { Scene?: Scene.Implementation[]; JournalEntry?: JournalEntry.Implementation[] };
}

export interface ImportOptions {
  preImport: ((data: ImportData) => Promise<void>)[];
  postImport: ((result: ImportResult) => Promise<void>)[];
}

export function allIn(lists: Lists): Imported[] {
  return Object.values(lists).flatMap((list) => list ?? []);
}

/** Empties the very object that core holds, and gives what was in it. */
export function takeAll(lists: Lists): Lists {
  const taken = { ...lists };
  for (const kind of Object.keys(lists)) Reflect.deleteProperty(lists, kind);
  return taken;
}
