/** Starts the fight with dice that all show 5 or less, and plays on to this creature's turn. */
export async function skipTo(gm, name) {
  const { uuid } = await gm.state(name);
  await gm.page.evaluate(async (wanted) => {
    let rolled = 0;
    CONFIG.Dice.randomUniform = (sides) => (0.5 + (rolled++ % Math.min(5, sides))) / sides;
    const [combat] = game.combats;
    await game.user.setFlag("trivium", "standingAnswers", { darkWoodsStarter: "gm" });
    await combat.startCombat();
    while (combat.marker.active !== wanted) await combat.nextTurn();
    // Every attack misses, so that nobody is offered a reaction.
    CONFIG.Dice.randomUniform = (sides) => 0.5 / sides;
  }, uuid);
  await gm.sees(gm.bar.locator(".who"), name);
}
