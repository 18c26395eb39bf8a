import { ApplicationV2 } from "../apps/application.js";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.js";

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { tag: "section", classes: ["combat-sidebar"], window: { frame: false } };

  get viewed() {
    return game.combats.contents.at(-1) ?? null;
  }

  async _prepareContext() {
    return { combat: this.viewed, user: game.user };
  }

  _insertElement(element) {
    document.querySelector("#encounter").append(element);
  }
}
