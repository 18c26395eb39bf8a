import { expect, test } from "vitest";
import { armorItem, camp, duel } from "../../support/dark-woods";
import { whyRefused } from "../../support/outcomes";

const DON = "don (action: merge with an unarmored humanoid you can reach, then split damage equally)";

const wardrobe = (bo = {}) =>
  camp([{ name: "Suit", abilities: [DON] }, { name: "Bo", ...bo }, { name: "Cy" }]);
const hitPoints = (table) => ["Suit", "Bo", "Cy"].map((name) => table.hp(name));

function worn() {
  const table = wardrobe();
  table.use("Suit", "don", ["Bo"]);
  return table;
}

test("the merged share damage both ways, and the one struck takes the odd point [DW-67]", () => {
  const table = worn();
  table.harm("Bo", 7);
  expect(hitPoints(table)).toEqual([17, 16, 20]);
  table.willRoll(15, 2, 3).use("Cy", "strike", ["Suit"]);
  expect(hitPoints(table)).toEqual([14, 14, 20]);
});

test("they do not share healing", () => {
  const table = worn();
  table.harm("Bo", 8);
  table.harm("Bo", 4, "healing");
  expect(hitPoints(table)).toEqual([16, 20, 20]);
});

test("one at 0 Hit Points takes no share", () => {
  const table = worn();
  table.setState("Suit", "dying");
  table.harm("Bo", 8);
  expect(table.hp("Bo")).toBe(12);
});

test.each(["Suit", "Bo"])("ending the effect on %s parts them", (name) => {
  const table = worn();
  table.get(name).effects = [];
  table.harm("Bo", 8);
  table.harm("Suit", 2);
  expect(hitPoints(table)).toEqual([18, 12, 20]);
});

test("a new wearer replaces the old, who loses the effect", () => {
  const table = worn();
  table.use("Suit", "don", ["Cy"]);
  table.harm("Bo", 2);
  table.harm("Cy", 8);
  expect(hitPoints(table)).toEqual([16, 18, 16]);
  expect(table.get("Bo").effects).toEqual([]);
});

test("the end of the encounter parts them", () => {
  const table = duel({ abilities: [DON] });
  table.use("Ann", "don", ["Orc"]);
  table.turn("end");
  table.harm("Orc", 8);
  expect(table.hp("Orc")).toBe(12);
});

test("it needs a wearer without armor, and other than itself", () => {
  expect(whyRefused(() => wardrobe({ armor: [armorItem(2)] }).use("Suit", "don", ["Bo"]))).toBe("Armored");
  expect(whyRefused(() => wardrobe().use("Suit", "don", ["Suit"]))).toBe("NeedsAnother");
});
