import type { Context, RenderOptions } from "../../base/application";
import { requireLoaded } from "../../base/lazy-loading";
import { toggleFavourite } from "../../world/favourites";
import { withErrorNotice } from "../../world/notices";
import { withTriviumSheet } from "./document-sheet";
import { showMatches } from "./search";
import { SheetState, type Drawing } from "./sheet-state";
import { starredBy } from "./star";

interface Size {
  width: number;
  height: number | "auto";
}

const STAT_BLOCK_SIZE: Size = { width: 380, height: "auto" };

/** Core centres a window, where it would hide the fight. This is just clear of the scene controls. */
const STAT_BLOCK_PLACE = { left: 120, top: 32 };

/** What an actor's sheet does alike in every game: play and edit modes, search, unfolding and favourites. */
export abstract class SheetWithModes extends withTriviumSheet(
  foundry.applications.sheets.ActorSheetV2,
)<Actor.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      toggleMode: SheetWithModes.#toggleMode,
      unfold: SheetWithModes.#unfold,
      favourite: SheetWithModes.#favourite,
      exportText: SheetWithModes.#exportText,
    },
  };

  #state = new SheetState();
  #wasStatBlock = false;
  #hasBeenPlaced = false;

  /** Whether it is a stat block in play mode. */
  protected abstract get isCreature(): boolean;

  /** Whether nothing has been given to it since it was made, so that there is nothing to play. */
  protected abstract get isBlank(): boolean;

  protected get drawing(): Drawing {
    const { document: actor, isEditable } = this;
    const isEditing = isEditable && this.#state.isEditing;
    const isStatBlock = this.isCreature && !isEditing && !actor.limited;
    return { actor, state: this.#state, isEditable, isEditing, isStatBlock };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (options.isFirstRender) this.#state = new SheetState(this.isBlank);
    const { isEditing, isStatBlock } = this.drawing;
    const canExport = this.isCreature && this.document.isOwner;
    return {
      ...(await super._prepareContext(options)),
      isEditing,
      isStatBlock,
      canExport,
      query: this.#state.query,
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const box = target as HTMLInputElement;
      if (box.matches(".sheet-search")) this.#search(box.value);
    });
    this.element.addEventListener("click", ({ target }) => {
      if ((target as HTMLElement).closest("[data-action=tab]")) this.#endSearch();
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const isStatBlock = Boolean(context.isStatBlock);
    this.element.classList.toggle("editing", Boolean(context.isEditing));
    this.element.classList.toggle("stat-block", isStatBlock);
    this.#resize(isStatBlock, Boolean(options.isFirstRender));
    showMatches(this.element, this.#state.query);
  }

  /** Only when its shape changes, so that a size that the user has dragged it to is kept. */
  #resize(isStatBlock: boolean, isOpening: boolean): void {
    if (isStatBlock && (isOpening || !this.#wasStatBlock)) {
      const place = isOpening && !this.#hasBeenPlaced ? STAT_BLOCK_PLACE : {};
      this.setPosition({ ...STAT_BLOCK_SIZE, ...place });
    } else if (!isStatBlock && this.#wasStatBlock) {
      const { width, height } = this.options.position;
      this.setPosition({ width, height });
    }
    this.#wasStatBlock = isStatBlock;
    this.#hasBeenPlaced = true;
  }

  #search(query: string): void {
    this.#state.query = query;
    showMatches(this.element, query);
  }

  #endSearch(): void {
    const box = this.element.querySelector<HTMLInputElement>(".sheet-search");
    if (box) box.value = "";
    this.#search("");
  }

  static async #toggleMode(this: SheetWithModes): Promise<void> {
    this.#state.isEditing = !this.#state.isEditing;
    await this.render();
    // The modes have different controls, so the keyboard cannot be put back by its place among them.
    if (this.rendered) this.element.querySelector<HTMLElement>("[data-action=toggleMode]")?.focus();
  }

  static async #unfold(this: SheetWithModes, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this.#state.toggleFold(target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "");
    await this.render();
  }

  static async #exportText(this: SheetWithModes): Promise<void> {
    await withErrorNotice(async () =>
      (await requireLoaded(import("../importer/export"))).openExport(this.document),
    );
  }

  static async #favourite(this: SheetWithModes, _event: MouseEvent, star: HTMLButtonElement): Promise<void> {
    await withErrorNotice(() => toggleFavourite(this.document, starredBy(star)));
  }
}
