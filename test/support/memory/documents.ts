import { applyTo } from "../../../src/engine/core/changes/change";
import { mapsOf } from "../../../src/engine/core/snapshot";

/** A snapshot, read and written as a world's documents are. */
export class Documents {
  #byUuid;

  constructor(public snapshot) {}

  get all() {
    const { creatures, encounter, party, time } = this.snapshot;
    this.#byUuid ??= new Map(
      [
        encounter,
        time?.clock,
        time?.followed,
        time?.downtime,
        party,
        ...(party?.items ?? []),
        ...creatures.flatMap((creature) => [
          creature,
          creature.combatant,
          ...creature.items,
          ...creature.effects,
        ]),
        ...mapsOf(this.snapshot).flatMap(({ uuid, tokens, zones }) => [
          { uuid },
          ...tokens.values(),
          ...zones,
        ]),
      ].flatMap((document) => (document ? [[document.uuid, document]] : [])),
    );
    return this.#byUuid;
  }

  read = (uuid) => this.all.get(uuid);

  apply(changes) {
    applyTo(this.snapshot, changes);
    if (changes.some(({ kind }) => kind !== "set")) this.#byUuid = undefined;
  }

  /** For what no change can do, such as deleting a creature. */
  alter(change) {
    change(this.snapshot);
    this.#byUuid = undefined;
  }

  /** The creature that a document is or belongs to. */
  creatureOf(uuid) {
    return this.snapshot.creatures.find((creature) => `${uuid}.`.startsWith(`${creature.uuid}.`));
  }

  copy() {
    return new Documents(structuredClone(this.snapshot));
  }
}
