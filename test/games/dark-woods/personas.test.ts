import { expect, test } from "vitest";
import { focusOf } from "../../../src/games/dark-woods/rules/event-checks";
import { ENVIRONMENT, TEMPLATE } from "../../../src/games/dark-woods/rules/shapes";
import { abilityFrom, camp } from "../../support/dark-woods";
import { whyRefused } from "../../support/outcomes";

const give = (table, line) => table.drop(abilityFrom(line, "Item.given"), "Ann");

test.each([
  ["kind (persona; not envious)", "Envious (persona)"],
  ["envious (persona)", "kind (persona; not envious)"],
])("one who is %s cannot be %s [DW-15]", (held, given) => {
  expect(whyRefused(() => give(camp([{ name: "Ann", abilities: [held] }]), given))).toBe("OppositePersona");
});

test("another form is no way round that", () => {
  const table = camp([
    {
      name: "Ann",
      abilities: ["kind (persona; not envious)", "shift (action; you: change form)"],
      forms: [{ name: "rat" }],
    },
  ]);
  table.use("Ann", "shift", [], { choices: { form: "rat" } });
  expect(whyRefused(() => give(table, "envious (persona)"))).toBe("OppositePersona");
});

test("personas that agree add to Focus, as does expertise that is equipped [DW-14]", () => {
  const table = camp([
    { name: "Ann", abilities: ["kind (persona; not envious)", "thief's tools (expertise)"] },
  ]);
  give(table, "proud (persona; not humble)");
  expect(focusOf(table.snapshot, table.get("Ann"))).toBe(3);
  table.ability("Ann", "thief's tools").system.equipped = false;
  expect(focusOf(table.snapshot, table.get("Ann"))).toBe(2);
});

test.each([
  [TEMPLATE, "BelongsToBuilder"],
  [ENVIRONMENT, "BelongsToScene"],
])("nobody can be handed a %s", (type, reason) => {
  const item = { uuid: "Item.given", name: "Given", type, system: {} };
  expect(whyRefused(() => camp([{ name: "Ann" }]).drop(item, "Ann"))).toBe(reason);
});
