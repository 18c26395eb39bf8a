import { expect } from "@playwright/test";

const GAMES = { "dark-woods": /^The Dark Woods/, adventura: /^Adventura/, "dark-fantasy": /^Dark Fantasy/ };

/** In a blank world, picks a game in the welcome and imports its adventure. The journal is left open. */
export async function importAdventure(gm, ruleset) {
  await gm.button(GAMES[ruleset], gm.window("welcome")).click();
  await gm.button("Import the adventure").click();
  await expect(gm.page.locator(".journal")).toContainText("Before you begin");
}

/** Adds the heroes on the active scene, and the tokens of one of the adventure's fights, to a new encounter. */
export function joinFight(gm, name) {
  return gm.page.evaluate(async (planName) => {
    const foes = game.actors.getName(planName).system.creatures.map(({ uuid }) => uuid);
    const scene = game.scenes.find(({ active }) => active);
    const tokens = scene.tokens.filter((token) => token.actorLink || foes.includes(`Actor.${token.actorId}`));
    const combat = await Combat.create({ scene: scene.id, active: true });
    await TokenDocument.createCombatants(tokens, { combat });
  }, name);
}
