import { beforeEach, describe, expect, test } from "vitest";
import { DarkWoodsTable } from "../support/dark-woods";
import { MemoryServer } from "../support/memory/server";

const harming = (name, amount) => ({ kind: "harm", targets: [`Actor.${name}`], amount, mode: "damage" });
const typing = (value) => ({ type: "edit", uuid: "Actor.ann", values: { "system.hp.value": value } });

let server;
const pass = (seconds) => server.clock.pass(seconds * 1000);
const hp = (name) => server.world.read(`Actor.${name}`).system.hp.value;
const statuses = () => [...server.cards.values()].map(({ record }) => record.status);

/** Holds back the next write of this kind, and gives an object whose `write` it will be. */
function stallNext(kind) {
  const { onWrite } = server;
  const stalled = {};
  server.onWrite = (write) =>
    write.kind === kind && !stalled.write ? (stalled.write = write) : onWrite(write);
  return stalled;
}

beforeEach(() => {
  const fighters = [
    { name: "ann", Tgh: 150, HP: 100 },
    { name: "ogre", side: "NPC", seat: "gm", Tgh: 100 },
  ];
  server = new MemoryServer(new DarkWoodsTable(fighters));
});

describe("a write that lands after another GM has taken over", () => {
  test("does not take back what has happened since", async () => {
    const stalled = stallNext("outcome");
    server.join("assistant").act(harming("ogre", 19));
    await pass(1);
    const gamemaster = server.join("gamemaster");
    await pass(1);
    expect(hp("ogre")).toBe(81);
    gamemaster.act(harming("ogre", 19));
    await pass(1);

    stalled.write.complete();
    await pass(5);
    expect([hp("ogre"), statuses()]).toEqual([62, ["applied", "applied"]]);
  });

  test("does not bring back a card that has been undone since", async () => {
    const stalled = stallNext("outcome");
    const { id } = server.join("assistant").act(harming("ogre", 19));
    await pass(1);
    const gamemaster = server.join("gamemaster");
    await pass(1);
    gamemaster.send({ type: "undo", card: id, revision: 1, along: [] });
    await pass(1);

    stalled.write.complete();
    await pass(5);
    expect([hp("ogre"), statuses()]).toEqual([100, ["undone"]]);
  });
});

describe("a value that is typed as damage is being written", () => {
  test("follows the damage, if it was typed after the damage was sent", async () => {
    const stalled = stallNext("outcome");
    server.join("gamemaster").act(harming("ann", 8));
    await pass(1);
    const edit = server.join("ann").send(typing(150));
    await pass(1);

    stalled.write.complete();
    await pass(1);
    expect([hp("ann"), edit.denial]).toEqual([150, null]);
  });

  test("takes the damage, if it was typed first", async () => {
    const stalled = stallNext("edit");
    const gamemaster = server.join("gamemaster");
    server.join("ann").send(typing(150));
    await pass(1);
    gamemaster.act(harming("ann", 8));
    await pass(1);

    stalled.write.complete();
    await pass(1);
    expect(hp("ann")).toBe(142);
  });

  test("is refused for another's creature", async () => {
    server.join("gamemaster");
    const edit = server.join("bo").send(typing(1));
    await pass(1);
    expect([hp("ann"), edit.denial.reason.key]).toEqual([100, "Refusal.NotOwner"]);
  });
});

describe("while a write is unanswered", () => {
  let stalled, gamemaster, ann, first, holds;

  beforeEach(async () => {
    stalled = stallNext("outcome");
    holds = [];
    server.on("hold", (client, isHeld) => holds.push([client.user, isHeld]));
    [gamemaster, ann] = [server.join("gamemaster"), server.join("ann")];
    first = gamemaster.act(harming("ogre", 19));
    await pass(1);
  });

  test("the GM is told after five seconds, and again when it is over", async () => {
    await pass(3);
    expect(holds).toEqual([]);
    await pass(2);
    expect(holds).toEqual([["gamemaster", true]]);

    stalled.write.complete();
    await pass(1);
    expect([holds.at(-1), hp("ogre"), first.denial]).toEqual([["gamemaster", false], 81, null]);
  });

  test("a player is told that their request is on its way, and it lands once", async () => {
    const sent = ann.act(harming("ann", 8));
    await pass(15);
    expect([ann.slowNotices, sent.denial]).toEqual([1, undefined]);

    stalled.write.complete();
    await pass(60);
    expect([hp("ann"), sent.denial]).toEqual([92, null]);
  });

  test("a request that is reported as failed never lands", async () => {
    const sent = ann.act(harming("ann", 8));
    await pass(30);
    expect(sent.denial.reason.key).toBe("Refusal.QueueHeld");

    stalled.write.complete();
    await pass(60);
    expect([hp("ann"), statuses()]).toEqual([100, ["applied"]]);
  });

  test("the GM can free the queue, and the write is taken back if it lands after all", async () => {
    const sent = ann.act(harming("ann", 8));
    await pass(6);
    gamemaster.release();
    await pass(1);
    expect([first.denial.reason.key, sent.denial, hp("ann")]).toEqual(["Refusal.WriteFailed", null, 92]);

    stalled.write.complete();
    await pass(1);
    expect([hp("ogre"), statuses()]).toEqual([100, ["failed", "applied"]]);
  });
});

test("Undo puts back what is left after a deletion, and the card says what is not", async () => {
  const gamemaster = server.join("gamemaster");
  const { id } = gamemaster.act({ ...harming("ann", 8), targets: ["Actor.ann", "Actor.ogre"] });
  await pass(1);
  server.world.all.delete("Actor.ogre");
  gamemaster.send({ type: "undo", card: id, revision: 1, along: [] });
  await pass(1);

  expect([hp("ann"), statuses()]).toEqual([100, ["undone"]]);
  expect(server.cards.get(id).record.lines.at(-1).text).toEqual({
    key: "Card.NotPutBack",
    values: { who: { who: "Actor.ogre" } },
  });
});

test("nothing is built on a card whose closing a module keeps vetoing", async () => {
  const { onWrite } = server;
  const isClosing = ({ kind, state }) => kind === "card" && !state.unfinished;
  server.onWrite = (write) => (isClosing(write) ? write.veto() : onWrite(write));
  const gamemaster = server.join("gamemaster");
  const first = gamemaster.act(harming("ogre", 19));
  await pass(1);
  const second = gamemaster.act(harming("ogre", 5));
  await pass(5);
  expect([first.denial, second.denial.reason.key]).toEqual([undefined, "Refusal.EarlierUnfinished"]);

  server.onWrite = onWrite;
  await pass(5);
  expect([first.denial, hp("ogre"), statuses()]).toEqual([null, 81, ["applied"]]);
});

test("a request is not called a failure when the last GM leaves in the middle of it", async () => {
  stallNext("outcome");
  server.join("gamemaster");
  const sent = server.join("ann").act(harming("ann", 8));
  await pass(1);
  server.leave("gamemaster");
  await pass(5);
  expect(sent.denial.reason.key).toBe("Refusal.GmLeft");

  server.join("gamemaster");
  await pass(1);
  expect([hp("ann"), statuses()]).toEqual([92, ["applied"]]);
});

test("a creature that is deleted while its action is being rolled back does not stall the queue", async () => {
  const gamemaster = server.join("gamemaster");
  const prone = (active) => ({ kind: "state", actor: "Actor.ogre", state: "prone", active });
  gamemaster.act(prone(true));
  await pass(1);
  const stalled = stallNext("outcome");
  gamemaster.act(prone(false));
  await pass(1);
  server.land(stalled.write);
  server.world.alter(({ creatures }) => creatures.pop());
  stalled.write.fail();
  await pass(1);

  gamemaster.act(harming("ann", 10));
  await pass(5);
  expect(hp("ann")).toBe(90);
});
