// Plays a fight from the map, as a user with no sheet and no chat would.

import { expect } from "@playwright/test";

const ANSWER = ".prompts .card:not(.hold) .buttons button:last-child, dialog .form-footer button";

/** Each die shows one of its top faces, as far down as `share` of them, in an order that is always the same. */
export function loadDice({ page }, share) {
  return page.evaluate((top) => {
    let seed = 7;
    CONFIG.Dice.randomUniform = () => 1 - top * ((seed = (seed * 48271) % 2147483647) / 2147483647);
  }, share);
}

/** Runs in the page. So that a fight is soon over, a hero's attack roll and damage are high, and all else is low. */
function favourHeroes(isHeroAttacking) {
  let d20s = 0;
  window.diceSeed ??= 7;
  CONFIG.Dice.randomUniform = (sides) => {
    if (isHeroAttacking && sides !== 20) return 0.99;
    if (isHeroAttacking && d20s++ === 0) return 0.88;
    return 0.1 + (0.3 * (window.diceSeed = (window.diceSeed * 48271) % 2147483647)) / 2147483647;
  };
}

/** Runs in the page. */
function stateOfPlay() {
  const [combat] = game.combats;
  const records = game.messages.contents.map(({ system }) => system.record + system.unfinished);
  return {
    round: combat.round,
    turn: combat.marker.turn,
    active: combat.marker.active,
    isWriting: game.messages.contents.some(({ system }) => system.unfinished),
    log: records.reduce((length, record) => length + record.length, 0),
    places: canvas.scene.tokens.map(({ x, y }) => x + 7 * y).join(),
  };
}

/** Runs in the page. The acting token, the nearest enemy that stands, and a free square beside that. */
function approach(name) {
  const { tokens, grid } = canvas.scene;
  const own = tokens.find((token) => token.name === name || token.actor.name === name);
  const gap = (place) => Math.max(Math.abs(place.x - own.x), Math.abs(place.y - own.y));
  const isUp = (token) => !token.actor.effects.contents.some((effect) => effect.getFlag("core", "overlay"));
  const [enemy] = game.combats.contents[0].combatants
    .map(({ token }) => token)
    .filter((token) => token.disposition !== own.disposition && isUp(token))
    .sort((one, other) => gap(one) - gap(other));
  if (!enemy) return {};
  const around = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) => ({ x: enemy.x + across * grid.size, y: enemy.y + down * grid.size })),
  );
  const isWalledOff = ({ x, y }) =>
    canvas.scene.walls.contents.some(({ c: [fromX, fromY, toX, toY] }) => {
      const between = (one, other, from, to) =>
        Math.min(one, other) + grid.size / 2 <= Math.max(from, to) &&
        Math.max(one, other) + grid.size / 2 >= Math.min(from, to);
      return between(x, enemy.x, fromX, toX) && between(y, enemy.y, fromY, toY);
    });
  const [free] = around
    .filter((place) => !isWalledOff(place))
    .filter(({ x, y }) => !tokens.find((token) => token.x === x && token.y === y))
    .sort((one, other) => gap(one) - gap(other));
  return {
    own: own.name,
    isHero: own.actorLink,
    enemy: enemy.name,
    to: gap(enemy) > grid.size && free && canvas.clientCoordinatesFromCanvas(own.getCenterPoint(free)),
  };
}

export class BarPlay {
  /** Who answers prompts. With Play all on, the GM need not. */
  answering;

  /** `players` is one client, or several. */
  constructor(
    public gm,
    players,
    private favoursHeroes = false,
  ) {
    this.players = [players].flat();
    this.everyone = [...this.players, gm];
  }

  state() {
    return this.gm.page.evaluate(stateOfPlay);
  }

  /** Waits until nothing has been written for a moment. */
  async #quiet() {
    let last;
    const isStill = async () => {
      const [before, now] = [last, await this.state()];
      last = JSON.stringify(now);
      return before === last && !now.isWriting;
    };
    await expect.poll(isStill, { intervals: [170] }).toBe(true);
  }

  /** Takes each question's last choice, which is the best defense, and passes on each reaction. */
  async answerPrompts() {
    for (let isAsked = true; isAsked;) {
      await this.#quiet();
      isAsked = false;
      for (const { page } of this.answering ?? this.everyone) {
        const button = page.locator(ANSWER).last();
        if ((await button.count()) === 0) continue;
        isAsked = true;
        await button.click();
        await this.#quiet();
      }
    }
  }

  async #loadDice(isHeroAttacking) {
    if (this.favoursHeroes) await this.gm.page.evaluate(favourHeroes, isHeroAttacking);
  }

  async #whoActs() {
    let acting;
    const findActing = async () => {
      for (const client of this.everyone)
        if (!acting && (await client.bar.locator("[data-action=changeTurn]").count())) acting = client;
      return acting !== undefined;
    };
    await expect.poll(findActing).toBe(true);
    return acting;
  }

  async #attack(client, enemy, isHero) {
    if (await client.action(1).evaluate(({ classList }) => classList.contains("dimmed"))) return;
    const { log } = await this.state();
    await client.action(1).click();
    // An empty bow is loaded at once, with no target.
    const isAiming = () => client.page.locator(".targeting .instruction").isVisible();
    await expect.poll(async () => (await isAiming()) || (await this.state()).log !== log).toBe(true);
    if (!(await isAiming())) return this.answerPrompts();
    await this.#loadDice(isHero);
    const isLit = await client.page.locator(".targeting").getByRole("group", { name: enemy }).count();
    await (isLit ? client.token(enemy).click() : client.page.keyboard.press("Escape"));
    await this.answerPrompts();
    await this.#loadDice(false);
  }

  /** Walks up to the nearest enemy, attacks it, and ends the turn if it has not ended by itself. */
  async playTurn() {
    const client = await this.#whoActs();
    if (!(await this.state()).active) {
      await client.button("Begin turn", client.bar).click();
      await this.answerPrompts();
    }
    const { turn } = await this.state();
    const { own, enemy, to, isHero } = await client.page.evaluate(
      approach,
      await client.bar.locator(".who").textContent(),
    );
    if (to) {
      await client.token(own).hover();
      await client.page.mouse.down();
      await client.page.mouse.move(to.x, to.y, { steps: 2 });
      await client.page.mouse.up();
      await this.answerPrompts();
    }
    if (enemy) await this.#attack(client, enemy, isHero);
    // A spent turn may pass by itself while the button is being reached for.
    await expect(async () => {
      if ((await this.state()).turn === turn)
        await client.button("End turn", client.bar).click({ timeout: 3_000 });
    }).toPass();
    await this.answerPrompts();
  }

  async begin() {
    await this.#loadDice(false);
    for (const client of this.everyone) await client.button("No thanks").click();
    await this.gm.button("Roll initiative").click();
    await this.answerPrompts();
  }

  /** Answers what the player is asked, until it is their turn, the fight is over, or `other` shows. */
  async waitForPlayer(other) {
    const [player] = this.players;
    const prompt = player.page.locator(ANSWER).last();
    const mayAct = player.bar.locator("[data-action=changeTurn]");
    const isDue = async () => {
      if (await prompt.isVisible()) await prompt.click();
      return (await this.isOver()) || (await mayAct.isVisible()) || Boolean(await other?.isVisible());
    };
    await expect.poll(isDue, { intervals: [150], timeout: 120_000 }).toBe(true);
  }

  async isOver() {
    return (await this.gm.tracker.locator(".announcement").count()) > 0;
  }
}
