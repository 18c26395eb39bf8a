import { describe, expect, test } from "vitest";
import { camp, duel, uuidOf } from "../../support/dark-woods";
import { intentsOffered, rollsOf, whyRefused } from "../../support/outcomes";

const SPLIT = "split (1 use; action; while injured; become two creatures with half HP, rounded down)";
const RING = "djinni ring (1 use; 1 AP/use; action; summon a djinni)";

const holding = (line) => camp([{ name: "Ann", AP: 12, abilities: [line] }]);
const arrivalsIn = ({ report }) => report.arrivals.map(({ who: _who, ...arrival }) => arrival);

describe("splitting [DW-67]", () => {
  test("halves Hit Points, rounding down, and brings a twin with as many", () => {
    const table = duel({ HP: 9, abilities: [SPLIT] });
    expect(arrivalsIn(table.use("Ann", "split"))).toEqual([{ twin: { hp: { value: 4, max: 20 } } }]);
    expect([table.hp("Ann"), table.usesLeft("Ann", "split")]).toEqual([4, 0]);
  });

  test("is refused to the healthy", () => {
    expect(whyRefused(() => duel({ HP: 10, abilities: [SPLIT] }).use("Ann", "split"))).toBe("MustBe");
  });
});

describe("a summons [DW-68]", () => {
  test("brings the one that its user chooses, who is asked if the dialog was skipped", () => {
    const steed = () => holding("summon steed (1 use; environmental; summon a horse, unicorn, or pegasus)");
    const chosen = steed().use("Ann", "summon steed", [], { choices: { creature: "Pegasus" } });
    expect([arrivalsIn(chosen), chosen.questions]).toEqual([[{ name: "Pegasus" }], []]);

    const asked = steed().use("Ann", "summon steed", [], { choices: { creature: "Dragon" } });
    expect(asked.questions[0].options.map(({ id }) => id)).toEqual(["Horse", "Unicorn", "Pegasus"]);
    expect(arrivalsIn(asked)).toEqual([{ name: "Horse" }]);
  });

  test("of a familiar brings the animal that is named, and otherwise none", () => {
    const summoned = (choices) =>
      holding("summon familiar (1 use; summon an animal companion)").use("Ann", "summon familiar", [], {
        choices,
      });
    expect(arrivalsIn(summoned({ creature: " Cat " }))).toEqual([{ name: "Cat" }]);
    expect(arrivalsIn(summoned({}))).toEqual([]);
  });

  test.each([
    [2, "Dryad"],
    [6, "Satyr"],
  ])("with dice takes a %i for a %s", (face, name) => {
    const table = holding("pan flute (1 use; action; summon a random fey)");
    expect(arrivalsIn(table.willRoll(face).use("Ann", "pan flute"))).toEqual([{ name }]);
  });

  test.each([
    [undefined, 11],
    [10, 2],
    [0, 11],
    [-5, 11],
  ])("agreed at %s AP leaves %i, for it costs at least its printed price", (actionPoints, left) => {
    const table = holding(RING);
    table.use("Ann", "djinni ring", [], { choices: { actionPoints } });
    expect(table.actionPoints("Ann")).toBe(left);
  });

  test("asks its price, and is refused above what the user has", () => {
    const table = holding(RING);
    const intent = {
      kind: "use",
      actor: uuidOf("Ann"),
      item: table.ability("Ann", "djinni ring").uuid,
      targets: [],
    };
    expect(table.choicesFor(intent)).toMatchObject([{ id: "actionPoints", least: 1, initial: 1 }]);
    expect(whyRefused(() => table.act({ ...intent, choices: { actionPoints: 13 } }))).toBe("NoActionPoints");
  });
});

describe("a roll that comes later is a button on the card [DW-69]", () => {
  test("for printed dice", () => {
    const table = holding("greek fire 1 (1 use/rank; action: make a wall of fire)");
    const [intent] = intentsOffered(table.use("Ann", "greek fire"));
    expect(rollsOf(table.willRoll(3, 4).act(intent))).toMatchObject([{ total: 7, isAmount: true }]);
  });

  test("for an event check", () => {
    const table = holding("rod (action; DC 15 event check; success: sense water)");
    expect(intentsOffered(table.use("Ann", "rod"))).toEqual([
      { kind: "check", actor: uuidOf("Ann"), stat: "focus", dc: 15 },
    ]);
  });

  test("for a casualty check", () => {
    const table = holding("poison (action; food or drink causes a +2 vs Str casualty check)");
    const [intent] = intentsOffered(table.use("Ann", "poison"));
    table.willRoll(8, 1, 1, 1).act({ ...intent, targets: [uuidOf("Ann")] });
    expect(table.hp("Ann")).toBe(17);
  });
});
