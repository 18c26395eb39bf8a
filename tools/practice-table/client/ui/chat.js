import { Roll } from "../core/dice.js";
import { Hooks } from "../core/hooks.js";
import { Strict } from "../core/strict.js";
import { renderView } from "../core/templates.js";

const MODES = {
  13: { key: "rollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { key: "messageMode", values: ["public", "gm", "blind", "self"] },
};
const MODE_LABELS = ["Public roll", "Private to the GM", "Blind to the GM", "Only to myself"];

export function registerRollMode() {
  const { key, values } = MODES[game.release.generation];
  game.settings.register("core", key, { scope: "client", default: values[0] });
}

async function post(typed) {
  const [, formula] = /^\/r(?:oll)? (.+)/.exec(typed) ?? [];
  if (!formula) return ChatMessage.create({ content: typed });
  return ChatMessage.create({ rolls: [await new Roll(formula).evaluate({ allowInteractive: false })] });
}

export class ChatLog extends Strict {
  #log = document.querySelector("#chat-log");
  #queue = Promise.resolve();

  async open() {
    const { key, values } = MODES[game.release.generation];
    const form = await renderView("chat-box", {
      modes: values.map((value, index) => ({ value, label: MODE_LABELS[index] })),
    });
    this.#log.after(form);
    form.elements.mode.addEventListener("change", ({ target }) =>
      game.settings.set("core", key, target.value),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      post(form.elements.message.value).catch((error) => ui.notifications.warn(error.message));
      form.elements.message.value = "";
    });

    for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"])
      Hooks.on(hook, (message) => this.updateMessage(message));
    await Promise.all(game.messages.map((message) => this.updateMessage(message)));
  }

  updateMessage(message) {
    this.#queue = this.#queue.then(() => this.#draw(message)).catch(console.error);
    return this.#queue;
  }

  async #draw(message) {
    const old = this.#log.querySelector(`[data-message-id="${message.id}"]`);
    if (!game.messages.has(message.id) || !message.visible) return old?.remove();
    const fresh = await message.renderHTML();
    if (old) old.replaceWith(fresh);
    else this.#log.append(fresh);
    if (fresh === this.#log.lastElementChild) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
