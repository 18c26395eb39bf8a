/** Puts the open sheet in edit mode. */
export async function editSheet(client) {
  await client.button("Switch to edit mode", client.sheet).click();
  await client.button("Switch to play mode", client.sheet).waitFor();
}

/** Puts the open sheet back in play mode. */
export async function playSheet(client) {
  await client.button("Switch to play mode", client.sheet).click();
  await client.button("Switch to edit mode", client.sheet).waitFor();
}

/** Unfolds a row of the open sheet, and gives its rule text. */
export async function ruleText(client, name) {
  const row = client.ability(name);
  await client.button(/^Rules of/, row).click();
  await row.locator(".rule-text").waitFor();
  return row.locator(".rule-text");
}
