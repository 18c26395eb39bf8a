import { getProperty, mergeObject, randomID } from "../core/utils.js";
import { ObjectField, StringField } from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { Collection } from "./collection.js";
import { WORLD_COLLECTIONS } from "./uuid.js";
import { create, remove, update } from "./writes.js";

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** Sheet classes, by `DocumentName.type`. */
export const SHEETS = new Map();

/** A child that is not valid keeps its data, and carries its error where no copy will take it along. */
function cleanChild(name, child) {
  const source = { ...child, _id: child._id ?? randomID() };
  try {
    return CONFIG[name].documentClass.cleanData(source);
  } catch (error) {
    return Object.defineProperty(source, "invalid", { value: error });
  }
}

export class Document extends DataModel {
  /** The names of its embedded documents, with the fields that hold them. */
  static embedded = {};

  static defineSchema() {
    const isId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);
    return {
      _id: new StringField({ nullable: true, initial: null, validate: isId }),
      flags: new ObjectField(),
      _stats: new ObjectField(),
    };
  }

  static cleanData(data) {
    const source = super.cleanData(data);
    const Model = CONFIG[this.documentName].dataModels[source.type];
    if (Model) source.system = Model.cleanData(source.system);
    for (const [name, field] of Object.entries(this.embedded)) {
      source[field] = (data[field] ?? []).map((child) => cleanChild(name, child));
    }
    return source;
  }

  static async create(data, options = {}) {
    const [created] = await create(CONFIG[this.documentName].documentClass, [data], options);
    return created;
  }

  static createDocuments(list, options = {}) {
    return create(CONFIG[this.documentName].documentClass, list, options);
  }

  static updateDocuments(list, options = {}) {
    const collection = game[WORLD_COLLECTIONS[this.documentName]];
    return update(
      list.map(({ _id, ...changes }) => [collection.get(_id), changes]),
      { ...options },
    );
  }

  static deleteDocuments(ids) {
    return remove(
      ids.map((id) => game[WORLD_COLLECTIONS[this.documentName]].get(id)),
      {},
    );
  }

  /** Gives the types that Foundry's dialog would list, and opens nothing. */
  static async createDialog(_data, _operation, { types } = {}) {
    return Object.keys(game.system.documentTypes[this.documentName]).filter(
      (type) => types?.includes(type) ?? true,
    );
  }

  #sheet = null;
  /** Its open windows. */
  apps = new Set();

  _initialize() {
    super._initialize();
    const Model = CONFIG[this.documentName].dataModels[this._source.type];
    const system = Model && new Model(this._source.system, { parent: this, isClean: true });
    if (system) this.system = system;
    system?.prepareBaseData();

    for (const [name, field] of Object.entries(this.constructor.embedded)) {
      if (!Object.hasOwn(this, field)) this[field] = new Collection();
      const sources = new Map(this._source[field].map((child) => [child._id, child]));
      const ids = new Set([...this[field].map(({ id }) => id), ...sources.keys()]);
      for (const id of ids) this[field].receive(name, id, sources.get(id), { parent: this, isClean: true });
    }
    system?.prepareDerivedData();
  }

  _receive(source, { isClean = false } = {}) {
    this._source = isClean ? source : this.constructor.cleanData(source);
    this._initialize();
  }

  _requireValidChildren() {
    const children = Object.values(this.constructor.embedded).flatMap((field) => this._source[field]);
    for (const { invalid } of children) if (invalid) throw invalid;
  }

  updateSource(changes) {
    this._receive(mergeObject(this.toObject(), changes));
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get pack() {
    return Object.hasOwn(this, "packId") ? this.packId : (this.parent?.pack ?? null);
  }

  get uuid() {
    const scope = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [scope, this.documentName, this.id].filter(Boolean).join(".");
  }

  getEmbeddedDocument(name, id) {
    const field = this.constructor.embedded[name];
    if (!field) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return this[field].get(id);
  }

  getUserLevel(user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this._source.ownership?.[user.id] ?? this._source.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user, level) {
    return user.isGM || this.getUserLevel(user) >= OWNERSHIP[level];
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return !game.user.isGM && this.getUserLevel(game.user) === OWNERSHIP.LIMITED;
  }

  get hasPlayerOwner() {
    return game.users.contents.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getFlag(scope, key) {
    return getProperty(this.flags, `${scope}.${key}`);
  }

  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  get sheet() {
    const Sheet = SHEETS.get(`${this.documentName}.${this._source.type}`);
    return (this.#sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render() {
    for (const app of this.apps) app.render();
  }

  async update(changes, options = {}) {
    const [updated] = await update([[this, changes]], options);
    return updated;
  }

  async delete(options = {}) {
    const [deleted] = await remove([this], options);
    return deleted;
  }

  async createEmbeddedDocuments(name, list, options = {}) {
    return create(CONFIG[name].documentClass, list, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name, list, options = {}) {
    const pairs = list.map(({ _id, ...changes }) => [this.getEmbeddedDocument(name, _id), changes]);
    return update(pairs, { ...options });
  }

  async deleteEmbeddedDocuments(name, ids, options = {}) {
    const documents = ids.map((id) => this.getEmbeddedDocument(name, id));
    return remove(documents, { ...options });
  }

  #typeModel() {
    return "system" in this && this.system instanceof DataModel ? this.system : null;
  }

  async _preCreate(data, options, user) {
    return this.#typeModel()?._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this.#typeModel()?._preUpdate(changes, options, user);
  }

  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}

  _onDelete() {
    for (const app of this.apps) app.close();
  }
}
