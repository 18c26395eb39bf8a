import type { Bonus } from "../../engine/modifiers";
import { withHandlebars, type CoreWindow } from "../apps/windows";
import { writable } from "../documents/store";
import { attempt } from "../notices";
import { SYSTEM_ID } from "../system";
import { readControl, updateFor, type Control } from "./field-input";
import { rememberFocus } from "./focus";

export type Context = Record<string, unknown>;

export interface Part {
  template: string;
  scrollable?: string[];
}

/** What a document sheet adds to a window. It is declared here for the reason that `CoreWindow` is. */
export declare class CoreSheet<Document> extends CoreWindow {
  constructor(options: { document: Document });
  static TABS: object;
  readonly document: Document;
  readonly isEditable: boolean;
  get title(): string;
  protected _configureRenderParts(options: object): Record<string, Part>;
  protected _prepareTabs(group: string): Context;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onRender(context: Context, options: object): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: object): Context;
  /** Actor sheets only. */
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
}

export interface SheetDocument {
  name: string;
  img?: string | null;
  _source: { system: object };
  system: object;
}

export declare class TriviumSheet<Document> extends CoreSheet<Document> {
  /** The update for one edited control. It may throw a Refusal. */
  protected updateFrom(control: Control): Context;
}

/** What every Trivium sheet shares: it saves one field at a time, and a redraw never takes what is being typed. */
export function withTriviumSheet(base: unknown): typeof TriviumSheet {
  class Sheet extends (withHandlebars(base) as unknown as typeof CoreSheet)<SheetDocument> {
    static override DEFAULT_OPTIONS: object = {
      classes: [SYSTEM_ID],
      form: { submitOnChange: true },
      window: { resizable: true },
      actions: { addBonus: Sheet.#addBonus, removeBonus: Sheet.#removeBonus },
    };

    #typingIn: HTMLElement | null = null;
    #isBehind = false;

    protected override async _prepareContext(options: object): Promise<Context> {
      const { name, img, _source } = this.document;
      const { isGM } = game.user;
      // Controls show stored values. A prepared one would save its bonuses into the base.
      return { ...(await super._prepareContext(options)), name, img, isGM, system: _source.system };
    }

    protected override async _onFirstRender(context: Context, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("input", ({ target }) => (this.#typingIn = target as HTMLElement));
      this.element.addEventListener("focusout", () => this.#stopTyping());
      // Core needs the portrait to be an image, and an image does not answer the keyboard by itself.
      this.element.addEventListener("keydown", ({ key, target }) => {
        const element = target as HTMLElement;
        if (key === "Enter" && element.matches("img[data-action]")) element.click();
      });
    }

    protected override async _onRender(context: Context, options: object): Promise<void> {
      await super._onRender(context, options);
      // Core disables every button for someone who may only look, but some change nothing in this document.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>(
        "[data-action=tab], [data-for-viewers]",
      ))
        button.disabled = false;
    }

    /** The part that is being typed in is left alone, and catches up afterwards. */
    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      const busy = this.#typingIn?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
      const idle = Object.entries(parts).filter(([id]) => id !== busy || !this.#typingIn?.isConnected);
      this.#isBehind = idle.length < Object.keys(parts).length;
      const restoreFocus = rememberFocus(content);
      super._replaceHTML(Object.fromEntries(idle), content, options);
      restoreFocus();
    }

    #stopTyping(): void {
      // A rich text editor keeps its unsaved text after it loses focus, until it reports a change.
      if (this.#typingIn?.closest("prose-mirror")) return;
      this.#typingIn = null;
      if (this.#isBehind) this.#redrawSoon();
    }

    /** Not at once: the focus is between two controls, and would be lost with the one that it is going to. */
    #redrawSoon(): void {
      setTimeout(() => void this.render());
    }

    protected override _onChangeForm(_config: object, event: Event): void {
      const control = event.target as Control;
      if (!control.name) return;
      this.#typingIn = null;
      this.#isBehind = false;
      void attempt(async () => {
        await writable(this.document).update(this.updateFrom(control), {});
      }).then(() => this.#redrawSoon());
    }

    /** Core submits the whole form when a portrait is picked, and the rest of it may be out of date. */
    protected override _processFormData(
      event: Event | null,
      form: HTMLFormElement,
      formData: object,
    ): Context {
      const { img } = super._processFormData(event, form, formData);
      return img ? { img } : {};
    }

    protected updateFrom(control: Control): Context {
      const { system, _source } = this.document;
      return updateFor(
        _source,
        control.name,
        readControl(control, "schema" in system ? system.schema : undefined),
      );
    }

    get #bonuses(): Bonus[] {
      return (this.document._source.system as { bonuses: Bonus[] }).bonuses;
    }

    static async #addBonus(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
      await writable(this.document).update(
        { "system.bonuses": [...this.#bonuses, { stat: target.dataset.stat, value: 1 }] },
        {},
      );
    }

    static async #removeBonus(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
      await writable(this.document).update(
        { "system.bonuses": this.#bonuses.toSpliced(Number(target.dataset.index), 1) },
        {},
      );
    }
  }
  return Sheet as unknown as typeof TriviumSheet;
}

/** The types would check a sheet against the mixin that overflows them. */
export function registerSheet(documentClass: unknown, sheet: unknown, types: string[]): void {
  const config = foundry.applications.apps.DocumentSheetConfig as {
    registerSheet(...parts: unknown[]): void;
  };
  config.registerSheet(documentClass, SYSTEM_ID, sheet, {
    types,
    makeDefault: true,
    label: "TRIVIUM.Sheet.Label",
  });
}
