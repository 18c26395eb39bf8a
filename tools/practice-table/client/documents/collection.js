import { Strict } from "../core/strict.js";

/** Documents by id. It iterates over the documents, and has only a few of an array's methods. */
export class Collection extends Strict {
  #byId = new Map();
  /** As in Foundry, a document whose stored data is not valid is set aside, and the rest load. */
  invalidDocumentIds = new Set();

  get contents() {
    return [...this.#byId.values()];
  }

  get size() {
    return this.#byId.size;
  }

  [Symbol.iterator]() {
    return this.#byId.values();
  }

  get(id) {
    return this.#byId.get(id);
  }

  has(id) {
    return this.#byId.has(id);
  }

  set(id, value) {
    this.#byId.set(id, value);
  }

  delete(id) {
    this.#byId.delete(id);
  }

  getName(name) {
    return this.find((document) => document.name === name);
  }

  find(matches) {
    return this.contents.find(matches);
  }

  filter(matches) {
    return this.contents.filter(matches);
  }

  map(change) {
    return this.contents.map(change);
  }

  fromCompendium(document) {
    const { _id, ownership, ...data } = document.toObject();
    return data;
  }

  /** Takes a document's new data, keeping the instance that others hold. Null removes it. */
  receive(documentName, id, source, options = {}) {
    if (!source) this.delete(id);
    else if (this.has(id)) this.get(id)._receive(source, options);
    else this.#load(documentName, id, source, options);
  }

  #load(documentName, id, source, options) {
    try {
      if (source.invalid) throw source.invalid;
      this.set(id, new CONFIG[documentName].documentClass(source, options));
      this.invalidDocumentIds.delete(id);
    } catch (error) {
      if (!this.invalidDocumentIds.has(id))
        console.error(`${documentName} ${id} is set aside: ${error.message}`);
      this.invalidDocumentIds.add(id);
    }
  }
}

export class Users extends Collection {
  get activeGM() {
    const [first] = this.filter(({ isGM, active }) => isGM && active).sort(
      (one, other) => other.role - one.role,
    );
    return first ?? null;
  }
}
