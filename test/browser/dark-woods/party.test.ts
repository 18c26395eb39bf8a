import { inspect } from "../support/inspect";
import { expect, test, V13_ONLY } from "../support/test";

test.describe("the party", V13_ONLY, () => {
  async function openParty(gm) {
    await gm.tool("Party");
    await gm.sees(gm.window("party-sheet"), "2 in play tonight, on a budget of 100");
    return gm.window("party-sheet");
  }

  const giveTo = (gm, name, items) =>
    gm.page.evaluate(
      async ([who, data]) => void (await game.actors.getName(who).createEmbeddedDocuments("Item", data)),
      [name, items],
    );
  const ability = (name, keywords) => ({ name, type: "darkWoodsAbility", system: { keywords } });
  const setHitPoints = (gm, name, value) =>
    gm.page.evaluate(
      async ([who, hp]) => void (await game.actors.getName(who).update({ "system.hp.value": hp })),
      [name, value],
    );

  test("an event is shared by the table, from its plan to its verdict", async ({ gm, table }) => {
    await giveTo(gm, "Chali", [ability("climbing", "expertise"), ability("bold", "persona")]);
    const chali = await table.join("Player One");
    const party = await openParty(gm);
    await gm.entry("Grum", party).getByLabel("Present").uncheck();
    await gm.entry("Grum", party).getByLabel("GM runs").check();
    await gm.sees(party, "2 in play tonight");
    await inspect(gm, "party", party);

    await gm.button("Event", party).click();
    const event = gm.window("event-window");
    await gm.type(event.getByLabel("The event's name"), "The flooded ford");
    await gm.sees(event.locator(".total"), /DC 15/i);
    await event.getByLabel("Difficulty").selectOption("Harder");
    await event.getByLabel("climbing").check();
    await gm.sees(event.locator(".masthead"), /What matters: climbing. DC 17/i);
    await inspect(gm, "event-planned", event);
    await gm.button("Start the event", event).click();

    const shared = chali.window("event-window");
    await chali.sees(shared, /The flooded ford.*Successes 0 of 4/i);
    await gm.willRoll(8, 2, 19, 17);
    await chali.button("Make the check", shared).click();
    await chali.dialog.getByLabel("Persona that applies").selectOption("bold (+2)");
    await inspect(chali, "event-check", chali.dialog);
    await chali.button("Roll", chali.dialog).click();
    await chali.sees(
      chali.card("The flooded ford"),
      /17 Chali's check vs DC 17 Success 8 Focus \+2 bold \+2 climbing \+5/,
    );
    await chali.sees(shared.locator(".current"), "Grum");
    expect(await chali.button("Make the check", shared).count()).toBe(0);

    const check = async (client, window) => {
      await client.button("Make the check", window).click();
      await client.button("Roll", client.dialog).click();
    };
    await check(gm, event);
    await chali.sees(shared, "Successes 1 of 4 Failures 2 of 4");
    await inspect(chali, "event", shared);
    await inspect(gm, "event-gm", event);
    await check(chali, shared);
    await gm.sees(event, "Successes 3 of 4");
    await check(gm, event);
    await chali.sees(shared, /The event succeeds/i);

    await gm.settled();
    await gm.button("Undo", gm.card("The flooded ford")).click();
    await chali.sees(shared, /Successes 3 of 4.*Grum Checks next/);
  });

  test("rival teams each have their own pools", async ({ gm }) => {
    await gm.button("Event", await openParty(gm)).click();
    const event = gm.window("event-window");
    await gm.entry("Grum", event).getByLabel("On the rival team").check();
    await gm.sees(event.locator(".teams"), /Chali Successes 0 of 2 .* Grum Successes 0 of 2/i);
    // The name is saved, and the window redrawn, while the button is down.
    await event.getByLabel("The event's name").fill("Tug of war");
    await gm.button("Start the event", event).click({ delay: 150 });
    await gm.willRoll(3);
    await gm.button("Make the check", event).click();
    await gm.button("Roll", gm.dialog).click();
    await gm.sees(event, /The contest goes to Grum/i);
    await inspect(gm, "contest", event);
    await gm.button("Plan another event", event).click();
    await gm.button("Start the event", event).waitFor();
  });

  test("the end of a fight leads through the aftermath, and on to the next adventure", async ({
    gm,
    table,
  }) => {
    await openParty(gm);
    await gm.closeWindows();
    const grum = await table.join("Player Two");
    await table.startFight("Player Two");
    await setHitPoints(gm, "Chali", 0);
    await setHitPoints(gm, "Grum", 0);
    await gm.hud("Grum", "Prone");
    await gm.finds("Grum", { states: ["defending", "dying", "prone"] });
    await gm.button("End the encounter").click();
    await gm.button("Yes", gm.dialog).click();

    const aftermath = gm.window("aftermath-window");
    await gm.button("Begin", aftermath).click();
    await gm.finds("Grum", { states: ["dying"] });
    const shared = grum.window("aftermath-window");
    await grum.button("Grum: regeneration", shared).waitFor();
    await inspect(grum, "aftermath-player", shared);
    await gm.willRoll(4, 5, 9, 10);
    await grum.button("Grum: regeneration", shared).click();
    await gm.finds("Grum", { hp: 9 });

    await gm.button("On to heal checks", aftermath).click();
    await gm.button("Grum tends", gm.entry("Chali", aftermath)).waitFor();
    await inspect(gm, "aftermath", aftermath);
    await grum.button("Grum tends", grum.entry("Chali", shared)).click();
    await grum.button("Roll", grum.dialog).click();
    await grum.sees(grum.card("Heal check"), "Tending Chali vs DC 15 Failure");
    await expect(grum.button("Grum tends", shared)).toHaveCount(0);
    await gm.button(/pull through/, aftermath).click();
    await gm.finds("Chali", { hp: 1, states: ["injured"] });

    await gm.button("Share out", aftermath).click();
    await gm.button("Share out", gm.dialog).click();
    await gm.willRoll(1, 1, 1, 2, 2, 2, 2);
    await gm.button("Rest", aftermath).dblclick({ delay: 80 });
    await gm.finds("Chali", { hp: 4 });
    await gm.finds("Grum", { hp: 17 });
    await gm.button("Done", aftermath).click();
    await expect(shared).toHaveCount(0);

    const party = await openParty(gm);
    await gm.button("Reward", party).click();
    await gm.dialog.getByLabel("Action Points for each").fill("5");
    await gm.button("Reward", gm.dialog).click();
    await gm.finds("Chali", { actionPoints: 17 });
    await gm.button("Between adventures", party).click();
    await gm.finds("Grum", { hp: 26, items: { regeneration: { usesSpent: 0 } } });
    const value = await gm.figureIn(gm.entry("Grum", party), /(\d+)\/105/);
    await gm.finds("Grum", { actionPoints: 105 - value });
  });

  test("a called check is rolled from its card, and a casualty check falls on everyone", async ({
    gm,
    table,
  }) => {
    const party = await openParty(gm);
    const chali = await table.join("Player One");
    await gm.button("Call for a check", party).click();
    expect(await gm.dialog.getByLabel("DC").inputValue()).toBe("13");
    await gm.dialog.getByLabel("Made with").selectOption("Agility");
    await gm.button("Go ahead", gm.dialog).click();
    await chali.sees(chali.card("Call for a check").locator("footer"), /^Chali: Agility check$/);
    await chali.willRoll(10);
    await chali.button("Chali: Agility check", chali.prompts).click();
    await chali.button("Roll", chali.dialog).click();
    await chali.sees(chali.card("Agility check"), "13 Agility vs DC 13 Success");

    await gm.willRoll(4, 18);
    await gm.button("Casualty check", party).click();
    await gm.button("Go ahead", gm.dialog).click();
    await gm.finds("Grum", { hp: 0 });
    await gm.finds("Chali", { hp: 18 });

    await chali.emit({
      type: "act",
      intent: { kind: "procedure", id: "rest", targets: [(await gm.state("Grum")).uuid] },
      privacy: "public",
      isForced: false,
    });
    await chali.isTold("Only a GM can do that.");
  });
});
