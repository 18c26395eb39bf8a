import { Strict } from "../core/strict.js";
import { OWNERSHIP } from "./document.js";

export class Pack extends Strict {
  #sources;

  constructor(metadata, sources) {
    super();
    this.metadata = metadata;
    this.collection = `${metadata.system}.${metadata.name}`;
    this.#sources = sources;
  }

  getUserLevel(user) {
    return OWNERSHIP[this.metadata.ownership[user.isGM ? "ASSISTANT" : "PLAYER"]];
  }

  get visible() {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  #open(source) {
    return Object.assign(new CONFIG[this.metadata.type].documentClass(source), { packId: this.collection });
  }

  async getDocument(id) {
    const source = this.#sources.find(({ _id }) => _id === id);
    return source && this.#open(source);
  }

  async getDocuments() {
    return this.#sources.map((source) => this.#open(source));
  }
}
