import { Strict } from "./strict.js";

const MODIFIERS = { SHIFT: "shiftKey", CONTROL: "ctrlKey", ALT: "altKey" };

function matches({ key, modifiers = [] }, event) {
  const isRight = ([name, flag]) =>
    event[flag] === modifiers.map((held) => held.toUpperCase()).includes(name);
  return key === event.code && Object.entries(MODIFIERS).every(isRight);
}

/** As in Foundry, no binding runs while something is being typed, and one that gives true keeps the key from the page. */
export class Keybindings extends Strict {
  actions = new Map();

  constructor() {
    super();
    addEventListener("keydown", (event) => {
      if (event.repeat || event.target.matches("input, textarea, select, prose-mirror, form button")) return;
      const bound = [...this.actions.values()].filter(({ editable }) =>
        editable.some((key) => matches(key, event)),
      );
      if (bound.some(({ onDown }) => onDown({ event }) === true)) event.preventDefault();
    });
  }

  register(namespace, action, config) {
    if ("user" in game) throw new Error("Keybindings are registered during init.");
    this.actions.set(`${namespace}.${action}`, config);
  }
}
