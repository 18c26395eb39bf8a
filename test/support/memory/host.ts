import { klona } from "klona";
import { Planner } from "../../../src/engine/ai/proposals";
import { Refusal } from "../../../src/engine/core/refusal";
import { activeCreature, GM_SEAT, mapsOf } from "../../../src/engine/core/snapshot";
import { phrase } from "../../../src/engine/core/text";
import { placed } from "../../../src/engine/map/battlefield";

const isGm = (user) => user === "gamemaster" || user === "assistant";

function usersOf({ world, clients }) {
  const seatOf = (user) => (isGm(user) ? GM_SEAT : user);
  return {
    isGm,
    seatOf,
    seatOfCreature: (uuid) => world.creatureOf(uuid)?.seat ?? GM_SEAT,
    isPresent: (seat) => [...clients.keys()].some((user) => seatOf(user) === seat),
    standingAnswer: () => undefined,
    owns(user, uuid) {
      if (!world.read(uuid)) throw new Refusal(phrase("Refusal.MissingCreature"));
      return isGm(user) || world.creatureOf(uuid)?.seat === user;
    },
    canTarget: (_user, uuid) => world.read(uuid) !== undefined,
    canTake: async () => true,
  };
}

/** An action happens on the scene that its actor is on. */
function onSceneOf(uuid, snapshot) {
  const map = placed(snapshot, { uuid })?.map ?? snapshot.map;
  return { ...snapshot, map, otherMaps: mapsOf(snapshot).filter((other) => other !== map) };
}

/** The referee's `Host` for one client of a `MemoryServer`. */
export function memoryHost(server, client) {
  const { world, cards, rules, clock } = server;
  const snapshotWith = (dropped) => klona({ ...world.snapshot, dropped, idSeed: server.newId() });
  const writeAs = (kind) => (changes, stamp) => server.write(client, { kind, changes, stamp });

  return {
    id: server.newId(),
    now: clock.now,
    after: (milliseconds, callback) => clock.after(milliseconds, () => client.isConnected && callback()),
    isActive: () => client.isConnected && server.activeGm === client.user,
    user: () => client.user,
    rulesets: () => [rules.id],
    store: { read: world.read, write: writeAs("outcome"), edit: writeAs("edit") },
    log: {
      all: () => [...cards.values()],
      get: (id) => cards.get(id),
      has: (id) => cards.has(id),
      write: (id, { record, unfinished }, _rolls, stamp) =>
        server.write(client, { kind: "card", id, state: { record, unfinished }, stamp }),
    },
    users: usersOf(server),
    settings: () => server.settings,

    async snapshot({ kind, item, actor, encounter }) {
      if (kind === "turn" && !world.read(encounter)) throw new Refusal(phrase("Refusal.MissingEncounter"));
      const dropped = kind === "drop" ? (world.read(item) ?? server.library.get(item)) : null;
      if (dropped === undefined) throw new Refusal(phrase("Refusal.MissingItem"));
      return { rules, snapshot: onSceneOf(actor, snapshotWith(dropped)) };
    },

    async nextIntents(_encounter, intended) {
      const snapshot = snapshotWith(null);
      const active = activeCreature(snapshot);
      return active ? new Planner(rules, snapshot, active.uuid).nextIntents(intended) : [];
    },
    snapshotAround(uuid) {
      const creature = world.creatureOf(uuid)?.uuid;
      const around = creature && { rules, snapshot: snapshotWith(null), creature };
      if (around) server.emit("syncing", around);
      return around;
    },

    roll: async (request) => ({ results: server.dice.roll(request), stored: "" }),
    identify: (uuid) => ({ uuid, name: world.creatureOf(uuid)?.name ?? "", img: "", isHidden: false }),
    describeEdit: ({ uuid, path }) => phrase("Refusal.EditedValue", { holder: uuid, value: path }),
    allows: () => true,
    async placeArrival(card, arrival) {
      await new Promise((resolve) => clock.after(20, resolve));
      if (!server.arrivals.has(arrival.id)) server.arrivals.set(arrival.id, { card, ...arrival });
    },
    async recallArrivals(card, kept) {
      for (const [id, token] of server.arrivals)
        if (token.card === card && !kept.includes(id)) server.arrivals.delete(id);
    },
    onHold: (isHeld) => server.emit("hold", client, isHeld),
    onError: (error) => server.emit("reported", error),
  };
}
