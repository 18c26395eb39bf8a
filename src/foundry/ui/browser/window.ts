import { phrase } from "../../../engine/core/text";
import { withHandlebars, type Context, type RenderOptions } from "../../base/application";
import { worldGame } from "../../base/settings";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { withErrorNotice } from "../../world/notices";
import { localize } from "../../world/wording";
import { openSheet } from "../windows";
import { browserEntriesOf } from "./entries";
import { applyFilters, readFilter, Search, type BrowserEntry, type FilterSetting } from "./search";

const PAGE_SIZE = 60;
/** The first filters, for the type and the source, decide which of the rest are offered. */
const BROAD_FILTERS = 2;

function rowView({ values, ...entry }: BrowserEntry, labels: readonly string[]): object {
  const tags = values.flatMap((value, index) =>
    typeof value === "number"
      ? localize(phrase("Browser.Figure", { label: labels[index] ?? "", value }))
      : (value ?? []),
  );
  return { ...entry, tags: [...new Set(tags)] };
}

function entryAt(target: EventTarget | null): DOMStringMap {
  return (target as HTMLElement).closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
}

class BrowserWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "browser"],
    window: { title: "TRIVIUM.Browser.Title", resizable: true },
    position: { width: 720, height: 680 },
    actions: { open: BrowserWindow.#open, more: BrowserWindow.#more, clear: BrowserWindow.#clear },
  };

  static override PARTS = {
    search: { template: templatePath("browser/search") },
    filters: { template: templatePath("browser/filters"), scrollable: [""] },
    results: { template: templatePath("browser/results"), scrollable: [""] },
  };

  #labels: string[] = [];
  #search = new Search([]);
  #query = "";
  #settings: FilterSetting[] = [];
  #shown = PAGE_SIZE;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (options.isFirstRender) await this.#load();
    const found = applyFilters(this.#search.find(this.#query), this.#settings);
    // A keystroke redraws only the results, and each filter reads every entry.
    const drawnLabels = (options.parts?.includes("filters") ?? true) ? this.#labels : [];
    return {
      query: this.#query,
      filters: drawnLabels.flatMap((label, index) => this.#filterView(label, index) ?? []),
      count: found.length,
      rows: found.slice(0, this.#shown).map((entry) => rowView(entry, this.#labels)),
      hasMore: found.length > this.#shown,
    };
  }

  async #load(): Promise<void> {
    const { labels, entries } = await browserEntriesOf(worldGame());
    this.#labels = labels;
    this.#search = new Search(entries);
    this.#reset();
  }

  #reset(): void {
    this.#query = "";
    this.#settings = this.#labels.map(() => ({}));
    this.#shown = PAGE_SIZE;
  }

  /** Null for a filter that applies to nothing of the type and source that are chosen. */
  #filterView(label: string, index: number): object | null {
    const broader = this.#settings.slice(0, Math.min(index, BROAD_FILTERS));
    const values = applyFilters(this.#search.find(""), broader).flatMap<string | number>(
      (entry) => entry.values[index] ?? [],
    );
    if (values.length === 0) return null;
    const view = { label, index, ...this.#settings[index] };
    if (typeof values[0] === "number") return view;
    const words = [...new Set(values.map(String))].sort((one, other) =>
      one.localeCompare(other, game.i18n.lang),
    );
    const any = { value: "", label: localize(phrase("Browser.Any")) };
    return { ...view, options: [any, ...words.map((value) => ({ value, label: value }))] };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(worldGame().id);
    this.element.addEventListener("input", ({ target }) => void this.#onInput(target as HTMLInputElement));
    this.element.addEventListener(
      "change",
      ({ target }) => void withErrorNotice(() => this.#onFilterChange(target as HTMLInputElement)),
    );
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { type, uuid } = entryAt(target);
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
    this.element.querySelector("input")?.focus();
  }

  async #showFromTop(parts: string[]): Promise<void> {
    this.#shown = PAGE_SIZE;
    await this.render({ parts });
    this.element.querySelector(".results")?.scrollTo({ top: 0 });
  }

  async #onInput({ type, value }: HTMLInputElement): Promise<void> {
    if (type !== "search") return;
    this.#query = value;
    await this.#showFromTop(["results"]);
  }

  async #onFilterChange(control: HTMLInputElement): Promise<void> {
    const index = Number(control.dataset.filter);
    const setting = this.#settings[index];
    if (!setting) return;
    readFilter(setting, control, this.#labels[index] ?? "");

    const isBroad = index < BROAD_FILTERS;
    if (isBroad) this.#settings = this.#settings.map((kept, place) => (place <= index ? kept : {}));
    await this.#showFromTop(isBroad ? ["filters", "results"] : ["results"]);
  }

  static async #open(_event: Event, target: HTMLElement): Promise<void> {
    const found: unknown = await foundry.utils.fromUuid(entryAt(target).uuid ?? "");
    await openSheet(found as { sheet: unknown } | null);
  }

  static async #more(this: BrowserWindow): Promise<void> {
    this.#shown += PAGE_SIZE;
    await this.render({ parts: ["results"] });
  }

  static async #clear(this: BrowserWindow): Promise<void> {
    this.#reset();
    await this.#showFromTop(Object.keys(BrowserWindow.PARTS));
  }
}

const shown = new BrowserWindow();

export function openBrowser(): Promise<unknown> {
  return shown.render({ force: true });
}
