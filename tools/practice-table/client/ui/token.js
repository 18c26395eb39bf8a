import { Strict, strict } from "../core/strict.js";
import { getProperty } from "../core/utils.js";

const SHOWN_TO_OWNER = 40;
const SHOWN_TO_ALL = 50;

/** A token as it stands on this client's map. */
export class Token extends Strict {
  #controlled = false;

  #onControl;

  constructor(document, onControl) {
    super();
    this.document = document;
    this.#onControl = onControl;
  }

  get controlled() {
    return this.#controlled;
  }

  set controlled(isControlled) {
    if (isControlled === this.#controlled) return;
    this.#controlled = isControlled;
    Hooks.callAll("controlToken", this, isControlled);
  }

  get center() {
    return this.document.getCenterPoint();
  }

  /** Selects it alone, if this user may. */
  control() {
    if (!this.document.isOwner) return false;
    for (const token of canvas.tokens.placeables) token.controlled = token === this;
    this.#onControl();
    return true;
  }

  get actor() {
    return this.document.actor;
  }

  get visible() {
    return game.user.isGM || !this.document.hidden;
  }

  get bounds() {
    const { x, y, width, height, parent } = this.document;
    const { size } = parent.grid;
    const contains = (left, top) =>
      left >= x && left < x + width * size && top >= y && top < y + height * size;
    return strict("Rectangle", { contains });
  }

  #bar() {
    const { displayBars, bar1, isOwner } = this.document;
    const isShown = displayBars === SHOWN_TO_ALL || (displayBars === SHOWN_TO_OWNER && isOwner);
    return isShown && this.actor ? getProperty(this.actor.system, bar1.attribute) : null;
  }

  view() {
    const { id, name, x, y, width, texture, hidden, disposition, parent } = this.document;
    const { size, sceneX, sceneY } = parent.dimensions;
    const effects = this.actor?.effects.filter((effect) => effect.showsIcon && effect.active) ?? [];
    const states = {
      hidden,
      friendly: disposition > 0,
      controlled: this.controlled,
      targeted: game.user.targets.has(this),
      acting: ui.combat.viewed?.combatant?.token === this.document,
    };
    return {
      id,
      name,
      img: texture.src,
      column: (x - sceneX) / size,
      row: (y - sceneY) / size,
      width,
      classes: Object.keys(states)
        .filter((state) => states[state])
        .join(" "),
      bar: this.#bar(),
      icons: effects.filter((effect) => !effect.getFlag("core", "overlay")),
      overlay: effects.findLast((effect) => effect.getFlag("core", "overlay")),
    };
  }
}
