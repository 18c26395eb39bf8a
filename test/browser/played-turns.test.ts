import { BarPlay } from "./support/bar";
import { inspect } from "./support/inspect";
import { picture, TAKES_PICTURES } from "./support/picture";
import { expect, test } from "./support/test";

test.use({ ruleset: "blank" });

/** Runs in the page. */
async function giveHeroesTo(name) {
  const ownership = { [game.users.getName(name).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  for (const { actor } of canvas.scene.tokens.filter(({ actorLink }) => actorLink))
    await actor.update({ ownership }, { diff: false, recursive: false });
}

for (const ruleset of ["dark-woods", "adventura", "dark-fantasy"]) {
  test(`a played turn is undone, and Play all finishes the starter of ${ruleset}`, async ({ table }) => {
    test.slow();
    const [gm, player] = await table.starter(ruleset);
    await gm.page.evaluate(giveHeroesTo, "Player One");
    const strip = gm.page.getByRole("region", { name: "The creature’s plan" });
    const play = new BarPlay(gm, player, true);
    await play.begin();
    for (await play.waitForPlayer(strip); !(await strip.isVisible()); await play.waitForPlayer(strip))
      await play.playTurn();
    if (!(await play.state()).active) await gm.button("Begin turn", gm.bar).click();
    await play.answerPrompts();

    await gm.page.locator(".plan-on-map").waitFor({ state: "attached" });
    await expect(player.page.locator(".plan-strip, .plan-on-map")).toHaveCount(0);
    await inspect(gm, `plan-${ruleset}`, strip);
    if (TAKES_PICTURES) await picture(gm, `plan-${ruleset}`, "jpg");

    const stateOfFight = async () => ({ ...(await table.storedPlay()), places: (await play.state()).places });
    const [before, { turn }] = [await stateOfFight(), await play.state()];
    await gm.page.keyboard.press("p");
    await expect(async () => {
      await play.answerPrompts();
      expect((await play.state()).turn).not.toBe(turn);
    }).toPass();
    expect(await stateOfFight()).not.toEqual(before);
    await gm.button("Undo the last turn change").click();
    await expect.poll(stateOfFight).toEqual(before);

    await gm.button("Play all", strip).click();
    play.answering = [player];
    for (await play.waitForPlayer(); !(await play.isOver()); await play.waitForPlayer())
      await play.playTurn();
    await expect(strip).toHaveCount(0);
  });
}
