import { LIMITS } from "../../../engine/core/limits";
import { Refusal } from "../../../engine/core/refusal";
import { phrase, tidy, type Phrase } from "../../../engine/core/text";
import { withHandlebars, type Context } from "../../base/application";
import { requireGameOf } from "../../base/games";
import { worldGame } from "../../base/settings";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { inform, withErrorNotice } from "../../world/notices";
import { localize } from "../../world/wording";
import { withRenderGuard } from "../render-guard";
import { loadLibrary, type Library } from "./library";
import { previewContext } from "./preview";
import { proposalsFor, type Decision, type ImportAction, type Proposal } from "./proposals";
import { NOTHING_READ, readPaste } from "./reading";
import { applyProposal } from "./save";

const TYPING_PAUSE_MS = 200;
const RESULT_PARTS = ["preview", "footer"];

/** A browser takes seconds to lay out a text box of 100,000 lines, and answers nothing meanwhile. */
const MOST_LINES_IN_BOX = 10_000;

function fitsInBox(text: string): boolean {
  return (
    text.length <= LIMITS.pastedCharacters &&
    text.split(/\r\n?|\n/, MOST_LINES_IN_BOX + 1).length <= MOST_LINES_IN_BOX
  );
}

/** Reads pasted creatures, and shows what it would do with them. Nothing is written until Import. */
class ImporterWindow extends withRenderGuard(withHandlebars(foundry.applications.api.ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "importer-window"],
    position: { width: 900, height: 660 },
    window: { title: "TRIVIUM.Import.Title", resizable: true },
    actions: {
      confirm: ImporterWindow.#confirm,
      turnPage: ImporterWindow.#turnPage,
      tryExample: ImporterWindow.#tryExample,
      clear: ImporterWindow.#clear,
    },
  };

  static override PARTS = {
    paste: { template: templatePath("importer/paste") },
    preview: { template: templatePath("importer/preview"), scrollable: [""] },
    footer: { template: templatePath("importer/footer") },
  };

  target: Actor.Implementation | undefined;
  #pasted = "";
  #reading = NOTHING_READ;
  #refusal: Phrase | null = null;
  /** Set while the preview is behind the pasted text. It ends the reading of an older text. */
  #pending: AbortController | undefined;
  #page = 0;
  readonly #decisions = new Map<string, Decision>();
  #isImporting = false;

  constructor(public library: Library) {
    super();
  }

  protected override _prepareContext(): Promise<Context> {
    const isBusy = this.#pending !== undefined || this.#isImporting;
    return Promise.resolve({
      ...previewContext(this.#proposals(), this.#reading, this.library, this.#page),
      ...(isBusy && {
        isIdle: true,
        summary: localize(this.#isImporting ? phrase("Import.Importing") : phrase("Import.Reading")),
      }),
      pasted: this.#pasted,
      fitsInBox: fitsInBox(this.#pasted),
      example: this.#pasted.trim() === "" && localize(this.library.example),
      isFruitless: this.#pasted.trim() !== "" && !this.#refusal && !isBusy,
      target: this.target?.name,
      refusal: this.#refusal && localize(this.#refusal),
    });
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(this.library.gameDef.id);
    const showSoon = foundry.utils.debounce(() => void this.#readAndShow(), TYPING_PAUSE_MS);
    this.element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLTextAreaElement)) return;
      this.#take(target.value);
      showSoon();
    });
    this.element.addEventListener("paste", (event) => this.#keepOutOfBox(event));
    this.element.addEventListener("change", ({ target }) => this.#decide(target as HTMLInputElement));
  }

  protected override renderSkippedParts(): unknown {
    return this.render({ parts: [...RESULT_PARTS] });
  }

  /** One for each creature. Each is kept under the pasted name, so that it survives an edit to the pasted text. */
  #decisionsInOrder(): Decision[] {
    const counts = new Map<string, number>();
    return this.#reading.creatures.map(({ name }) => {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const key = `${counts.get(name)} ${name}`;
      const decision = this.#decisions.get(key) ?? {};
      this.#decisions.set(key, decision);
      return decision;
    });
  }

  #proposals(): Proposal[] {
    return proposalsFor(this.#reading.creatures, this.#decisionsInOrder(), this.library, this.target);
  }

  #decide({ dataset: { index, decides }, value }: HTMLInputElement): void {
    const decision = this.#decisionsInOrder()[Number(index)];
    if (!decision) return;
    Object.assign(
      decision,
      decides === "name"
        ? { name: tidy(value), action: undefined, imported: undefined }
        : { action: value as ImportAction },
    );
    this.guard.redrawSoon();
  }

  #take(pasted: string): void {
    const earlier = this.#pending;
    earlier?.abort();
    [this.#pasted, this.#pending] = [pasted, new AbortController()];
    if (!earlier) void this.render({ parts: ["footer"] });
  }

  #keepOutOfBox(event: ClipboardEvent): void {
    const box = event.target;
    if (!(box instanceof HTMLTextAreaElement)) return;
    const { value, selectionStart, selectionEnd } = box;
    const added = event.clipboardData?.getData("text/plain") ?? "";
    const pasted = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
    if (fitsInBox(pasted)) return;
    event.preventDefault();
    // The guard would keep a box that is being typed in.
    box.blur();
    void this.#replaceText(pasted);
  }

  async #replaceText(pasted: string): Promise<void> {
    this.#take(pasted);
    await this.render({ parts: ["paste"] });
    await this.#readAndShow();
  }

  async #readAndShow(): Promise<void> {
    const signal = this.#pending?.signal;
    if (!signal) return;
    const { gameDef, bestiary } = this.library;
    const names = [...bestiary.values(), ...game.actors].map(({ name }) => name);
    let [reading, refusal]: [typeof NOTHING_READ, Phrase | null] = [NOTHING_READ, null];
    try {
      reading = await readPaste(gameDef.id, this.#pasted, names, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.reason;
    }
    if (signal.aborted) return;
    [this.#reading, this.#refusal, this.#pending] = [reading, refusal, undefined];
    await this.render({ parts: [...RESULT_PARTS] });
  }

  async #import(): Promise<void> {
    const decisions = this.#decisionsInOrder();
    const chosen = [...this.#proposals().entries()].filter(([, { action }]) => action !== "skip");
    if (chosen.some(([, { name }]) => !name)) throw new Refusal(phrase("Import.NeedsName"));
    await this.render({ parts: ["footer"] });
    for (const [index, proposal] of chosen) {
      const actor = await applyProposal(proposal, this.library);
      const imported = actor && { id: actor.id, creature: proposal.creature };
      if (imported) Object.assign(decisions[index] ?? {}, { action: undefined, imported });
    }
    await this.library.afterImport?.();
    inform(phrase("Import.Done", { count: chosen.length }));

    // Lines that were not read stay on show, so that they can be mended and imported too.
    if (this.#reading.problemCount > 0 || this.#pending) return;
    [this.#pasted, this.#reading, this.#page] = ["", NOTHING_READ, 0];
    this.#decisions.clear();
    await this.close();
  }

  static async #confirm(this: ImporterWindow): Promise<void> {
    if (this.#isImporting || this.#pending) return;
    this.#isImporting = true;
    try {
      await withErrorNotice(() => this.#import());
    } finally {
      this.#isImporting = false;
      this.guard.redrawSoon();
    }
  }

  static async #turnPage(this: ImporterWindow, _event: Event, button: HTMLButtonElement): Promise<void> {
    this.#page = Number(button.value);
    await this.render({ parts: ["preview"] });
  }

  static async #tryExample(this: ImporterWindow): Promise<void> {
    await this.#replaceText(localize(this.library.example));
  }

  static async #clear(this: ImporterWindow): Promise<void> {
    await this.#replaceText("");
  }
}

const importers = new Map<string, ImporterWindow>();

/** A game has one importer, so that closing it by accident loses no paste. Nameless figures go to `target`. */
export async function openImporter(target?: Actor.Implementation): Promise<void> {
  const library = await loadLibrary(target ? requireGameOf(target) : worldGame());
  const importer = importers.get(library.gameDef.id) ?? new ImporterWindow(library);
  importers.set(library.gameDef.id, importer);
  Object.assign(importer, { library, target });
  await importer.render({ force: true });
}
