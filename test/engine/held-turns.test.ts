import { beforeEach, describe, expect, test } from "vitest";
import * as adventura from "../support/adventura";
import * as darkWoods from "../support/dark-woods";
import { onMap } from "../support/map";
import { MemoryServer } from "../support/memory/server";

let server, users;
const wait = (seconds) => server.clock.pass(seconds * 1000);
const creature = (name) => server.world.read(`Actor.${name}`);
const active = () => server.world.snapshot.encounter.system.active;
const cardOf = ({ id }) => server.cards.get(id).record;
const about = (sent) => ({ card: sent.id, revision: cardOf(sent).revision });

function sitDown(table) {
  server = new MemoryServer(table);
  users = Object.fromEntries(["gamemaster", "Ann", "Bo"].map((user) => [user, server.join(user)]));
}

async function ask(user, request) {
  const sent = request.kind ? users[user].act(request) : users[user].send(request);
  await wait(0.9);
  return sent;
}

function attack(user, name, itemName, target) {
  const { uuid, items } = creature(name);
  const item = items.find((held) => held.name === itemName).uuid;
  return ask(user, { kind: "use", actor: uuid, item, targets: [`Actor.${target}`] });
}

function endTurn(user) {
  const { uuid, system } = server.world.snapshot.encounter;
  return ask(user, { kind: "turn", encounter: uuid, turn: system.turn, step: "next", actor: system.active });
}

describe("an Adventura attack whose defender has yet to answer", () => {
  let strike;
  const answer = () =>
    ask("Bo", { type: "answer", ...about(strike), option: cardOf(strike).question.options[0].id });

  beforeEach(async () => {
    const table = adventura.duel({}, {}, { others: [{ name: "Bo" }] }).willRoll(15, 1, 4);
    sitDown(onMap(table, { Ann: [1, 1], Bo: [2, 1], Orc: [9, 9] }));
    strike = await attack("Ann", "Ann", "Sword", "Bo");
    expect(cardOf(strike).status).toBe("waiting");
  });

  test("holds up the end of the turn, and is no ACA", async () => {
    await endTurn("Ann");
    expect(active()).toBe("Actor.Ann");
    await answer();
    expect([active(), creature("Bo").system.hp.value]).toEqual(["Actor.Orc", 96]);
    expect(creature("Ann").combatant.system.adventura).toMatchObject({ acas: 0, spent: [] });
  });

  test("takes its default when the GM cuts the wait short, which a player may not", async () => {
    const held = await endTurn("Ann");
    const goOn = { type: "answer", ...about(held), option: "goOn" };
    expect((await ask("Ann", goOn)).denial.reason.key).toBe("Refusal.NotYourQuestion");
    await ask("gamemaster", goOn);
    expect([cardOf(strike).status, active()]).toEqual(["applied", "Actor.Orc"]);
    expect(creature("Ann").combatant.system.adventura.acas).toBe(0);
  });

  test("is measured from where the two stood when it was made", async () => {
    server.world.snapshot.map.tokens.get("Actor.Ann").at = [0, 0];
    await answer();
    expect([cardOf(strike).status, creature("Bo").system.hp.value]).toEqual(["applied", 96]);
  });
});

describe("a reaction that a player has been offered", () => {
  let strike;

  beforeEach(async () => {
    const table = darkWoods.duel({ AP: 10 }, {}, { others: [{ name: "Bo" }] });
    while (table.active !== "Orc") table.turn();
    sitDown(table.willRoll(15, 1, 1, 2));
    strike = await attack("gamemaster", "Orc", "strike", "Ann");
    await endTurn("gamemaster");
    expect(active()).toBe("Actor.Orc");
  });

  test("can be taken while the turn waits", async () => {
    const offer = cardOf(strike).offers.findIndex(({ spend }) => spend.by === "Actor.Ann");
    expect((await ask("Ann", { type: "spend", ...about(strike), offer })).denial).toBeNull();
    expect(creature("Ann").system.actionPoints).toBeLessThan(10);
  });

  test("lets the turn end once they pass, and not when someone else does", async () => {
    await ask("Bo", { type: "pass", card: strike.id });
    expect(active()).toBe("Actor.Orc");
    await ask("Ann", { type: "pass", card: strike.id });
    expect(active()).not.toBe("Actor.Orc");
  });

  test("is waited for until the countdown ends", async () => {
    await wait(28);
    expect(active()).toBe("Actor.Orc");
    await wait(3);
    expect(active()).not.toBe("Actor.Orc");
  });

  test("is still waited for while they reload", async () => {
    server.leave("Ann");
    await wait(10);
    expect(active()).toBe("Actor.Orc");
  });

  test("makes a second End turn say why nothing happens", async () => {
    expect((await endTurn("gamemaster")).denial.reason.key).toBe("Refusal.TurnHeld");
  });
});
