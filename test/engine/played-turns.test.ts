import { beforeEach, expect, test } from "vitest";
import { Planner } from "../../src/engine/ai/proposals";
import { cardsUndoneWith } from "../../src/engine/referee/history";
import * as adventura from "../support/adventura";
import { onMap, squareOf } from "../support/map";
import { MemoryServer } from "../support/memory/server";

let table, server, start;
const wait = (seconds) => server.clock.pass(seconds * 1000);
const cards = () => [...server.cards.values()];

/** The Orc is three squares from Ann, who will be asked how she defends. */
beforeEach(async () => {
  table = adventura.duel();
  table.turn();
  onMap(table.willRoll(15, 1, 4), { Ann: [1, 1], Orc: [4, 1] });
  server = new MemoryServer(table);
  start = server.world.copy();
  server.join("Ann");
  const { uuid, system } = table.snapshot.encounter;
  const { intents } = new Planner(
    table.ruleset,
    structuredClone({ ...table.snapshot, idSeed: "" }),
    "Actor.Orc",
  ).proposal(0);
  server
    .join("gamemaster")
    .send({ type: "play", encounter: uuid, turn: system.turn, intents, privacy: "public" });
  await wait(2);
});

async function answer() {
  const { id, record } = cards().find((card) => card.record.question);
  server.clients.get("Ann").send({ type: "answer", card: id, revision: record.revision, option: "dodge" });
  await wait(2);
}

test("a played turn walks, pauses for a player's answer, and ends, even if the GM reloads meanwhile", async () => {
  expect([squareOf(table, "Orc"), table.active]).toEqual([[2, 1], "Orc"]);
  server.leave("gamemaster");
  server.join("gamemaster");
  await answer();
  expect([table.hp("Ann"), table.active]).toEqual([96, "Ann"]);
  expect(cards().map(({ record }) => record.intent.kind)).toEqual(["walk", "use", "turn"]);
});

test("one Undo of any of its cards takes all of it back, and it is not played again", async () => {
  await answer();
  const attack = cards()[1];
  const along = cardsUndoneWith({ all: cards }, attack).map(({ id }) => id);
  server.clients
    .get("gamemaster")
    .send({ type: "undo", card: attack.id, revision: attack.record.revision, along });
  await wait(5);
  expect(server.world.snapshot).toEqual(start.snapshot);
});

test("a player may not play a turn", async () => {
  await answer();
  const { uuid, system } = table.snapshot.encounter;
  const sent = server.clients
    .get("Ann")
    .send({ type: "play", encounter: uuid, turn: system.turn, intents: [], privacy: "public" });
  await wait(1);
  expect(sent.denial.reason.key).toBe("Refusal.GmOnly");
});
