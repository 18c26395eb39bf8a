import { dequal } from "dequal/lite";
import type { Entry } from "../entry";
import { embeddedIn, type EmbeddedKind, type Holder } from "../snapshot";
import type { Change } from "./change";
import { isBranch, type Branch } from "./paths";

export type Patch<Data> = {
  [Key in keyof Data]?: Data[Key] extends readonly unknown[] ? Data[Key] : Patch<Data[Key]>;
};

const SERIAL_LENGTH = 3;

/** Each path is made once, since joining and then hashing a new string at every edit would slow a simulation. */
interface Field {
  path: string;
  children: Map<string, Field>;
}

const ROOT: Field = { path: "", children: new Map() };

function fieldIn(parent: Field, key: string): Field {
  let field = parent.children.get(key);
  if (!field) {
    field = { path: parent === ROOT ? key : [parent.path, key].join("."), children: new Map() };
    parent.children.set(key, field);
  }
  return field;
}

/** A change, with the very objects that it was made in. */
type Line =
  | {
      kind: "set";
      document: { uuid: string };
      branch: Branch;
      path: string;
      key: string;
      before: unknown;
      after: unknown;
    }
  | {
      kind: "create" | "delete";
      document: Holder;
      key: EmbeddedKind;
      entries: Entry[];
      index: number;
      entry: Entry;
    };

/** Is told of each document that changes, with the field's full path, or the kind that it gains or loses one of. */
export type Watcher = (document: object, path: string) => void;

/** The rules' only way to alter a snapshot. It makes each change at once, and remembers how to invert it. */
export class Ledger {
  readonly #lines: Line[] = [];
  #created = 0;

  constructor(
    private readonly idSeed: string,
    private readonly watcher?: Watcher,
  ) {}

  get changes(): Change[] {
    return this.#lines.map((line): Change => {
      if (line.kind !== "set") return { kind: line.kind, uuid: line.entry.uuid, entry: line.entry };
      const { document, path, before, after } = line;
      return { kind: "set", uuid: document.uuid, path, before, after };
    });
  }

  get length(): number {
    return this.#lines.length;
  }

  edit<Document extends { uuid: string }>(document: Document, patch: NoInfer<Patch<Document>>): void {
    this.#patch(document, document, patch, ROOT);
  }

  create(holder: Holder, kind: EmbeddedKind, data: Omit<Entry, "uuid">, id = this.#nextId()): void {
    // V8 gives an object that starts with a spread and then gains a key a class of its own, which slows every reader.
    const entry = { uuid: "", ...data };
    entry.uuid = `${holder.uuid}.${kind}.${id}`;
    const entries = embeddedIn(holder, kind);
    const index = entries.push(entry) - 1;
    this.#lines.push({ kind: "create", document: holder, key: kind, entries, index, entry });
    this.watcher?.(holder, kind);
  }

  delete(holder: Holder, entry: Entry): void {
    const kind = kindIn(holder, entry);
    const entries = embeddedIn(holder, kind);
    const index = entries.indexOf(entry);
    if (index < 0) return;
    entries.splice(index, 1);
    this.#lines.push({ kind: "delete", document: holder, key: kind, entries, index, entry });
    this.watcher?.(holder, kind);
  }

  /** Puts the snapshot back as it was when the ledger had this length. */
  takeBack(length: number): void {
    while (this.#lines.length > length) {
      const line = this.#lines.pop() as Line;
      if (line.kind === "set") line.branch[line.key] = line.before;
      else if (line.kind === "create") line.entries.splice(line.index, 1);
      else line.entries.splice(line.index, 0, line.entry);
      this.watcher?.(line.document, line.kind === "set" ? line.path : line.key);
    }
  }

  #patch(document: { uuid: string }, branch: Branch, patch: Branch, parent: Field): void {
    for (const key in patch) {
      const [before, after] = [branch[key], patch[key]];
      if (before === after) continue;
      const field = fieldIn(parent, key);
      if (isBranch(after)) this.#patch(document, before as Branch, after, field);
      else if (typeof after !== "object" || !dequal(before, after)) {
        branch[key] = after;
        this.#lines.push({ kind: "set", document, branch, path: field.path, key, before, after });
        this.watcher?.(document, field.path);
      }
    }
  }

  #nextId(): string {
    const serial = (this.#created++).toString(36).padStart(SERIAL_LENGTH, "0");
    return this.idSeed.slice(SERIAL_LENGTH) + serial;
  }
}

function kindIn(holder: Holder, entry: Entry): EmbeddedKind {
  if ("zones" in holder) return "Region";
  return "effects" in holder && holder.effects.some((effect) => effect === entry) ? "ActiveEffect" : "Item";
}
