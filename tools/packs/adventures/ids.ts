import { SORT_STEP, STATS } from "../keys";
import { idOf } from "../pack";

type Kind = "Actor" | "Folder" | "JournalEntry" | "Scene";

export const NOTICE = "This is Trivium's own model-written material, and is not from the game's rulebook.";

/** An import keeps ids, so these are the ids that the documents will have in a world. */
export class Ids {
  constructor(readonly gameId: string) {}

  of(kind: Kind, ...names: string[]): string {
    return idOf(this.gameId, "adventure", kind, ...names);
  }

  /** What every document has, a parent or a child. */
  stamp(kind: Kind, names: string[], place = 0): { _id: string; sort: number; _stats: object } {
    return { _id: this.of(kind, ...names), sort: place * SORT_STEP, _stats: STATS };
  }
}
