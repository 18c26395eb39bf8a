import { expect } from "@playwright/test";
import { depart } from "./errors";

/** A write reaches a page within moments, so it is looked for more often than Playwright would. */
const OFTEN = { intervals: [50, 50, 100] };

/** Runs in the page. A card's dice are read as a user would read them: by unfolding it. */
function unfoldCards(elements) {
  for (const element of elements)
    for (const toggle of element.querySelectorAll(".card .unfold[aria-expanded=false]")) toggle.click();
}

/** Found and read in one step. `innerText` takes two, and a redraw can come between them. */
async function shownText(locator) {
  await locator.evaluateAll(unfoldCards);
  return (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ");
}

/** One user's browser tab, driven as that user would drive it. */
export class Client {
  constructor(public page) {}

  /** It starts as a first launch leaves it: with the chat in the sidebar, and the tracker beside it. */
  async ready() {
    await this.page.locator("body[data-ready]").waitFor();
    await this.page.evaluate(async () => {
      ui.sidebar.expand();
      (await ui.combat.renderPopout()).setPosition({ left: innerWidth - 656, top: 8 });
    });
    return this;
  }

  /** The tracker is moved aside into the room that this leaves. */
  async collapseSidebar() {
    await this.page.evaluate(async () => {
      ui.sidebar.collapse();
      (await ui.combat.renderPopout()).setPosition({ left: innerWidth - 356 });
    });
  }

  async reload() {
    await depart(this.page, () => this.page.reload({ waitUntil: "commit" }));
    await this.ready();
  }

  async leave() {
    await depart(this.page, () => this.page.goto("about:blank"));
  }

  token(name) {
    return this.page.locator(`.token[data-name=${JSON.stringify(name)}]`);
  }

  get tracker() {
    return this.page.locator("#combat-popout");
  }

  get bar() {
    return this.page.locator(".action-bar .bar");
  }

  /** One of the action bar's slots, by its number or by what is in it. */
  action(which) {
    const slots = this.bar.locator(".slots button");
    return typeof which === "number" ? slots.nth(which - 1) : slots.filter({ hasText: which }).first();
  }

  /** What is asked of this user over the map. */
  get prompts() {
    return this.page.locator(".prompts .card");
  }

  row(name) {
    return this.tracker.locator(".combatant").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  get sheet() {
    return this.page.locator(".fighter-sheet");
  }

  get itemSheet() {
    return this.page.locator(".item-sheet");
  }

  window(kind) {
    return this.page.locator(`.application.${kind}`);
  }

  /** The row of a list that is about someone or something. */
  entry(name, within) {
    return within.locator(".row").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async tool(name) {
    await this.panel("World");
    await this.button(new RegExp(name), this.page.locator(".directory-tools")).click();
    await this.panel("Chat");
  }

  async worldEntry(name) {
    await this.panel("World");
    return this.page.locator("#world li").filter({ has: this.button(name) });
  }

  get dialog() {
    return this.page.locator("dialog");
  }

  get cards() {
    return this.page.locator("#chat .card");
  }

  card(title) {
    return this.cards.filter({ has: this.page.getByRole("heading", { name: title, level: 4 }) }).last();
  }

  ability(name) {
    return this.sheet
      .locator(".row")
      .filter({ has: this.page.locator(".item-name", { hasText: name }) })
      .first();
  }

  async closeWindows() {
    const buttons = this.page.locator(".application:not(.sidebar-popout) [data-action=close]");
    while ((await buttons.count()) > 0) await buttons.last().click();
  }

  async openSheet(tokenName) {
    await this.closeWindows();
    await this.token(tokenName).dblclick();
    await this.sheet.waitFor();
    return this.sheet;
  }

  async panel(name) {
    await this.button(name, this.page.locator("#sidebar > nav")).click();
  }

  async packEntry(pack, name) {
    await this.panel("Packs");
    const list = this.page
      .locator("#packs details")
      .filter({ has: this.page.locator("summary", { hasText: pack }) });
    if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
    await list.locator("li").first().waitFor();
    return list.locator("li").filter({ has: this.button(name) });
  }

  /** A real drag with the mouse, from the picture at the start of a row. The sidebar then goes back to the chat. */
  async drag(source, target, { shift = false, position } = {}) {
    await source.hover({ position: { x: 12, y: 12 } });
    await this.page.mouse.down();
    // The first move starts the drag, and the second is heard by what lies under it.
    await target.hover({ position });
    await target.hover({ position });
    if (shift) await this.page.keyboard.down("Shift");
    await this.page.mouse.up();
    if (shift) await this.page.keyboard.up("Shift");
    await this.page.evaluate(() => ui.chat.activate());
  }

  async attack(abilityName, tokenName, options) {
    await this.drag(this.ability(abilityName), this.token(tokenName), options);
  }

  async target(...names) {
    for (const [index, name] of names.entries()) {
      await this.token(name).hover();
      await this.page.keyboard.press(index === 0 ? "t" : "Shift+T");
    }
  }

  slot(number) {
    return this.page.locator(`#hotbar [data-slot="${number}"]`);
  }

  async endTurn() {
    await this.button("End turn", this.tracker).click();
  }

  async isActing(name) {
    await this.sees(this.tracker.locator(".combatant.active .who"), name);
    await this.settled();
  }

  /** Writes to the system's socket as a script could, going round the client's own checks. */
  async emit(request, id = "forged0000000000") {
    await this.page.evaluate((message) => game.socket.emit("system.trivium", message), { id, request });
  }

  async hud(tokenName, control) {
    await this.token(tokenName).click({ button: "right" });
    await this.button(control, this.page.locator("#token-hud")).click();
  }

  async type(control, text) {
    await control.fill(text);
    await control.press("Tab");
  }

  async chat(text) {
    await this.page.getByLabel("Chat message").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async setting(key, value) {
    await this.page.evaluate(([name, setting]) => game.settings.set("trivium", name, setting), [key, value]);
  }

  /** Loads this client's dice. Once the faces run out, a roll is an error. */
  async willRoll(...faces) {
    await this.page.evaluate((left) => {
      CONFIG.Dice.randomUniform = (sides) => {
        if (left.length === 0 || left[0] > sides) throw new Error(`An unscripted d${sides} was rolled.`);
        return (left.shift() - 0.5) / sides;
      };
    }, faces);
  }

  async sees(locator, text) {
    await expect.poll(() => shownText(locator), OFTEN).toMatch(text);
  }

  /** The text of something, once it matches. By default that is once there is any. */
  async textOf(locator, pattern = /\S/) {
    let text;
    await expect.poll(async () => (text = await shownText(locator)), OFTEN).toMatch(pattern);
    return text;
  }

  /** The number in the pattern's first group. */
  async figureIn(locator, pattern) {
    const [, figure] = pattern.exec(await this.textOf(locator, pattern));
    return Number(figure);
  }

  async isTold(text) {
    await this.sees(this.page.locator("#notifications li"), text);
    await this.page.evaluate(() => document.querySelector("#notifications").replaceChildren());
  }

  /** What this client believes of a token's actor. */
  state(tokenName) {
    return this.page.evaluate((name) => {
      const { actor } = game.scenes.contents[0].tokens.getName(name);
      const { hp } = actor.system;
      const { actionPoints, morale } = actor.toObject().system;
      const states = [...actor.statuses].map((id) => id.split("-").at(-1)).sort();
      const items = Object.fromEntries(
        actor.items.map((item) => [item.name, { uuid: item.uuid, ...item.toObject().system }]),
      );
      return { uuid: actor.uuid, hp: hp.value, max: hp.max, actionPoints, morale, states, items };
    }, tokenName);
  }

  async finds(tokenName, expected) {
    await expect(async () => expect(await this.state(tokenName)).toMatchObject(expected)).toPass(OFTEN);
  }

  /** Waits until no card on this client is still being written. */
  async settled() {
    await expect
      .poll(
        () => this.page.evaluate(() => game.messages.contents.some(({ system }) => system.unfinished)),
        OFTEN,
      )
      .toBe(false);
  }
}
