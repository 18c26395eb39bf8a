// A box in which keywords are typed: its list of completions, and its guesses at what is not understood.
import { templatePath } from "../../../../foundry/base/system";
import { localize } from "../../../../foundry/world/wording";
import { gamePhrase } from "../../rules/terms";
import { clauseAt, completionsOf, keywordsIn, type Span } from "./completion";
import type { Keyword } from "./glossary";
import { nearMissesIn, type NearMiss } from "./near-misses";

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** No ability has keywords this long, and every keystroke has them read many times over. */
const LONGEST_HELPED = 1_000;

const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

function render(template: string, context: Record<string, unknown>): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(
    templatePath(`dark-woods/keywords/${template}`),
    context,
  );
}

function drawMisses(misses: readonly NearMiss[]): Promise<string> {
  const views = misses.map((miss) => ({
    ...miss,
    why: miss.misfit && localize(gamePhrase(`Keywords.Misfit.${miss.misfit}`)),
  }));
  return render("near-misses", { misses: views });
}

function dataAt({ target }: Event): DOMStringMap {
  return (target as HTMLElement).closest<HTMLElement>("[data-index], [data-mended]")?.dataset ?? {};
}

class KeywordBox {
  readonly #list: HTMLElement;
  readonly #misses: HTMLElement;
  #completions: Keyword[] = [];
  #highlighted = -1;
  #shownMisses: string | undefined;
  /** A browser reports no change for text that a script has put in. */
  #isUnsaved = false;

  constructor(
    private readonly box: TextBox,
    frame: HTMLElement,
  ) {
    this.#list = frame.querySelector(".completions") as HTMLElement;
    this.#misses = frame.querySelector(".near-misses") as HTMLElement;
    this.#list.id = `completions-${foundry.utils.randomID()}`;
    box.setAttribute("aria-controls", this.#list.id);

    const element: HTMLElement = box;
    element.addEventListener("input", ({ isTrusted }) => void this.refresh(isTrusted));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("click", () => this.#close());
    element.addEventListener("change", () => (this.#isUnsaved = false));
    element.addEventListener("blur", () => this.#onBlur());
    // The box keeps the keyboard while the mouse picks.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", (event) => this.#complete(Number(dataAt(event).index)));
    this.#misses.addEventListener("click", (event) => this.#mend(dataAt(event).mended));
  }

  get #keywords(): Span | null {
    const { value, dataset } = this.box;
    return value.length > LONGEST_HELPED ? null : keywordsIn(value, dataset.keywords === "line");
  }

  get #clause(): Span | null {
    const keywords = this.#keywords;
    return keywords && clauseAt(this.box.value, this.box.selectionStart ?? 0, keywords);
  }

  async refresh(isTyping: boolean): Promise<void> {
    const { value } = this.box;
    const clause = isTyping ? this.#clause : null;
    const completions = clause ? completionsOf(value.slice(clause.start, clause.end)) : [];
    const keywords = this.#keywords;
    // While there are completions, the clause is unfinished rather than wrong.
    const misses =
      keywords && completions.length === 0 ? nearMissesIn(value.slice(keywords.start, keywords.end)) : [];
    const [list, notes] = await Promise.all([this.#drawList(completions), drawMisses(misses)]);
    if (this.box.value !== value) return;

    this.#completions = this.box.matches(":focus") ? completions : [];
    this.#list.innerHTML = list;
    this.#highlight(-1);
    // A button that is drawn anew between press and release is never clicked.
    if (notes !== this.#shownMisses) this.#misses.innerHTML = this.#shownMisses = notes;
  }

  #drawList(completions: readonly Keyword[]): Promise<string> {
    const options = completions.map((keyword) => ({
      ...keyword,
      meaning: localize(gamePhrase(`Keywords.Meaning.${keyword.id}`)),
    }));
    return render("completions", { options, list: this.#list.id });
  }

  #highlight(index: number): void {
    this.#highlighted = index;
    const isOpen = this.#completions.length > 0;
    this.#list.hidden = !isOpen;
    if (this.box.role === "combobox") this.box.ariaExpanded = String(isOpen);
    const options = [...this.#list.children];
    for (const [place, option] of options.entries()) option.ariaSelected = String(place === index);
    const option = options[index];
    if (option) this.box.setAttribute("aria-activedescendant", option.id);
    else this.box.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  #close(): void {
    this.#completions = [];
    this.#highlight(-1);
  }

  /** Until an arrow key has picked a completion, Enter and Tab do what they always do. */
  #onKey(event: KeyboardEvent): void {
    const { length } = this.#completions;
    if (length === 0 || event.isComposing) return;
    const { key } = event;
    if (key === "ArrowDown") this.#highlight((this.#highlighted + 1) % length);
    else if (key === "ArrowUp") this.#highlight((this.#highlighted > 0 ? this.#highlighted : length) - 1);
    else if (key === "Escape") this.#close();
    else if (this.#highlighted >= 0 && (key === "Enter" || key === "Tab")) this.#complete(this.#highlighted);
    else return void (CARET_KEYS.includes(key) && this.#close());
    event.preventDefault();
    event.stopPropagation();
  }

  #onBlur(): void {
    this.#save();
    this.#close();
    void this.refresh(false);
  }

  #save(): void {
    if (this.#isUnsaved) this.box.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #write(text: string, { start, end }: Span): void {
    this.box.setRangeText(text, start, end, "end");
    this.#isUnsaved = true;
    this.#close();
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #complete(index: number): void {
    const [keyword, clause] = [this.#completions[index], this.#clause];
    if (keyword && clause) this.#write(keyword.clause, clause);
  }

  #mend(mended: string | undefined): void {
    const keywords = this.#keywords;
    if (mended === undefined || !keywords) return;
    this.box.focus();
    this.#write(mended, keywords);
    this.#save();
  }
}

const boxes = new WeakMap<TextBox, KeywordBox>();

/** Call it whenever a box is drawn. It may have been typed in while this file was on its way. */
export async function assist(box: TextBox): Promise<void> {
  const frame = box.closest<HTMLElement>(".keyword-box");
  if (!frame || boxes.has(box)) return;
  const assisted = new KeywordBox(box, frame);
  boxes.set(box, assisted);
  await assisted.refresh(box.matches(":focus") && box.value !== box.defaultValue);
}
