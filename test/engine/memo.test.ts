import { expect, test } from "vitest";
import { Ledger } from "../../src/engine/core/changes/ledger";
import { enableMemos, memoized } from "../../src/engine/core/memo";

const valuesOf = memoized(({ system }) => [system.hp.value, system.armor.value]);

function watched() {
  const system = { hp: { value: 10 }, armor: { value: 2 } };
  const creature = { uuid: "Actor.Ann", system, items: [], effects: [], combatant: null };
  const ledger = new Ledger("", enableMemos([creature], ["system.hp.value"]));
  return { creature, ledger, first: valuesOf(creature) };
}

test("a volatile field clears no memo, as it changes or as it is taken back", () => {
  const { creature, ledger, first } = watched();
  ledger.edit(creature, { system: { hp: { value: 4 } } });
  ledger.takeBack(0);
  expect(valuesOf(creature)).toBe(first);
});

test("a field that only shares a volatile one's name clears the memo", () => {
  const { creature, ledger } = watched();
  ledger.edit(creature, { system: { armor: { value: 5 } } });
  expect(valuesOf(creature)).toEqual([10, 5]);
  ledger.takeBack(0);
  expect(valuesOf(creature)).toEqual([10, 2]);
});
