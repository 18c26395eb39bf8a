// A GM deletes a token, a row or the whole encounter, whatever is being written at that moment.

import { klona } from "klona";
import { mapsOf, QUICK_ROW, rosterOf } from "../../src/engine/core/snapshot";

export class Deletions {
  constructor(public episode) {
    this.firstRows = klona(episode.server.world.snapshot);
  }

  /** In the world, and in the copies that it is checked against. */
  #everywhere(change) {
    const { server, auditor, start } = this.episode;
    for (const copy of [server.world, auditor.expected, start]) copy.alter(change);
  }

  #report(leaving) {
    const { server } = this.episode;
    const encounter = server.world.snapshot.encounter.uuid;
    const { referee } = server.clients.get(server.activeGm) ?? {};
    void referee?.report(server.newId(), "gamemaster", { kind: "leave", encounter, ...leaving });
  }

  #deleteToken({ uuid }) {
    this.#everywhere((snapshot) => {
      snapshot.creatures = snapshot.creatures.filter((creature) => creature.uuid !== uuid);
      for (const { tokens } of mapsOf(snapshot)) tokens.delete(uuid);
    });
    const { creatures } = this.episode.server.world.snapshot;
    const bearers = creatures.filter(({ effects }) => effects.some(({ system }) => system.source === uuid));
    this.#report({ leaver: uuid, from: "map", targets: bearers.map((bearer) => bearer.uuid) });
  }

  #deleteRow({ uuid }) {
    this.#everywhere(
      ({ creatures }) => (creatures.find((creature) => creature.uuid === uuid).combatant = null),
    );
    this.#report({ leaver: uuid, from: "fight", targets: [uuid] });
  }

  /** Whoever is left goes into a new one, as they stood in the first, so that play can go on. */
  #replaceEncounter() {
    const uuid = `Combat.${this.episode.server.newId()}`;
    this.#everywhere((snapshot) => {
      const { encounter, creatures } = klona(this.firstRows);
      snapshot.encounter = { ...encounter, uuid };
      // A quick row is part of its encounter.
      snapshot.creatures = snapshot.creatures.filter(({ type }) => type !== QUICK_ROW);
      for (const creature of snapshot.creatures) {
        const { combatant } = creatures.find((first) => first.uuid === creature.uuid);
        creature.combatant = combatant && {
          ...combatant,
          uuid: combatant.uuid.replace(encounter.uuid, uuid),
        };
      }
    });
  }

  deleteSomething() {
    const { server, random, tally } = this.episode;
    const roster = rosterOf(server.world.snapshot).filter(({ type }) => type !== QUICK_ROW);
    const kind = roster.length > 2 ? random.of(["tokens", "rows", "encounters"]) : "encounters";
    tally(`deleted ${kind}`);
    if (kind === "tokens") this.#deleteToken(random.of(roster));
    else if (kind === "rows") this.#deleteRow(random.of(roster));
    else this.#replaceEncounter();
  }
}
