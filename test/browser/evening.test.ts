// Each game's starter encounter, played to its end on a laptop's screen with default settings.
import { setTimeout as delay } from "node:timers/promises";
import { LAPTOP } from "./support/inspect";
import { picture } from "./support/picture";
import { expect, test, V14_ONLY } from "./support/test";

const MOST_STEPS = 400;
const QUIET_MS = 200;

/** Runs in the page. Damage dice roll high, so that a fight takes few rounds. */
function seedDice() {
  let seed = 20_261_231;
  const next = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  CONFIG.Dice.randomUniform = (sides) => (sides < 20 ? Math.max(next(), next(), next(), next()) : next());
}

/** Runs in the page. Says whom a creature should strike, and which square it must first step to. */
function planFor(combatantId) {
  const { combatants } = ui.combat.viewed;
  const { token } = combatants.get(combatantId);
  const { size } = canvas.scene.grid;
  const gap = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
  const nearest = (places) => places.sort((one, other) => gap(token, one) - gap(token, other))[0];
  const isStanding = ({ defeated, actor }) =>
    !defeated && ![...actor.statuses].some((id) => /dying|down|dead/.test(id));
  const foes = combatants.filter((row) => row.token.actorLink !== token.actorLink && isStanding(row));
  const foe = nearest(foes.map((row) => row.token));
  if (!foe) return {};
  const isOpen = (place) =>
    !canvas.scene.tokens.find((other) => other !== token && gap(other, place) < size) &&
    !canvas.scene.walls.find(({ c: [x1, y1, x2, y2] }) => {
      const [x, y] = [(place.x + foe.x + size) / 2, (place.y + foe.y + size) / 2];
      return x >= Math.min(x1, x2) && x <= Math.max(x1, x2) && y >= Math.min(y1, y2) && y <= Math.max(y1, y2);
    });
  const around = [-size, 0, size].flatMap((dx) =>
    [-size, 0, size].map((dy) => ({ x: foe.x + dx, y: foe.y + dy })),
  );
  const place = nearest(around.filter(isOpen));
  const centre = place && { x: place.x + size / 2, y: place.y + size / 2 };
  const step = place && gap(token, place) > 0 ? canvas.clientCoordinatesFromCanvas(centre) : null;
  return { name: token.name, foe: foe.name, step };
}

class Evening {
  answeredByPlayer = 0;

  constructor(table, player) {
    Object.assign(this, { table, gm: table.gm, player });
  }

  /** Waits until nothing has been written for long enough that every window has caught up. */
  async quiet() {
    let quietAt;
    const putOff = () => void (quietAt = Date.now() + QUIET_MS);
    this.table.server.beforeWrite = putOff;
    putOff();
    while (Date.now() < quietAt) await delay(quietAt - Date.now());
    await this.gm.settled();
  }

  /** Lets an action land, and answers whatever it asks of anyone. */
  async followUp() {
    await this.quiet();
    await this.answerPrompts();
  }

  async answerPrompts() {
    for (const client of [this.player, this.gm]) {
      const prompt = client.page.locator(".prompts .card:not(.hold)").first();
      if ((await prompt.count()) === 0) continue;
      const buttons = prompt.getByRole("button");
      const isQuestion = (await prompt.locator(".question").count()) > 0;
      if (client === this.player && this.answeredByPlayer++ === 0) await picture(client, "evening-prompt");
      await (isQuestion ? buttons.first() : buttons.last()).click();
      return this.followUp();
    }
  }

  async strike(client, row) {
    const { name, foe, step } = await client.page.evaluate(
      planFor,
      await row.getAttribute("data-combatant-id"),
    );
    if (!foe) return;
    if (step) {
      await client.token(name).hover();
      await client.page.mouse.down();
      await client.page.mouse.move(step.x, step.y, { steps: 3 });
      await client.page.mouse.up();
      await this.followUp();
    }
    if (!(await client.token(foe).getAttribute("class")).includes("targeted")) await client.target(foe);
    await row.locator(".token-image").dblclick();
    await client.sheet.locator(".row [data-action=use]").first().click();
    await this.quiet();
    await client.closeWindows();
    await this.answerPrompts();
  }

  /** False once a side is defeated. */
  async playTurn() {
    const { gm, player } = this;
    if ((await player.tracker.locator(".announcement").count()) > 0) return false;
    const client = (await player.button(/End turn|Take turn/, player.tracker).count()) > 0 ? player : gm;
    const row = client.tracker.locator(".combatant.active");
    if ((await row.count()) === 0) {
      await client.button("Take turn", client.tracker).first().click();
      await this.followUp();
      return true;
    }
    const turn = () => this.table.server.world.Combat[0].system.turn;
    const before = turn();
    await this.strike(client, row);
    if (turn() === before) {
      await client.endTurn();
      await this.followUp();
    }
    return true;
  }
}

test.describe("a first evening", V14_ONLY, () => {
  test.use({ ruleset: "blank" });

  for (const name of ["The Dark Woods", "Adventura", "Dark Fantasy"])
    test(`of ${name} is fought out, and the player never opens the chat`, async ({ table, generation }) => {
      test.slow();
      const { server } = table;
      await table.gm.leave();
      server.world.User = server.world.User.filter((user) => user.name !== "Player Two").map(
        ({ flags, ...user }) => user,
      );
      const gm = (table.gm = await table.arrive("Gamemaster", { viewport: LAPTOP }));
      await gm.page.evaluate(seedDice);
      await gm.button(new RegExp(`^${name}`)).click();
      await gm.button("Set it up").click();
      await gm.sees(gm.window("welcome"), /The fight is ready/i);
      await gm.button("Not now").click();
      const player = await table.arrive("Player One", { viewport: LAPTOP });
      for (const { page, tracker } of [gm, player])
        for (const shown of [tracker.locator(".combatant").first(), page.locator("#chat")])
          await shown.waitFor();
      await player.panel("World");

      const evening = new Evening(table, player);
      await gm.button("Roll initiative").click();
      await evening.followUp();
      for (let steps = 0; await evening.playTurn(); steps++) expect(steps).toBeLessThan(MOST_STEPS);

      await picture(gm, `evening-${name}-${generation}`);
      const records = server.world.ChatMessage.map(({ system }) => JSON.parse(system.record));
      expect(records.filter(({ status }) => status !== "applied")).toEqual([]);
      expect(records.flatMap(({ automaticAnswers }) => automaticAnswers)).toEqual([]);
      expect(evening.answeredByPlayer).toBeGreaterThan(0);
      expect(await player.page.locator("#chat").isVisible()).toBe(false);
      await gm.button("End the encounter").click();
      await gm.button("Yes", gm.dialog).click();
      await player.sees(player.tracker, "No encounter");
    });
});
