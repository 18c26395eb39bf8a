import { describe, expect, test } from "vitest";
import { passTurnTo } from "../../src/engine/ai/next-turn";
import * as adventura from "../support/adventura";
import * as darkFantasy from "../support/dark-fantasy";
import * as darkWoods from "../support/dark-woods";
import { MemoryServer } from "../support/memory/server";

describe("the turn of a GM's creature that has attacked", () => {
  async function afterAttack(settings = {}) {
    const table = darkWoods.duel({}, { seat: "gm" });
    table.turn();
    const server = new MemoryServer(table.willRoll(2));
    Object.assign(server.settings, settings);
    const gamemaster = server.join("gamemaster");
    gamemaster.act({
      kind: "use",
      actor: "Actor.Orc",
      item: table.ability("Orc", "strike").uuid,
      targets: ["Actor.Ann"],
    });
    await server.clock.pass(2000);
    return { table, server, gamemaster };
  }

  test("passes by itself, and stays taken back once it is undone", async () => {
    const { table, server, gamemaster } = await afterAttack();
    expect(table.active).toBe("Ann");
    gamemaster.send({ type: "undo", card: [...server.cards.keys()].at(-1), revision: 1, along: [] });
    await server.clock.pass(5000);
    expect(table.active).toBe("Orc");
  });

  test("does not when an Undo of something later has made the attack the latest card again", async () => {
    const { table, server, gamemaster } = await afterAttack({ passesSpentTurns: false });
    const { id } = gamemaster.act({ kind: "state", actor: "Actor.Ann", state: "prone", active: true });
    await server.clock.pass(2000);
    server.settings.passesSpentTurns = true;
    gamemaster.send({ type: "undo", card: id, revision: 1, along: [] });
    await server.clock.pass(5000);
    expect([server.cards.get(id).record.status, table.active]).toEqual(["undone", "Orc"]);
  });

  test("does not if the GM has turned that off", async () => {
    expect((await afterAttack({ passesSpentTurns: false })).table.active).toBe("Orc");
  });
});

test.each([
  [true, "applied"],
  [false, "waiting"],
])("with defending at once %s, an attack on a GM's creature is %s", async (defendsAtOnce, status) => {
  const table = adventura.duel().willRoll(15, 1, 4);
  const server = new MemoryServer(table);
  server.settings.defendsAtOnce = defendsAtOnce;
  const { id } = server
    .join("gamemaster")
    .act({ kind: "use", actor: "Actor.Ann", item: table.item("Ann", "Sword").uuid, targets: ["Actor.Orc"] });
  await server.clock.pass(2000);
  const { record } = server.cards.get(id);
  expect(record.status).toBe(status);
  expect(record.results).toMatchObject(
    defendsAtOnce ? [{ who: "Actor.Orc", isHit: true, damage: 4, healing: 0 }] : [],
  );
});

describe("whose turn is sure to come next", () => {
  const nextIn = ({ ruleset, snapshot }, name) =>
    passTurnTo(ruleset, structuredClone({ ...snapshot, idSeed: "" }), `Actor.${name}`)?.step;

  test("is the next in Adventura's order, and nobody after them", () => {
    const table = adventura.duel({}, {}, { others: [{ name: "Bo" }] });
    expect([nextIn(table, "Orc"), nextIn(table, "Bo"), nextIn(table, "Ann")]).toEqual([
      "next",
      undefined,
      undefined,
    ]);
  });

  test("is nobody's after a Dark Fantasy round's last action, since initiative is rolled first", () => {
    const table = darkFantasy.duel();
    expect(nextIn(table, "Bo")).toBe("next");
    table.turn();
    expect(nextIn(table, "Ann")).toBeUndefined();
  });
});
