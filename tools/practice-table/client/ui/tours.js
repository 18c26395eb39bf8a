import { Strict } from "../core/strict.js";
import { renderView } from "../core/templates.js";

export class Tours extends Strict {
  #byKey = new Map();

  register(namespace, id, tour) {
    this.#byKey.set(`${namespace}.${id}`, tour);
  }

  get(key) {
    return this.#byKey.get(key);
  }
}

/** Shows each step beside the element that it names. It keeps no progress. */
export class Tour extends Strict {
  constructor(config) {
    super();
    this.config = config;
  }

  static async fromJSON(path) {
    return new this(await (await fetch(path)).json());
  }

  start() {
    if (this.config.restricted && !game.user.isGM) throw new Error("This tour is for a GM.");
    return this.#show(0);
  }

  async #show(index) {
    document.querySelector("#tour")?.remove();
    const step = this.config.steps[index];
    if (!step) return;
    await this._preStep();
    const { left, top, width, height } = this._getTargetElement(step.selector).getBoundingClientRect();
    const view = await renderView("tour", { ...step, left, top, width, height });
    view.querySelector("button").addEventListener("click", () => this.#show(index + 1));
    document.body.append(view);
  }

  async _preStep() {}

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }
}
