import { Strict } from "../core/strict.js";
import { OWNERSHIP } from "./document.js";

export class Pack extends Strict {
  #sources;

  constructor(metadata) {
    super();
    this.metadata = metadata;
    this.collection = `${metadata.system}.${metadata.name}`;
  }

  getUserLevel(user) {
    return OWNERSHIP[this.metadata.ownership[user.isGM ? "ASSISTANT" : "PLAYER"]];
  }

  get visible() {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  /** As in Foundry, a pack's documents stay on the server until they are asked for. */
  #load() {
    return (this.#sources ??= fetch(`packs/${this.metadata.name}`).then((response) => response.json()));
  }

  #open(source) {
    return Object.assign(new CONFIG[this.metadata.type].documentClass(source), { packId: this.collection });
  }

  async getDocument(id) {
    const source = (await this.#load()).find(({ _id }) => _id === id);
    return source && this.#open(source);
  }

  async getDocuments() {
    return (await this.#load()).map((source) => this.#open(source));
  }
}
