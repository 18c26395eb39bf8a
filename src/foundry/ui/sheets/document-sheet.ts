import { valueAt } from "../../../engine/core/changes/paths";
import { Queue } from "../../../engine/core/queue";
import type { PartKind } from "../../../engine/rules/parts/part";
import { withHandlebars, type Context, type Part } from "../../base/application";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { editDocument } from "../../commands/edit";
import { withErrorNotice } from "../../world/notices";
import { withRenderGuard, type GuardedWindow } from "../render-guard";
import { readControl, ticked, updateFor, type Control } from "./field-input";
import { partAdded, partEdited, type PartCarrier } from "./parts-form";

/** What a document sheet adds to a window. It is declared here for the reason that `CoreWindow` is. */
export declare class CoreSheet<Document> extends GuardedWindow {
  constructor(options: { document: Document });
  static TABS: object;
  readonly document: Document;
  readonly isEditable: boolean;
  readonly options: { position: { width: number; height: number | "auto" } };
  /** The open tab of each group. */
  readonly tabGroups: Record<string, string>;
  get title(): string;
  setPosition(position: object): unknown;
  protected _configureRenderParts(options: object): Record<string, Part>;
  protected _prepareTabs(group: string): Context;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: object): Context;
  /** Actor sheets only. */
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
}

export interface SheetDocument extends PartCarrier {
  uuid: string;
  name: string;
  img?: string | null;
}

export declare class TriviumSheet<Document> extends CoreSheet<Document> {
  /** The update for one edited control. It may throw a Refusal. */
  protected updateFrom(control: Control): Context;
  /** The value that a typed change starts from: the stored one, unless the control shows another. */
  protected shownAt(name: string): unknown;
  /** Queues an update. `update` is called once the sheet's earlier writes are done, so that it sees them. */
  protected edit(update: () => Context): Promise<void>;
}

/** What every Trivium sheet shares: it saves one field at a time, and a redraw never takes what is being typed. */
export function withTriviumSheet(base: unknown): typeof TriviumSheet {
  class Sheet extends (withRenderGuard(withHandlebars(base)) as unknown as typeof CoreSheet)<SheetDocument> {
    static override DEFAULT_OPTIONS: object = {
      classes: [SYSTEM_ID],
      form: { submitOnChange: true },
      window: { resizable: true },
      actions: { addRow: Sheet.#addRow, removeRow: Sheet.#removeRow, addPart: Sheet.#addPart },
    };

    readonly #edits = new Queue();

    protected override async _prepareContext(options: object): Promise<Context> {
      const { name, img, _source } = this.document;
      const { isGM } = game.user;
      // Controls show stored values. A prepared one would save its bonuses into the base.
      return { ...(await super._prepareContext(options)), name, img, isGM, system: _source.system };
    }

    /** A user with Limited permission on an actor gets only its name and portrait. */
    protected override _configureRenderParts(options: object): Record<string, Part> {
      const isLimited = this.document instanceof Actor && this.document.limited;
      return isLimited
        ? { limited: { template: templatePath("sheets/limited") } }
        : super._configureRenderParts(options);
    }

    protected override async _onFirstRender(context: Context, options: object): Promise<void> {
      await super._onFirstRender(context, options);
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
        "[data-action=tab], [data-action=open], [data-action=unfold], [data-for-viewers]",
      ))
        button.disabled = false;
    }

    /** A secret's Reveal button and a module's own fields are core's to handle. */
    protected override _onChangeForm(config: object, event: Event): void {
      const control = event.target as Control;
      if (control.matches("secret-block, [name^='flags.']")) super._onChangeForm(config, event);
      else if (control.name) void this.edit(() => this.updateFrom(control));
    }

    protected async edit(update: () => Context): Promise<void> {
      const isChanged = await withErrorNotice(() =>
        this.#edits.add(() => editDocument(this.document.uuid, update())),
      );
      // Core redraws after a write. Without one, the control still shows what was typed.
      if (!isChanged) this.guard.redrawSoon();
    }

    /** Core submits the whole form for a portrait or a module's field, and the rest of it may be out of date. */
    protected override _processFormData(
      event: Event | null,
      form: HTMLFormElement,
      formData: object,
    ): Context {
      const { img, flags } = super._processFormData(event, form, formData);
      return { ...(img ? { img } : {}), ...(flags ? { flags } : {}) };
    }

    /** Boxes that share a name make up a list of their values. */
    protected updateFrom(control: Control): Context {
      const { system, _source } = this.document;
      const stored = valueAt(_source, control.name);
      if (control.type === "checkbox" && Array.isArray(stored))
        return { [control.name]: ticked(stored as string[], control) };
      return (
        partEdited(this.document, control) ??
        updateFor(_source, control.name, readControl(control, system, this.shownAt(control.name)))
      );
    }

    protected shownAt(name: string): unknown {
      return valueAt(this.document._source, name);
    }

    #editList(button: HTMLElement, change: (rows: unknown[]) => unknown[]): Promise<void> {
      const path = button.closest<HTMLElement>("[data-list]")?.dataset.list ?? "";
      return this.edit(() => ({ [path]: change(valueAt(this.document._source, path) as unknown[]) }));
    }

    /** A new row is a modifier to `data-stat`, or the button's value, or else whatever its fields start as. */
    static #addRow(this: Sheet, _event: Event, button: HTMLButtonElement): Promise<void> {
      const { stat } = button.dataset;
      return this.#editList(button, (rows) => [...rows, stat ? { stat, value: 1 } : button.value || {}]);
    }

    static #addPart(this: Sheet, _event: Event, button: HTMLButtonElement): Promise<void> {
      return this.edit(() => partAdded(this.document, button.value as PartKind));
    }

    static #removeRow(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
      return this.#editList(button, (rows) => rows.toSpliced(Number(button.dataset.index), 1));
    }
  }
  return Sheet as unknown as typeof TriviumSheet;
}

/** Untyped, because checking a sheet against core's mixin overflows the type checker. */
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
