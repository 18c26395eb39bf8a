/** Runs in the page. Coin is in the game's smallest piece, and a thing is known by its name. */
function countBelongings(names) {
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter(({ actorLink }) => !actorLink);
  const linked = game.actors.filter(
    ({ prototypeToken, type }) => prototypeToken.actorLink || type.endsWith("Party"),
  );
  const count = (actor) => {
    const { coins = 0, purse = 0 } = actor._source.system;
    const things = actor.items.filter(({ name }) => names.includes(name));
    return {
      coin: purse + (typeof coins === "number" ? coins : coins.gold * 200 + coins.silver * 10 + coins.copper),
      things: things.reduce((sum, { _source }) => sum + (_source.system.quantity ?? 1), 0),
    };
  };
  return [
    ...linked.map((actor) => [actor.name, count(actor)]),
    ...tokens.map(({ name, actor }) => [name, count(actor)]),
  ];
}

/** Each holder's coin, and how many it has of the named things. `all` adds them up. */
export async function belongings({ page }, ...names) {
  const holders = await page.evaluate(countBelongings, names);
  const sum = (field) => holders.reduce((total, [, held]) => total + held[field], 0);
  return { ...Object.fromEntries(holders), all: { coin: sum("coin"), things: sum("things") } };
}

/** The GM ends the fight in the tracker. Gives the window that follows. */
export async function endFight(gm) {
  await gm.button("End the encounter").click();
  await gm.button("Yes", gm.dialog).click();
  await gm.button("Share out", gm.window("aftermath-window")).waitFor();
  return gm.window("aftermath-window");
}
