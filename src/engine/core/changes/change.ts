import { dequal } from "dequal/lite";
import type { Entry } from "../entry";
import { embeddedIn, mapsOf, splitUuid, type Snapshot } from "../snapshot";
import { copyOf, leavesOf, setValueAt, valueAt } from "./paths";

export interface SetValue {
  kind: "set";
  uuid: string;
  path: string;
  before: unknown;
  after: unknown;
  /** For a token's place: those that it passes on the way. */
  via?: [x: number, y: number][];
}

/** Both kinds carry the whole document, so that each is the other's inverse. */
export interface CreateOrDelete {
  kind: "create" | "delete";
  uuid: string;
  entry: Entry;
}

export type Change = SetValue | CreateOrDelete;

function inverseOf(change: Change): Change {
  if (change.kind === "set") return { ...change, before: change.after, after: change.before };
  return { ...change, kind: change.kind === "create" ? "delete" : "create" };
}

export function invert(changes: readonly Change[]): Change[] {
  return changes.map(inverseOf).reverse();
}

/** Tokens are dragged about all the time, so one that has moved since stands in the way of no change. */
export function isOnToken({ uuid }: Change): boolean {
  return /\.Token\.[^.]+$/.test(uuid);
}

export function isMove(change: Change): change is SetValue {
  return change.kind === "set" && change.path === "at" && isOnToken(change);
}

/** Where a document stands against a change: not yet changed, already changed, or changed by someone else. */
export type Progress = "before" | "after" | "neither";

export function progressOf(change: Change, document: object | undefined): Progress {
  if (change.kind === "set") {
    const value = document && valueAt(document, change.path);
    if (document && isOnToken(change)) return dequal(value, change.after) ? "after" : "before";
    if (dequal(value, change.before)) return "before";
    return dequal(value, change.after) ? "after" : "neither";
  }

  if (!document) return change.kind === "create" ? "before" : "after";
  if (change.kind === "create") return "after";
  const isUntouched = leavesOf(change.entry.system, "system.").every(([path, value]) =>
    dequal(valueAt(document, path), value),
  );
  return isUntouched ? "before" : "neither";
}

function documentsIn(snapshot: Snapshot): Map<string, object> {
  const { creatures, encounter, party, time } = snapshot;
  const documents = new Map<string, object>();
  if (encounter) documents.set(encounter.uuid, encounter);
  for (const value of time ? [time.clock, time.followed, time.downtime] : [])
    documents.set(value.uuid, value);
  for (const document of party ? [party, ...party.items] : []) documents.set(document.uuid, document);
  for (const token of mapsOf(snapshot).flatMap(({ tokens }) => [...tokens.values()]))
    documents.set(token.uuid, token);
  for (const creature of creatures) {
    for (const document of [creature, creature.combatant, ...creature.items, ...creature.effects]) {
      if (document) documents.set(document.uuid, document);
    }
  }
  return documents;
}

/** Makes the changes in a snapshot. With inverted changes, this shows the world as it was before an action. */
export function applyTo(snapshot: Snapshot, changes: readonly Change[]): void {
  const documents = documentsIn(snapshot);
  for (const change of changes) {
    const document = documents.get(change.uuid);
    if (change.kind === "set") {
      if (document) setValueAt(document, change.path, copyOf(change.after));
      continue;
    }

    const { parent, kind } = splitUuid(change.uuid);
    const holder = [...mapsOf(snapshot), ...snapshot.creatures, snapshot.party].find(
      (one) => one?.uuid === parent,
    );
    if (!holder) continue;
    const entries = embeddedIn(holder, kind);
    const index = entries.findIndex(({ uuid }) => uuid === change.uuid);
    if (index >= 0) entries.splice(index, 1);
    if (change.kind === "create") {
      const entry = copyOf(change.entry);
      entries.push(entry);
      documents.set(entry.uuid, entry);
    }
  }
}
