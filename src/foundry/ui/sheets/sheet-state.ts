/** How a user has arranged an open sheet. None of it is stored, and all of it outlasts a redraw. */
export class SheetState {
  query = "";
  readonly #unfolded = new Set<string>();

  constructor(public isEditing = false) {}

  isUnfolded(key: string): boolean {
    return this.#unfolded.has(key);
  }

  toggleFold(key: string): void {
    if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
  }
}

/** The sheet that something is being drawn for. */
export interface Drawing {
  actor: Actor.Implementation;
  state: SheetState;
  isEditable: boolean;
  isEditing: boolean;
  /** A creature's sheet in play mode. */
  isStatBlock: boolean;
}
