import { walk } from "./support/map";
import { expect, test } from "./support/test";
import { unfold } from "./support/tracker";

test.describe("the starter fight", () => {
  test("is played to its end by a GM and two players", async ({ gm, table }) => {
    const chali = await table.player("Player One");
    const grum = await table.player("Player Two");

    await gm.willRoll(14, 6, 9);
    await gm.button("Roll initiative").click();
    await grum.sees(grum.card("Initiative"), "Waiting for Player One");
    expect(await grum.card("Initiative").locator(".question button").count()).toBe(0);
    await chali.button("Player One", chali.card("Initiative")).click();
    await chali.isActing("Chali");
    await chali.sees(
      await unfold(chali.row("Chali")),
      /\/18 Move Action Free Reaction Healthy Defending until Chali's turn ends/i,
    );
    expect(await grum.button("End turn").count()).toBe(0);

    // By a drag. Agility 13 and the opening defense need an 18; 4 + 3 + 1 and half again is 12.
    await gm.willRoll(18, 4, 3);
    await chali.attack("saber", "Goblin (1)");
    await chali.finds("Goblin (1)", { hp: 0, states: ["defending", "distracted", "dying"] });
    await gm.sees(
      gm.card("saber"),
      /18 Melee vs Agility 18 .*Coordination \+2 saber −2 vs Agility \+13 Defending \+5/,
    );
    await gm.sees(gm.card("saber"), /12 Damage 4 3 Pips \+1 \+½ Pwr \(saber\) \+4/);
    await gm.sees(gm.card("saber"), "Hit Points 12 → 0");
    await expect(gm.row("Goblin (1)")).toContainClass("defeated");
    await chali.token("Goblin (1)").getByAltText("Dying").waitFor();
    await chali.endTurn();

    await grum.isActing("Grum");
    await gm.willRoll(17, 1, 1);
    await grum.attack("warhammer", "Goblin (2)");
    await grum.finds("Goblin (2)", { hp: 4, states: ["defending", "injured", "stunned"] });
    await grum.endTurn();

    // The GM orders their own creatures, and the fallen one is passed over.
    await gm.button("Take turn", gm.row("Goblin (3)")).click();
    await gm.isActing("Goblin (3)");
    await walk(gm, "Goblin (3)", [10, 4]);
    await gm.openSheet("Goblin (3)");
    await gm.willRoll(4, 4);
    await gm.attack("scimitars", "Grum");
    await grum.finds("Grum", { hp: 20, states: ["distracted", "exposed"] });
    await grum.button("Pass", grum.prompts).click();
    await gm.isActing("Goblin (2)");
    await gm.endTurn();

    // By a click, with a target set. Perception 11 and cover need a 13.
    await chali.isActing("Chali");
    await gm.willRoll(11, 6, 6);
    await chali.target("Goblin (3)");
    await chali.button(/^bow/, chali.sheet).click();
    await chali.finds("Goblin (3)", { hp: 0 });
    await chali.sees(chali.ability("bow"), "4/5");
    await chali.endTurn();

    // By a macro.
    await grum.isActing("Grum");
    await grum.drag(grum.ability("strike"), grum.slot(1));
    await grum.target("Goblin (2)");
    await gm.willRoll(15, 1, 1);
    await grum.slot(1).getByAltText("strike").click();
    await grum.sees(grum.card("strike"), "The opposition is defeated.");
    await chali.sees(chali.tracker.locator(".combat-tracker .announcement"), "The opposition is defeated.");

    await gm.button("End the encounter").click();
    await gm.button("Yes", gm.dialog).click();
    await grum.sees(grum.tracker, "No encounter");
    await grum.finds("Grum", { hp: 20, states: [] });
  });

  test("a hero who falls rolls against death, and is offered a last resort", async ({ gm, table }) => {
    const grum = await table.player("Player Two");
    await table.startFight();
    await grum.type(grum.sheet.getByLabel("Hit Points", { exact: true }), "0");
    await gm.finds("Grum", { hp: 0, states: ["defending", "dying"] });

    await gm.willRoll(2, 3, 4);
    await gm.endTurn();
    await grum.button("Use it", grum.prompts).click();

    await grum.finds("Grum", { hp: 7, states: ["defending", "injured", "prone"] });
    await grum.isActing("Grum");
  });
});
