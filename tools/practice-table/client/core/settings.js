import { Strict } from "./strict.js";

export class Settings extends Strict {
  registered = new Map();
  menus = new Map();
  #local = new Map();

  register(namespace, key, config) {
    this.registered.set(`${namespace}.${key}`, { namespace, key, ...config });
  }

  registerMenu(namespace, key, config) {
    this.menus.set(`${namespace}.${key}`, config);
  }

  #configOf(id) {
    if (!this.registered.has(id)) throw new Error(`${id} is not a registered setting.`);
    return this.registered.get(id);
  }

  /** World settings arrive with the world, so they can be read during `init`. */
  receive({ key, value }, options = {}, userId = undefined) {
    const isChange = this.registered.has(key);
    this.#local.set(key, JSON.parse(value));
    if (isChange) this.#configOf(key).onChange?.(this.#local.get(key), options, userId);
  }

  get(namespace, key) {
    const id = `${namespace}.${key}`;
    const config = this.#configOf(id);
    return this.#local.get(id) ?? config.default;
  }

  async set(namespace, key, value, options = {}) {
    const setting = { key: `${namespace}.${key}`, value: JSON.stringify(value) };
    if (this.#configOf(setting.key).scope !== "world") return this.receive(setting);
    const stored = game.storedSettings.find((candidate) => candidate.key === setting.key);
    await (stored ? stored.update(setting, options) : CONFIG.Setting.documentClass.create(setting, options));
  }
}
