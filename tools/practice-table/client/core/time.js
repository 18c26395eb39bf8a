import { Hooks } from "./hooks.js";
import { Strict } from "./strict.js";

const SECONDS_IN = { year: 365 * 86_400, day: 86_400, hour: 3_600, minute: 60, second: 1 };

function secondsOf(time) {
  if (typeof time === "number") return time;
  return Object.entries(SECONDS_IN).reduce((sum, [unit, size]) => sum + (time[unit] ?? 0) * size, 0);
}

/** World time, in seconds. A calendar module advances it. The table's calendar has no months and no leap years. */
export class GameTime extends Strict {
  #last = 0;

  constructor() {
    super();
    const onChange = (time, options, userId) => this.#onChange(time, options, userId);
    game.settings.register("core", "time", { scope: "world", default: 0, onChange });
    this.#last = this.worldTime;
  }

  get worldTime() {
    return game.settings.get("core", "time");
  }

  get components() {
    const components = {};
    let left = this.worldTime;
    for (const [unit, size] of Object.entries(SECONDS_IN)) {
      components[unit] = Math.floor(left / size);
      left -= components[unit] * size;
    }
    return components;
  }

  advance(delta, options) {
    return this.set(this.worldTime + secondsOf(delta), options);
  }

  async set(time, options) {
    await game.settings.set("core", "time", secondsOf(time), options);
    return this.worldTime;
  }

  #onChange(time, options, userId) {
    const delta = time - this.#last;
    this.#last = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
    if (game.release.generation >= 14) ActiveEffect.registry.refresh("updateWorldTime");
  }
}
