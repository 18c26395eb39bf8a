import { layOut } from "./support/map";
import { editSheet, playSheet } from "./support/sheets";
import { expect, test } from "./support/test";

test.describe("using an ability", () => {
  test("Shift opens the dialog, which keeps what was typed when it cannot be read", async ({ gm, table }) => {
    const chali = await table.player();
    await chali.attack("saber", "Goblin (1)", { shift: true });
    await chali.dialog.getByLabel(/has cover/).selectOption("yes");
    await chali.dialog.getByLabel("Bonus").fill("lots");
    await chali.dialog.getByLabel("Reason").fill("High ground");
    await chali.dialog.getByLabel("Extra damage").fill("1D4 − 1");
    await chali.button("Use", chali.dialog).click();
    await chali.isTold("Bonus needs a whole number, and “lots” is not one.");
    expect(await chali.dialog.getByLabel("Reason").inputValue()).toBe("High ground");

    await gm.willRoll(12, 1, 2, 3);
    await chali.dialog.getByLabel("Bonus").fill("+3");
    await chali.button("Use", chali.dialog).click();

    await gm.sees(gm.card("saber"), /15 Melee vs Agility 15 Hit .*High ground \+3 .*Cover \+2/);
    await gm.finds("Goblin (1)", { hp: 12 - 6 - 2 });
  });

  test("the dialog opens by itself for a choice, and a drop on one target falls on all", async ({
    gm,
    table,
  }) => {
    await layOut(gm, { "Goblin (1)": [10, 4] });
    const grum = await table.player("Player Two");
    await grum.target("Goblin (1)", "Goblin (2)");
    await gm.willRoll(12, 2, 3, 12, 1, 1);
    await grum.attack("throwing axe", "Goblin (2)");
    await grum.finds("Goblin (2)", { hp: 5 });
    await grum.finds("Goblin (1)", { hp: 8 });
    await grum.sees(grum.ability("throwing axe"), "1/2");

    await grum.target("Goblin (2)");
    await grum.target("Goblin (2)");
    await grum.attack("rage", "Goblin (2)");
    await grum.dialog.getByLabel("Made as").selectOption("Grab");
    await gm.willRoll(5, 1, 1);
    await grum.button("Use", grum.dialog).click();
    await grum.finds("Goblin (2)", { hp: 3, states: ["grabbed", "injured"] });
  });

  test("a macro can be dragged onto a token, and outlives a rename and a namesake", async ({ gm, table }) => {
    // In the open, since a goblin takes cover behind any other creature.
    await layOut(gm, { "Goblin (3)": [9, 1] });
    const chali = await table.player();
    await chali.drag(chali.ability("bow"), chali.slot(2));
    await chali.slot(2).getByAltText("bow").waitFor();
    await editSheet(chali);
    await chali.button("Edit", chali.ability("bow")).click();
    await chali.type(chali.itemSheet.getByLabel("Name"), "saber");
    await chali.closeWindows();

    await gm.willRoll(10, 1, 2);
    await chali.drag(chali.slot(2), chali.token("Goblin (3)"));

    await gm.sees(gm.card("saber"), "Ranged vs Perception 11");
    await gm.finds("Goblin (3)", { hp: 6 });
  });

  test("a line that a GM types is a working ability, and what is not understood is kept", async ({
    gm,
    table,
  }) => {
    await gm.openSheet("Goblin (1)");
    await editSheet(gm);
    const line = gm.sheet.getByLabel("A new ability's line");
    await line.fill("frost axe melee vs Str");
    await line.press("Enter");
    await gm.isTold("Put the keywords in brackets");
    expect(await line.inputValue()).toBe("frost axe melee vs Str");

    await line.fill("frost axe 1 (1 use/rank; Melee vs Str; +1/2 Pwr; hit: stunned 1 turn; it hums a tune)");
    await line.press("Enter");
    await gm.isTold("Not understood, and kept as text: it hums a tune");
    await playSheet(gm);
    await gm.willRoll(9, 4);
    await gm.attack("frost axe", "Chali");
    await gm.finds("Chali", { hp: 9, states: ["stunned"] });
    await gm.sees(gm.card("frost axe"), "it hums a tune");
    await gm.settled();

    const before = await table.storedPlay();
    await gm.attack("frost axe", "Chali");
    await gm.isTold("Goblin (1) has no uses of frost axe left.");
    expect(await table.storedPlay()).toEqual(before);
  });

  test("Action Points and abilities are offered on the card, and keep its dice", async ({ gm, table }) => {
    const chali = await table.player();
    const grum = await table.join("Player Two");
    await gm.willRoll(12, 2, 3);
    await chali.attack("saber", "Goblin (1)");
    await grum.sees(grum.card("saber"), "Miss");
    expect(await grum.card("saber").locator("[data-card-action]").count()).toBe(0);

    await chali.button("+1 (1 AP)").click();
    await chali.finds("Goblin (1)", { hp: 3 });
    await chali.button(/Add smite/).click();

    await chali.finds("Goblin (1)", { hp: 0 });
    await chali.finds("Chali", { actionPoints: 10 });
    await expect(chali.cards).toHaveCount(1);
  });

  test("a counterattack is offered to whoever readied one, and is undone with the attack", async ({
    gm,
    table,
  }) => {
    const chali = await table.player();
    await editSheet(chali);
    await chali.sheet
      .getByLabel("A new ability's line")
      .fill("riposte (melee vs Agi; reaction to melee attack against you: second attack)");
    await chali.button(/Add/, chali.sheet).click();
    await table.startFight();
    await gm.willRoll(2);
    await chali.attack("riposte", "Goblin (1)");
    await chali.sees(chali.card("riposte"), "has a counterattack ready");
    await chali.endTurn();
    await gm.isActing("Grum");
    await gm.endTurn();
    await gm.button("Take turn", gm.row("Goblin (1)")).click();
    await gm.isActing("Goblin (1)");
    await gm.openSheet("Goblin (1)");
    const before = await table.storedPlay();

    await gm.willRoll(2, 19, 1, 1);
    await gm.attack("strike", "Chali");
    await chali.button("Chali: Counter with riposte", chali.prompts).click();
    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.settled();
    await expect(chali.button(/Counter with/)).toHaveCount(0);

    await gm.button("Undo", gm.card("strike")).click();
    await gm.sees(gm.dialog, "Chali: riposte");
    await gm.button("Yes", gm.dialog).click();
    await expect.poll(() => table.storedPlay()).toEqual(before);
  });

  test("the rules stop a player who acts out of turn, and ask a GM", async ({ gm, table }) => {
    await layOut(gm, { "Goblin (1)": [10, 4] });
    const grum = await table.player("Player Two");
    await table.startFight();
    await grum.attack("strike", "Goblin (1)");
    await grum.isTold("It is not Grum's turn.");

    await gm.openSheet("Goblin (1)");
    await gm.attack("strike", "Grum");
    await gm.willRoll(19, 1);
    await gm.button("Yes", gm.dialog).click();
    await grum.sees(grum.card("strike"), "The GM went ahead. It is not Goblin (1)'s turn.");
    await grum.finds("Grum", { hp: 23 });
  });
});
