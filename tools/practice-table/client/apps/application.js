import { Hooks } from "../core/hooks.js";
import { Strict } from "../core/strict.js";
import { renderView } from "../core/templates.js";
import { mergeObject } from "../core/utils.js";
import { openContextMenu } from "./context-menu.js";

let topWindow = 100;

function mergedOptions(Application, given) {
  const chain = [];
  for (let step = Application; step !== Strict; step = Object.getPrototypeOf(step)) {
    if (Object.hasOwn(step, "DEFAULT_OPTIONS")) chain.unshift(step.DEFAULT_OPTIONS);
  }
  return [...chain, given].reduce(
    (options, next) => {
      return mergeObject(options, { ...next, classes: [...options.classes, ...(next.classes ?? [])] });
    },
    { classes: [] },
  );
}

function place(element, position) {
  for (const edge of ["left", "top", "width", "height"]) {
    if (typeof position[edge] === "number") element.style[edge] = `${position[edge]}px`;
    if (position[edge] === "auto") element.style[edge] = "";
  }
}

function dragWindow(element, start) {
  const { offsetLeft, offsetTop } = element;
  const move = ({ clientX, clientY }) => {
    element.style.left = `${offsetLeft + clientX - start.clientX}px`;
    element.style.top = `${Math.max(0, offsetTop + clientY - start.clientY)}px`;
  };
  addEventListener("pointermove", move);
  addEventListener("pointerup", () => removeEventListener("pointermove", move), { once: true });
}

export class ApplicationV2 extends Strict {
  static DEFAULT_OPTIONS = {
    tag: "div",
    window: { frame: true, title: "" },
    position: { width: 400 },
    actions: {},
  };
  static TABS = {};

  element = null;
  tabGroups = {};
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = mergedOptions(this.constructor, options);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get rendered() {
    return this.element !== null;
  }

  /** A window that is closed opens only when forced. Renders never overlap. */
  render(options = {}) {
    const rendering = this.#queue.then(() =>
      this.element || options.force ? this.#render(options) : undefined,
    );
    this.#queue = rendering.catch(() => undefined);
    return rendering.then(() => this);
  }

  async #render(given) {
    const options = { ...given, isFirstRender: !this.element };
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    const isFirst = !this.element;
    if (isFirst && !options.force) return;
    if (isFirst) this.element = await this.#renderFrame();

    this._replaceHTML(result, this.element.querySelector(".window-content") ?? this.element, options);
    this.element.querySelector(".window-title")?.replaceChildren(this.title);
    if (isFirst) this._insertElement(this.element);
    if (options.force) this.element.style.zIndex = this.options.window.frame ? ++topWindow : "";
    if (isFirst) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (let step = this.constructor; step !== Strict; step = Object.getPrototypeOf(step))
      Hooks.callAll(`render${step.name}`, this, this.element, context, options);
  }

  async #renderFrame() {
    const { id, tag, classes, position, window } = this.options;
    const element = document.createElement(tag);
    if (id) element.id = id;
    element.classList.add(...classes);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    element.addEventListener("submit", (event) => event.preventDefault());
    if (!window.frame) return element;

    element.classList.add("application");
    element.append(...(await renderView("window")).children);
    place(element, position);
    element.addEventListener("pointerdown", () => (element.style.zIndex = ++topWindow));
    element.firstElementChild.addEventListener("pointerdown", (event) => dragWindow(element, event));
    element.firstElementChild.addEventListener("dblclick", () => element.classList.toggle("minimized"));
    return element;
  }

  setPosition(position) {
    place(this.element, position);
  }

  _createContextMenu(entriesOf, selector) {
    const entries = entriesOf.call(this);
    this.element.addEventListener("contextmenu", (event) => {
      const target = event.target.closest(selector);
      if (target) openContextMenu(event, target, entries);
    });
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = target?.dataset.action;
    if (action === "close") this.close();
    else if (action === "tab") this.#changeTab(target.dataset);
    else if (action) this.options.actions[action].call(this, event, target);
  }

  #changeTab({ group, tab }) {
    this.tabGroups[group] = tab;
    for (const element of this.element.querySelectorAll(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
  }

  _prepareTabs(group) {
    const { tabs, initial, labelPrefix } = this.constructor.TABS[group];
    const current = (this.tabGroups[group] ??= initial);
    const record = ({ id }) => ({
      id,
      group,
      active: id === current,
      cssClass: id === current ? "active" : "",
      label: `${labelPrefix}.${id}`,
    });
    return Object.fromEntries(tabs.map((tab) => [tab.id, record(tab)]));
  }

  async close() {
    this.element?.remove();
    this.element = null;
    this._onClose();
  }

  _insertElement(element) {
    document.body.append(element);
  }

  async _prepareContext() {
    return {};
  }

  _configureRenderOptions() {}
  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
  _onChangeForm() {}
}
