import { beforeEach, expect, test } from "vitest";
import { Refusal } from "../../src/engine/core/refusal";
import { phrase } from "../../src/engine/core/text";
import { camp } from "../support/dark-woods";
import { MemoryServer } from "../support/memory/server";

let server;
let item;
const pass = (seconds) => server.clock.pass(seconds * 1000);
const placed = () => [...server.arrivals.values()].map(({ name }) => name);
const about = (id) => ({ card: id, revision: server.cards.get(id).record.revision });
const summoning = (creature, actionPoints = 0) => ({
  kind: "use",
  actor: "Actor.ann",
  item,
  targets: [],
  choices: { creature, actionPoints },
});

async function summon(gm) {
  const { id } = gm.act(summoning("Horse"));
  await pass(1);
  return id;
}

async function correct(gm, id, intent) {
  gm.send({ type: "correct", ...about(id), intent, isForced: false });
  await pass(1);
}

beforeEach(() => {
  const table = camp([{ name: "ann", AP: 20, abilities: ["summon steed (1 use; summon a horse)"] }]);
  item = table.ability("ann", "summon steed").uuid;
  server = new MemoryServer(table);
});

test("a creature arrives by itself, and goes with Undo", async () => {
  const gm = server.join("gamemaster");
  const id = await summon(gm);
  expect(placed()).toEqual(["Horse"]);
  gm.send({ type: "undo", ...about(id), along: [] });
  await pass(1);
  expect(placed()).toEqual([]);
});

test("a correction keeps its token, unless it brings another creature", async () => {
  const gm = server.join("gamemaster");
  const id = await summon(gm);
  const tokens = [...server.arrivals.keys()];
  await correct(gm, id, summoning("Horse", 15));
  expect([server.world.read("Actor.ann").system.actionPoints, [...server.arrivals.keys()]]).toEqual([
    5,
    tokens,
  ]);
  await correct(gm, id, summoning("Unicorn"));
  expect(placed()).toEqual(["Unicorn"]);
});

test("a token that the GM has deleted does not come back with a correction or a reload", async () => {
  const gm = server.join("gamemaster");
  const id = await summon(gm);
  server.arrivals.clear();
  await correct(gm, id, summoning("Horse", 1));
  server.leave("gamemaster");
  server.join("gamemaster");
  await pass(5);
  expect(placed()).toEqual([]);
});

test.each([30, 50, 70, 90, 110])("it comes once when the GM is lost after %i ms", async (milliseconds) => {
  server.join("assistant");
  server.join("gamemaster");
  server.join("ann").act(summoning("Horse"));
  await server.clock.pass(milliseconds);
  server.leave("gamemaster");
  await pass(30);
  expect(placed()).toEqual(["Horse"]);
});

test("nobody comes while outcomes are only rolled", async () => {
  server.settings.automation = "rollOnly";
  await summon(server.join("gamemaster"));
  expect(placed()).toEqual([]);
});

test("the card says why a creature could not be placed, once", async () => {
  const gm = server.join("gamemaster");
  const reason = phrase("Refusal.NotOnMap");
  gm.host.placeArrival = () => Promise.reject(new Refusal(reason));
  const id = await summon(gm);
  await gm.referee.recover();
  const { status, lines } = server.cards.get(id).record;
  expect([status, lines.filter(({ text }) => text.key === reason.key).length]).toEqual(["applied", 1]);
});
