import { inspect } from "./support/inspect";
import { layOut, squareOf } from "./support/map";
import { editSheet, playSheet } from "./support/sheets";
import { expect, test, V14_ONLY } from "./support/test";
import { skipTo } from "./support/turns";

/** For each game: a hero, their weapon, a foe, the unit of length, and how many of it make a square. */
const GAMES = [
  ["dark-woods", "Chali", "saber", "Goblin (1)", "Meters", 2],
  ["adventura", "Brenna Holt", "Longsword", "Road Bandit (1)", "Squares", 1],
  ["dark-fantasy", "Aldric Stone", "Longsword", "Highway Robber (1)", "Feet", 5],
];

/** Adds a part, and sets each field by its label. Every edit rewords the part, which is then waited for. */
async function addPart(gm, sheet, kind, fields = {}) {
  const parts = sheet.locator(".part[role=group]");
  const count = await parts.count();
  await gm.button(new RegExp(kind), sheet.locator(".part-kinds")).click();
  const part = parts.nth(count);
  for (const [label, value] of Object.entries(fields)) {
    const sentence = await part.getAttribute("aria-label");
    const control = part
      .locator("label")
      .filter({ has: gm.page.getByText(label, { exact: true }) })
      .locator("select, input");
    if (value === true) await part.getByLabel(label).check();
    else if (typeof value === "number") await gm.type(control, String(value));
    else await control.selectOption(value);
    await expect(part).not.toHaveAttribute("aria-label", sentence);
  }
  await part.waitFor();
}

/** The first d20 shows this face, any other a 2, and every smaller die a 4. */
function loadAttack({ page }, face) {
  return page.evaluate((first) => {
    const d20s = [first];
    CONFIG.Dice.randomUniform = (sides) =>
      ((sides === 20 ? (d20s.shift() ?? 2) : Math.min(4, sides)) - 0.5) / sides;
  }, face);
}

for (const [ruleset, hero, weapon, foe, unit, square] of GAMES) {
  test.describe(`in ${ruleset}`, V14_ONLY, () => {
    test.use({ ruleset });

    test("eight ordinary clauses are added by form, and each does what it says", async ({ gm }) => {
      await layOut(gm, { [hero]: [9, 7], [foe]: [10, 7] });
      await gm.page.evaluate((name) => {
        const toughness = { "system.attributes.toughness": 200 };
        const { actor } = canvas.scene.tokens.getName(name);
        return actor.update({
          "system.hp": { value: 200, max: 200 },
          ...(actor.type.startsWith("darkWoods") && toughness),
        });
      }, foe);
      const lost = async () => 200 - (await gm.state(foe)).hp;

      await gm.openSheet(foe);
      await editSheet(gm);
      await gm.button("Nature", gm.sheet).click();
      await addPart(gm, gm.sheet, "Resists");
      await addPart(gm, gm.sheet, "Immune", { Against: "stunned" });
      await inspect(gm, `parts-nature-${ruleset}`, gm.sheet);
      await playSheet(gm);
      await gm.sees(gm.sheet.locator(".own-parts"), /Resists fire\s*Immune to stunned/i);

      await gm.openSheet(hero);
      await editSheet(gm);
      await gm.button("Edit", gm.ability(weapon)).click();
      const form = gm.itemSheet;
      await addPart(gm, form, "Damage", { When: "miss", "Half of the attack's damage": true });
      await addPart(gm, form, "Damage", { "Kind of damage": "fire" });
      await addPart(gm, form, "Damage", { "Each turn": true, Turns: 2 });
      await addPart(gm, form, "State", { State: "poisoned", Turns: 3 });
      await addPart(gm, form, "State", { State: "stunned" });
      await addPart(gm, form, "Push", { [unit]: 3 * square });
      await addPart(gm, form, "Pull", { [unit]: 2 * square });
      await addPart(gm, form, "Recharge");
      await gm.type(form.getByLabel("Amount").first(), "2d");
      await gm.isTold("“2d” is not");
      await gm.sees(
        form,
        /On a miss: half damage .* On a hit: 1d6 fire damage .* Recharges on a d6 of 5 or more/i,
      );
      await inspect(gm, `parts-form-${ruleset}`, form);
      await gm.closeWindows();
      await gm.openSheet(hero);
      await gm.sees(gm.ability(weapon), "On a hit: 1d6 damage each turn for 2 turns");
      await inspect(gm, `parts-row-${ruleset}`, gm.sheet);

      await loadAttack(gm, 1);
      await gm.attack(weapon, foe);
      await expect.poll(lost).toBeGreaterThan(0);
      await gm.settled();
      const half = await lost();

      await skipTo(gm, hero);
      await loadAttack(gm, 17);
      await gm.attack(weapon, foe);
      await gm.sees(gm.card(weapon), /resists fire.* takes 2 .*Poisoned.*(immune to|shrugs off:) stunned/i);
      await gm.settled();
      const afterHit = await lost();
      expect(afterHit).toBeGreaterThan(2 * half);
      expect(await squareOf(gm, foe)).toEqual([11, 7]);
      await gm.sees(gm.ability(weapon), "Recharging");

      const { uuid } = await gm.state(foe);
      await gm.page.evaluate(async (wanted) => {
        CONFIG.Dice.randomUniform = (sides) => (Math.min(5, sides) - 0.5) / sides;
        const [combat] = game.combats;
        while (combat.marker.active !== wanted) await combat.nextTurn();
      }, uuid);
      // The d6 of the lasting damage, and the poison: Brenna's POWER, or the part's own strength.
      await expect.poll(lost).toBe(afterHit + 5 + (ruleset === "adventura" ? 4 : 2));
    });
  });
}
