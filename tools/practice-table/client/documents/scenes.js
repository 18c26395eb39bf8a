import { Hooks } from "../core/hooks.js";
import { mergeObject } from "../core/utils.js";
import { ArrayField, BooleanField, ObjectField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { Grid } from "./grids.js";
import { Movement } from "./movement.js";
import { lightFields } from "./scenery.js";
import { name, number, optionalText, text } from "./schemas.js";
import { viewScene } from "../ui/board.js";

const SECRET = -2;

export function tokenFields() {
  return {
    name: text(),
    actorLink: new BooleanField(),
    disposition: number(-1),
    displayBars: number(),
    displayName: number(),
    lockRotation: new BooleanField(),
    width: number(1),
    height: number(1),
    texture: new SchemaField({ src: text() }),
    bar1: new SchemaField({ attribute: text(game.system.primaryTokenAttribute) }),
    sight: new SchemaField({ enabled: new BooleanField() }),
    light: lightFields(),
  };
}

function overlay(inherited, own = []) {
  const byId = new Map([...inherited, ...own].map((child) => [child._id, child]));
  return [...byId.values()].filter(({ _tombstone }) => !_tombstone);
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    const place = { x: number(), y: number(), elevation: number(), sort: number() };
    return {
      ...super.defineSchema(),
      ...tokenFields(),
      ...place,
      actorId: optionalText(),
      hidden: new BooleanField(),
      delta: new ObjectField(),
      ...(game.release.generation >= 14 && { level: text("defaultLevel0000") }),
    };
  }

  /** Tokens that are in the encounter already are passed over. */
  static async createCombatants(tokens, { combat } = {}) {
    const joined = combat ?? ui.combat.viewed ?? (await Combat.create({ active: true }));
    const rows = tokens
      .filter(({ id }) => !joined.combatants.find(({ tokenId }) => tokenId === id))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return joined.createEmbeddedDocuments("Combatant", rows);
  }

  /** As in Foundry, a token's rows in the tracker are deleted after it. */
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (!game.user.isActiveGM) return;
    for (const combat of game.combats)
      void combat.combatants.find(({ tokenId }) => tokenId === this.id)?.delete();
  }

  #actor = null;
  #madeFrom = [];
  #movement = null;

  /** An unlinked token's actor is its base actor with the token's delta laid over it. It has the base actor's id. */
  get actor() {
    const base = game.actors.get(this.actorId) ?? null;
    if (!base || this.actorLink) return base;
    if (this.#madeFrom[0] === base._source && this.#madeFrom[1] === this._source) return this.#actor;

    this.#madeFrom = [base._source, this._source];
    const { items, effects, ...changes } = this._source.delta;
    const source = mergeObject(base.toObject(), changes);
    Object.assign(source, { items: overlay(source.items, items), effects: overlay(source.effects, effects) });
    if (this.#actor) this.#actor._receive(source);
    else this.#actor = new CONFIG.Actor.documentClass(source, { parent: this });
    return this.#actor;
  }

  getEmbeddedDocument(documentName, id) {
    if (documentName !== "Actor") return super.getEmbeddedDocument(documentName, id);
    return !this.actorLink && id === this.actorId ? this.actor : undefined;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get isSecret() {
    return this.disposition === SECRET && !this.isOwner;
  }

  getSize() {
    const { size } = this.parent.grid;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint({ x, y } = this) {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2 };
  }

  get regions() {
    return new Set(this.parent.regions.filter((region) => region.testPoint(this.getCenterPoint())));
  }

  /** The token as it is drawn, if its scene is the one in view. */
  get object() {
    return canvas.tokens?.placeables.find(({ document }) => document === this) ?? null;
  }

  move(waypoints, { method = "api" } = {}) {
    this.#movement = new Movement(this, waypoints, method);
    return this.#movement.start();
  }

  stopMovement() {
    this.#movement?.stop();
  }

  _onUpdate(_changed, options, userId) {
    if (options.movement) Hooks.callAll("moveToken", this, options.movement, options, game.users.get(userId));
  }

  /** The table keeps no history to clear. Only an owner may ask. */
  async clearMovementHistory() {
    if (!this.isOwner) throw new Error(`${game.user.name} lacks permission to update ${this.name}.`);
  }
}

const background = () => new SchemaField({ src: optionalText() });
const level = () =>
  new SchemaField({
    _id: text(),
    name: name(),
    background: background(),
    elevation: new SchemaField({ bottom: number() }),
  });

export class Scene extends Document {
  static documentName = "Scene";
  static embedded = { Token: "tokens", Wall: "walls", Region: "regions", AmbientLight: "lights" };

  static defineSchema() {
    const { type, distance, units } = game.system.grid;
    const grid = new SchemaField({
      size: number(100),
      type: number(type),
      distance: number(distance),
      units: text(units),
    });
    return {
      ...super.defineSchema(),
      name: name(),
      active: new BooleanField(),
      width: number(),
      height: number(),
      padding: number(0.25),
      grid,
      weather: text(),
      environment: new SchemaField({ darknessLevel: number() }),
      ...(game.release.generation >= 14 ? { levels: new ArrayField(level()) } : { background: background() }),
    };
  }

  /** As in Foundry, a scene is made active when no other is, unless it is told otherwise. */
  async _preCreate(data) {
    if (!("active" in data) && !game.scenes.find(({ active }) => active)) this.updateSource({ active: true });
  }

  /** Shows it on this client alone, until another is activated. */
  view() {
    return viewScene(this);
  }

  _receiveToken(source) {
    const token = this.tokens.get(source._id);
    token._receive(source);
    this._source.tokens[this._source.tokens.findIndex(({ _id }) => _id === token.id)] = token._source;
  }

  async activate() {
    for (const other of game.scenes.filter(({ active }) => active)) await other.update({ active: false });
    return this.update({ active: true });
  }

  _initialize() {
    super._initialize();
    this.grid = new Grid(this._source.grid);
  }

  /** Coordinates include the padding, which is a whole number of squares on each side. */
  get dimensions() {
    const { size } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    return { size, sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
  }
}
