import { packed } from "../../support/dark-fantasy-packed";
import { inspect } from "../support/inspect";
import { walk } from "../support/map";
import { editSheet, ruleText } from "../support/sheets";
import { expect, test, V14_ONLY } from "../support/test";
import { unfold } from "../support/tracker";

const [ALDRIC, ROBBER, WOLF] = ["Aldric Stone", "Highway Robber (1)", "Grey Wolf (1)"];

/** Gives Aldric plain figures and these entries alone, so that every total below can be worked out by eye. */
function refit(gm, entries) {
  return gm.page.evaluate(
    async ([name, wanted]) => {
      const { actor } = game.scenes.contents[0].tokens.getName(name);
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => id),
      );
      const items = [];
      for (const [pack, entry, changes = {}] of wanted) {
        const documents = await game.packs.get(`trivium.dark-fantasy-${pack}`).getDocuments();
        items.push(
          foundry.utils.mergeObject(documents.find((found) => found.name === entry).toObject(), changes),
        );
      }
      await actor.createEmbeddedDocuments("Item", items);
      const plain = Object.keys(actor.system.attributes).map((key) => [key, 10]);
      const attributes = { ...Object.fromEntries(plain), wits: 15, strength: 12 };
      await actor.update({ system: { attributes, hp: { value: 20, max: 20 } } });
    },
    [ALDRIC, entries],
  );
}

function tab(client, name) {
  return client.button(name, client.sheet.locator("nav.tabs")).click();
}

test.describe("a Dark Fantasy fight", () => {
  test.use({ ruleset: "dark-fantasy" });

  const order = ({ page }) => page.locator(".combatant :is(.count, .who)");

  test("runs two rounds, with extra actions, a parry, a wound that bleeds and an Undo", async ({
    gm,
    table,
  }) => {
    await refit(gm, [
      ["weapons", "Longsword"],
      ["skills", "Melee Weapon (weapon type)", { name: "Melee Weapon (Medium)", system: { level: 4 } }],
    ]);
    await gm.page.evaluate(() => game.combats.contents[0].combatants.getName("Wren Ashby").delete());
    // This GM chooses each defence and ends each turn by hand.
    for (const setting of ["defendsAtOnce", "passesSpentTurns"]) await gm.setting(setting, false);
    const aldric = await table.join("Player One");
    await aldric.openSheet(ALDRIC);
    await gm.willRoll(10, 1, 8);
    await gm.button("Roll initiative").click();
    await aldric.sees(order(aldric), `11 ${ALDRIC} 9 ${ROBBER} 5 ${WOLF} 1 ${ALDRIC}`);
    await aldric.isActing(ALDRIC);

    // 17 + 4 hits, and the robber's parry fails. The damage is 2, + 1 for Strength, + 1 over 20, less 1.
    await gm.willRoll(17, 3, 2);
    await aldric.attack("Longsword", ROBBER);
    await gm.button("Parry (free)", gm.card("Longsword")).click();
    await aldric.sees(aldric.card("Longsword"), /21 Attack .*Hit .* 4 Hacking damage .*takes 3 damage/);
    await gm.settled();
    expect(await aldric.textOf(aldric.card("Longsword"))).not.toMatch(/Own figure|Hit points/);
    await gm.sees(await unfold(gm.row(ROBBER)), /Parries 0 .*Shock 3/);
    await aldric.attack("Longsword", ROBBER);
    await aldric.isTold(`It is not the turn of ${ALDRIC}`);
    await aldric.endTurn();

    await gm.isActing(ROBBER);
    await gm.openSheet(ROBBER);
    await gm.willRoll(12, 6);
    await gm.attack("Notched Sword", ALDRIC);
    await aldric.button("Parry (free)", aldric.card("Notched Sword")).waitFor();
    await inspect(aldric, "dark-fantasy-question", aldric.card("Notched Sword"));
    await aldric.button("Parry (free)", aldric.card("Notched Sword")).click();
    await aldric.sees(aldric.card("Notched Sword"), /12 Attack .*Hit .* 13 Aldric Stone: Parry Defended/);
    await aldric.sees(await unfold(aldric.row(ALDRIC).first()), "Parries 1");
    await gm.settled();
    await inspect(gm, "dark-fantasy-creature", gm.sheet);
    await gm.closeWindows();
    await gm.endTurn();
    await gm.isActing(WOLF);
    await walk(gm, WOLF, [10, 4]);
    await gm.endTurn();

    // A critical cannot be defended: (4 + 1 + 3) doubled is 16, which leaves the wolf at -1 life point.
    await aldric.isActing(ALDRIC);
    await gm.willRoll(19, 4, 2, 2, 5);
    await aldric.attack("Longsword", WOLF);
    await gm.sees(gm.card("Longsword"), /16 Hacking damage .*suffers a wound.* Life points 7 → -1/);
    await gm.finds(WOLF, { hp: 0, states: ["bleeding"] });
    await gm.settled();
    await inspect(gm, "dark-fantasy-card", gm.card("Longsword"));
    await inspect(gm, "dark-fantasy-tracker", gm.tracker);

    const before = await table.storedPlay();
    await gm.willRoll(99, 2, 9);
    await aldric.endTurn();
    await gm.sees(gm.card("Round 2"), /bleeds for 2.* -1 → -3 .*In a coma/);
    await aldric.sees(order(aldric), `7 ${ROBBER} 3 ${ALDRIC} ${WOLF}`);
    await gm.settled();
    await gm.button("Undo", gm.card("Round 2")).click();
    await aldric.isActing(ALDRIC);
    await gm.settled();
    expect(await table.storedPlay()).toEqual(before);

    await gm.willRoll(5, 8, 1, 1);
    await aldric.endTurn();
    await aldric.sees(order(aldric), `9 ${ALDRIC} -1 ${ROBBER} -11 ${WOLF}`);
    await aldric.isActing(ALDRIC);
    await gm.willRoll(10, 1, 1, 5);
    await aldric.attack("Longsword", ROBBER);
    await gm.button("Dodge (an action)", gm.card("Longsword")).click();
    await aldric.sees(await unfold(aldric.row(ROBBER)), "Actions 0");
  });
});

test.describe("a Dark Fantasy sheet", V14_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("rolls with toggles, statuses and a retest, lends a status, and studies a skill", async ({
    gm,
    table,
  }) => {
    await refit(gm, [
      ["skills", "Con-artistry", { system: { level: 2 } }],
      ["traits", "Bad Liar"],
      ["traits", "Lucky"],
      ["statuses", "Acknowledged"],
    ]);
    const aldric = await table.join("Player One");
    await aldric.openSheet(ALDRIC);
    await tab(aldric, "Skills");
    await aldric.button("Con-artistry", aldric.sheet).click({ modifiers: ["Shift"] });
    await aldric.dialog
      .getByLabel(/Bad Liar/)
      .first()
      .check();
    await aldric.dialog.getByLabel("Add Acknowledged").check();
    await inspect(aldric, "dark-fantasy-skill-dialog", aldric.dialog);
    await aldric.willRoll(12);
    await aldric.button("Roll", aldric.dialog).click();
    await aldric.sees(aldric.card("Con-artistry"), /10 .*Failure .*Bad Liar −5 Acknowledged \+1/);
    await gm.willRoll(13);
    await aldric
      .card("Con-artistry")
      .getByRole("button", { name: /Free retest/ })
      .click();
    await aldric.sees(aldric.card("Con-artistry"), /Retested .* 11 .*Success/);

    await aldric.button("Learn a skill", aldric.sheet).click();
    await aldric.dialog.getByLabel("Skill").selectOption("Cooking (200 hours)");
    await inspect(aldric, "dark-fantasy-learn", aldric.dialog);
    await aldric.button("Go ahead", aldric.dialog).click();
    await aldric.dialog.getByLabel("Go on until it is learned").check();
    await gm.willRoll(...Array(10).fill(1), 41, 40);
    await aldric.button("Use", aldric.dialog).click();
    await aldric.sees(aldric.card("Study"), "learns Cooking, after 200 hours");

    await aldric.button("Learn a skill", aldric.sheet).click();
    await aldric.dialog.getByLabel("Skill").selectOption("Suite: Artist (1300 hours)");
    await aldric.button("Go ahead", aldric.dialog).click();
    await aldric.dialog.getByLabel("Study with").waitFor();
    await inspect(aldric, "dark-fantasy-study", aldric.dialog);
    await gm.willRoll(...Array(10).fill(1), 40);
    await aldric.button("Use", aldric.dialog).click();
    await aldric.sees(aldric.cards.last(), "learns Artist, after 650 hours");
    await inspect(aldric, "dark-fantasy-suite", aldric.sheet);
    await aldric.button("Claim", aldric.sheet.locator(".row", { hasText: /Artist/ })).click();
    await aldric.finds(ALDRIC, { items: { Calligraphy: { level: 1 }, Painting: { level: 1 } } });
    const names = async () => Object.keys((await gm.state(ALDRIC)).items);
    await gm.settled();
    await gm.button("Undo", gm.cards.last()).click();
    await aldric.finds(ALDRIC, { items: { Artist: { level: 0, claimed: 0 } } });
    await expect.poll(names).not.toContain("Painting");

    // Artist is now still to be studied, and must not be taken for the skill that is picked.
    const learn = async (option) => {
      await aldric.button("Learn a skill", aldric.sheet).click();
      await aldric.dialog.getByLabel("Skill").selectOption({ label: option });
      await aldric.button("Go ahead", aldric.dialog).click();
      await aldric.dialog.getByLabel("Study with").waitFor();
      await aldric.button("Use", aldric.dialog).click();
    };
    const offered = (name) => `${name} (${packed("skills", name).system.hours} hours)`;
    await gm.willRoll(...Array(10).fill(1), 1);
    await learn(offered("Drawing"));
    await aldric.sees(aldric.cards.last(), "learns Drawing");
    await learn(offered("Quickblade"));
    await aldric.isTold(/Quickblade requires/);
    await expect.poll(names).not.toContain("Quickblade");

    await tab(aldric, "Standing");
    await aldric.sees(aldric.entry("Baronet", aldric.sheet), "Still requires Knighted");
    await inspect(aldric, "dark-fantasy-standing", aldric.sheet);
    await aldric.attack("Acknowledged", "Wren Ashby");
    await aldric.sees(aldric.ability("Acknowledged"), "1 on loan");
  });

  test("draws one weapon for another, and refuses a bad formula in an item's form", async ({ gm }) => {
    await gm.openSheet(ALDRIC);
    await inspect(gm, "dark-fantasy-character", gm.sheet);
    await refit(gm, [["weapons", "Longsword"]]);
    await gm.drag(await gm.packEntry("Weapons", "Battleaxe"), gm.sheet.locator(".masthead"));
    const inHand = async () =>
      Object.entries((await gm.state(ALDRIC)).items).map(([name, { equipped }]) => `${name} ${equipped}`);
    await expect.poll(inHand).toEqual(["Longsword true", "Battleaxe false"]);
    await gm.button("Equipped", gm.ability("Battleaxe")).click();
    await expect.poll(inHand).toEqual(["Longsword false", "Battleaxe true"]);

    await editSheet(gm);
    await gm.button("Edit", gm.ability("Battleaxe")).click();
    await gm.type(gm.itemSheet.getByLabel("Damage", { exact: true }), "2d6 + lots");
    await gm.isTold("2d6 + lots");
    await gm.type(gm.itemSheet.getByLabel("Skills that wield it"), " Axe ,#melee, ");
    await gm.button("Add to Modifiers", gm.itemSheet).click();
    await gm.type(gm.itemSheet.getByLabel("By", { exact: true }), "+2");
    await gm.finds(ALDRIC, {
      items: {
        Battleaxe: {
          damage: "2d6",
          proficiencies: ["Axe", "#melee"],
          bonuses: [{ stat: "attack", value: 2 }],
        },
      },
    });
    await gm.button(/More fields/, gm.itemSheet.locator(".listed-row")).click();
    await gm.type(gm.itemSheet.getByLabel("Only on"), "Common Sense, Posion");
    await gm.sees(gm.itemSheet.locator(".warning").last(), "or weapons: nothing is called Posion,");
    await inspect(gm, "dark-fantasy-item", gm.itemSheet);
  });

  test("offers the world's own titles, and shows an observer all that a creature holds", async ({
    gm,
    table,
  }) => {
    await gm.page.evaluate(async () => {
      await Item.create({ name: "Reeve", type: "darkFantasyTitle" });
      const items = [{ name: "Feared", type: "darkFantasyStatus" }];
      await Actor.create({ name: "Ogre", type: "darkFantasyCreature", items, ownership: { default: 2 } });
    });
    await gm.openSheet(ALDRIC);
    await tab(gm, "Standing");
    await gm.sees(gm.entry("Reeve", gm.sheet), "Reeve");

    const observer = await table.join("Player One");
    await observer.button("Ogre", await observer.worldEntry("Ogre")).click();
    await observer.button(/Open/, await ruleText(observer, "Feared")).click();
    await expect(observer.itemSheet.getByLabel("Name", { exact: true })).toBeDisabled();
  });
});
