import { ObjectField } from "../data/fields.js";
import { Document, OWNERSHIP } from "./document.js";
import { name, number, owned, text } from "./schemas.js";

const ASSISTANT_ROLE = 3;
const AsyncFunction = async function () {}.constructor;

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return { ...super.defineSchema(), name: name(), role: number(1), hotbar: new ObjectField() };
  }

  active = false;
  character = null;
  targets = new Set();

  get isGM() {
    return this.role >= ASSISTANT_ROLE;
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  hasPermission(permission) {
    if (permission !== "PING_CANVAS")
      throw new Error(`The practice table knows no permission ${permission}.`);
    return true;
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro.id } });
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...owned(),
      name: name(),
      type: text("chat"),
      img: text(),
      command: text(),
    };
  }

  async _preCreate(_data, _options, user) {
    this.updateSource({ ownership: { [user.id]: OWNERSHIP.OWNER } });
  }

  execute() {
    return new AsyncFunction(this.command)();
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { ...super.defineSchema(), key: name(), value: text() };
  }

  _onCreate(_data, options, userId) {
    game.settings.receive(this, options, userId);
  }

  _onUpdate(_changed, options, userId) {
    game.settings.receive(this, options, userId);
  }
}
