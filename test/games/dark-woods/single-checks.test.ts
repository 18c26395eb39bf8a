import { describe, expect, test } from "vitest";
import { camp, uuidOf } from "../../support/dark-woods";
import { intentsOffered, rollsOf, whyRefused } from "../../support/outcomes";

const ABILITIES = ["kind (persona)", "proud (persona)", "lore (expertise)", "staff (melee vs Agi)"];

function totalWith(stat, named, ann = {}) {
  const table = camp([{ name: "Ann", AP: 2, Str: 7, abilities: ABILITIES, ...ann }]);
  const choices = Object.fromEntries(
    Object.entries(named).map(([id, name]) => [id, table.ability("Ann", name).uuid]),
  );
  const [{ total }] = rollsOf(table.willRoll(10).check("Ann", stat, 15, { choices }));
  return { total, AP: table.actionPoints("Ann") };
}

describe("a single event check [DW-22]", () => {
  test.each([
    ["focus", {}, 13, 2],
    ["focus", { persona: "kind" }, 15, 2],
    ["focus", { persona: "kind", expertise: "lore" }, 20, 2],
    ["focus", { improvised: "lore" }, 18, 1],
    ["focus", { persona: "proud", improvised: "staff" }, 17, 1],
    ["strength", {}, 7, 2],
    ["strength", { expertise: "lore" }, 12, 2],
  ])("of %s with %j totals %i on a 10, and leaves %i AP", (stat, named, total, AP) => {
    expect(totalWith(stat, named)).toEqual({ total, AP });
  });

  test.each([
    [{ expertise: "lore", improvised: "staff" }, "OneExpertise"],
    [{ persona: "lore" }, "DoesNotApply"],
    [{ expertise: "staff" }, "DoesNotApply"],
    [{ improvised: "kind" }, "DoesNotApply"],
    [{ improvised: "strike" }, "DoesNotApply"],
  ])("with %j is refused", (named, reason) => {
    expect(whyRefused(() => totalWith("focus", named))).toBe(reason);
  });

  test("cannot be improvised without an Action Point", () => {
    expect(whyRefused(() => totalWith("focus", { improvised: "staff" }, { AP: 0 }))).toBe("NoActionPoints");
  });

  test("asks only about what the character has", () => {
    const table = camp([{ name: "Ann", abilities: ["kind (persona)"] }]);
    const asked = (stat) =>
      table.choicesFor({ kind: "check", actor: uuidOf("Ann"), stat }).map(({ id }) => id);
    expect(asked("focus")).toEqual(["persona"]);
    expect(asked("coordination")).toEqual([]);
  });
});

describe("the GM's call for a check", () => {
  const party = () => camp([{ name: "Ann" }, { name: "Bo" }, { name: "Away", away: true }]);
  const choices = { stat: "agility", dc: 13 };

  test("gives a button to each character in play, or to those named", () => {
    const button = (name) => ({ kind: "check", actor: uuidOf(name), ...choices });
    expect(intentsOffered(party().procedure("callForCheck", { choices }))).toEqual(["Ann", "Bo"].map(button));
    expect(intentsOffered(party().procedure("callForCheck", { choices, targets: ["Bo"] }))).toEqual([
      button("Bo"),
    ]);
  });

  test("suggests a DC 2 below an event's [DWR-38]", () => {
    expect(party().choicesFor({ kind: "procedure", id: "callForCheck", targets: [] })[1]).toMatchObject({
      id: "dc",
      initial: 13,
    });
  });

  test.each([{ stat: "power", dc: 13 }, { stat: "focus" }])("is refused with %j", (bad) => {
    expect(whyRefused(() => party().procedure("callForCheck", { choices: bad }))).toBe("Malformed");
  });
});
