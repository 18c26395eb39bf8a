import { expect } from "@playwright/test";
import { unfold } from "../support/tracker";

/** The small fight: Player One's Brenna and Player Two's Oswin face a bandit and a wolf. */
export const [BRENNA, OSWIN, BANDIT, WOLF] = [
  "Brenna Holt",
  "Oswin Vale",
  "Road Bandit (1)",
  "Frost Wolf (1)",
];

export function rowOf({ tracker }, name) {
  return tracker.getByRole("listitem", { name, exact: true });
}

/** Waits for a row or a sheet to show these counters, such as "Dazzled 2 Swift ∞". */
export async function showsCounters(within, text) {
  const shown = async () =>
    (await within.locator(".counter:not(.implied)").allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
  await expect.poll(shown).toBe(text);
}

/** Fills in the dialog that a Bane or a Boon opens. */
export async function giveRounds(client, rounds) {
  await client.dialog.getByLabel("Rounds").fill(rounds);
  await client.button("Add", client.dialog).click();
}

export async function dropEffect(client, name, target, rounds) {
  await client.drag(await client.packEntry("Banes and Boons", name), target);
  await giveRounds(client, rounds);
}

export async function addFromTracker(client, name, effect, rounds) {
  await client.button("Add a Bane or Boon", await unfold(rowOf(client, name))).click();
  await client.dialog.getByLabel("Bane or Boon").selectOption(effect);
  await giveRounds(client, rounds);
}
