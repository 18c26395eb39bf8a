import { beforeEach, describe, expect, test } from "vitest";
import { copyToSimulate } from "../../src/engine/ai/fight";
import { CLOCK_UUID, DAY, HOUR } from "../../src/engine/core/time";
import { cardsUndoneWith } from "../../src/engine/referee/history";
import { camp, pair } from "../support/dark-fantasy";
import { seededFaces } from "../support/dice";
import { MemoryServer } from "../support/memory/server";

// At Stamina 10, a hit point comes back each day.

let server, gm;
const pass = (seconds = 1) => server.clock.pass(seconds * 1000);
const now = () => server.world.read(CLOCK_UUID).seconds;
const hp = (name) => server.world.read(`Actor.${name}`).system.hp.value;
const cards = () => [...server.cards.values()];
const goingWith = (id) => cardsUndoneWith({ all: cards }, server.cards.get(id)).map((card) => card.id);

const waiting = (choices) => ({ kind: "procedure", id: "passTime", targets: [], choices });
const resting = (name, hours) => ({
  kind: "maneuver",
  id: "rest",
  actor: `Actor.${name}`,
  choices: { hours },
});

async function act(intent, client = gm) {
  const sent = client.act(intent);
  await pass();
  expect(sent.denial).toBeNull();
  return sent.id;
}

async function undo(id) {
  const { revision } = server.cards.get(id).record;
  const sent = gm.send({ type: "undo", card: id, revision, along: goingWith(id) });
  await pass();
  expect(sent.denial).toBeNull();
}

async function moveCalendar(seconds) {
  server.moveCalendar(seconds);
  await pass();
}

function open(table) {
  table.dice = seededFaces(1);
  server = new MemoryServer(table);
  gm = server.join("gamemaster");
}

/** Holds back the next write to the clock. */
function stallClock() {
  const { onWrite } = server;
  const stalled = {};
  server.onWrite = (write) =>
    write.changes?.[0].uuid === CLOCK_UUID && !stalled.write ? (stalled.write = write) : onWrite(write);
  return stalled;
}

describe("between fights", () => {
  beforeEach(() => open(camp({ hp: { value: 40, max: 50 }, hitPoints: undefined })));

  test("time that the GM lets pass heals, and Undo takes back both", async () => {
    const card = await act(waiting({ days: 3, hours: 2 }));
    expect([now(), hp("Ann")]).toEqual([3 * DAY + 2 * HOUR, 43]);
    await undo(card);
    expect([now(), hp("Ann"), cards().length]).toEqual([0, 40, 1]);
  });

  test("a player may not let time pass, even in their own hero's name", async () => {
    const player = server.join("Ann");
    const sent = [waiting({ days: 1 }), { ...waiting({ days: 1 }), actor: "Actor.Ann" }].map((intent) =>
      player.act(intent),
    );
    await pass();
    expect([now(), ...sent.map(({ denial }) => denial.reason.key)]).toEqual([
      0,
      "Refusal.GmOnly",
      "Refusal.GmOnly",
    ]);
  });

  test.each([{}, { hours: 0 }, { days: 1, hours: -1 }, { hours: "two" }])(
    "%o is no length",
    async (choices) => {
      const sent = gm.act(waiting(choices));
      await pass();
      expect([now(), sent.denial.reason.key]).toEqual([0, "Time.Refusal.NoLength"]);
    },
  );

  test("heroes who rest one after another pass one night, and each heals once", async () => {
    server.world.read("Actor.Bo").system.hp.value = 40;
    await act(resting("Ann", 24), server.join("Ann"));
    await act(resting("Bo", 24), server.join("Bo"));
    expect([now(), hp("Ann"), hp("Bo")]).toEqual([DAY, 41, 41]);
    await act(resting("Bo", 48));
    await act(resting("Ann", 72));
    expect([now(), hp("Ann"), hp("Bo")]).toEqual([4 * DAY, 44, 44]);
  });

  test("a rest cannot be joined once the clock has moved on", async () => {
    await act(resting("Ann", 8));
    await act(waiting({ minutes: 1 }));
    await act(resting("Bo", 8));
    expect(now()).toBe(16 * HOUR + 60);
  });

  test("Undo of a rest takes those who joined it along, and nobody who rested later", async () => {
    server.world.read("Actor.Ann").system.hp.value = 50;
    const first = await act(resting("Ann", 8));
    const joined = await act(resting("Bo", 8));
    await act(waiting({ hours: 2 }));
    await act(resting("Bo", 8));
    await moveCalendar(DAY);
    expect(goingWith(first)).toEqual([joined]);
    await undo(first);
    expect(now()).toBe(DAY + 10 * HOUR);
  });

  describe("a calendar", () => {
    test("heals once for each day, however often it goes back and forth", async () => {
      for (const days of [3, -3, 3, -2, 1]) await moveCalendar(days * DAY);
      expect([now(), hp("Ann"), cards().length]).toEqual([2 * DAY, 43, 1]);
      await moveCalendar(2 * DAY);
      expect(hp("Ann")).toBe(44);
    });

    test("heals as much in many small moves as in one", async () => {
      for (let moves = 0; moves < 49; moves++) await moveCalendar(HOUR - 1);
      expect(hp("Ann")).toBe(42);
    });

    test("makes no card for less than a minute, nor when nothing runs on time", async () => {
      await moveCalendar(59);
      expect(cards()).toEqual([]);
      await moveCalendar(1_000_000 * DAY);
      await moveCalendar(DAY);
      expect([hp("Ann"), cards().length]).toEqual([50, 1]);
    });

    test("is followed by the next GM, if it moved while none was there", async () => {
      server.leave("gamemaster");
      await moveCalendar(2 * DAY);
      server.join("assistant");
      await pass();
      expect(hp("Ann")).toBe(42);
    });

    test("keeps its time when what followed from it is undone, and that does not happen again", async () => {
      await moveCalendar(2 * DAY);
      await undo(cards()[0].id);
      await moveCalendar(DAY);
      expect([now(), hp("Ann")]).toEqual([3 * DAY, 41]);
    });

    test("may pass the same days again, once it is back and they are undone", async () => {
      await moveCalendar(2 * DAY);
      await moveCalendar(-2 * DAY);
      await undo(cards()[0].id);
      await moveCalendar(DAY);
      expect([now(), hp("Ann")]).toEqual([DAY, 41]);
    });

    test("that was set far back counts again from the next time that a card passes", async () => {
      await moveCalendar(-1000 * DAY);
      await act(waiting({ days: 1 }));
      await moveCalendar(DAY);
      expect([now(), hp("Ann")]).toEqual([-998 * DAY, 42]);
    });

    test("that moves while a card is being written loses nothing", async () => {
      server.once("landed", () => server.moveCalendar(2 * DAY));
      await act(waiting({ days: 1 }));
      expect([now(), hp("Ann")]).toEqual([3 * DAY, 43]);
    });
  });

  describe("a write to the clock", () => {
    test.each([
      ["never lands", () => undefined],
      ["lands unanswered", (write) => server.land(write)],
    ])("that %s before the GM reloads passes its time once", async (_, fate) => {
      const stalled = stallClock();
      gm.act(waiting({ days: 1 }));
      await pass();
      fate(stalled.write);
      server.leave("gamemaster");
      await moveCalendar(30);
      server.join("gamemaster");
      await pass();
      expect([now(), hp("Ann"), cards()[0].unfinished]).toEqual([DAY + 30, 41, null]);
    });

    test("that fails takes the healing back", async () => {
      const stalled = stallClock();
      const sent = gm.act(waiting({ days: 1 }));
      await pass();
      stalled.write.fail();
      await pass();
      expect([now(), hp("Ann"), sent.denial.reason.key]).toEqual([0, 40, "Refusal.WriteFailed"]);
    });

    test("that lands late is taken back, and a calendar's move stays", async () => {
      const stalled = stallClock();
      gm.act(waiting({ days: 5 }));
      await pass(6);
      gm.release();
      await pass();
      await moveCalendar(DAY);
      stalled.write.complete();
      await pass(5);
      expect([now(), hp("Ann")]).toEqual([DAY, 41]);
    });
  });
});

describe("rounds", () => {
  const encounter = () => server.world.snapshot.encounter;
  const turn = (step) =>
    act({ kind: "turn", encounter: encounter().uuid, turn: encounter().system.turn, step });

  beforeEach(async () => {
    open(pair());
    await turn("start");
  });

  test("pass as they end, and Undo turns them back whatever a calendar has done", async () => {
    await turn("next");
    expect(now()).toBe(0);
    await turn("round");
    const last = await turn("round");
    await moveCalendar(HOUR);
    expect(now()).toBe(HOUR + 12);
    await undo(last);
    expect([now(), encounter().round]).toEqual([HOUR + 6, 2]);
  });

  test("last as long as a module says", async () => {
    server.world.snapshot.time.roundSeconds = 10;
    await turn("round");
    expect(now()).toBe(10);
  });

  test("of two fights run side by side", async () => {
    encounter().others = ["Combat.other"];
    // The other fight has played two rounds.
    await moveCalendar(12);
    const readings = [];
    for (let rounds = 0; rounds < 3; rounds++) readings.push((await turn("round")) && now());
    expect(readings).toEqual([12, 12, 18]);
  });

  test("of a fight that was left standing go on from the present", async () => {
    encounter().others = ["Combat.other"];
    await moveCalendar(DAY);
    await turn("round");
    expect(now()).toBe(DAY + 6);
  });

  test("of a simulation have no clock", () => {
    expect(copyToSimulate(server.world.snapshot, server.rules.tactics).time).toBeUndefined();
  });
});
