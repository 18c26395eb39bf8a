import { give, layOut } from "../support/map";
import { expect, test, V14_ONLY } from "../support/test";

const tokenOf = (table, name) => table.server.world.Scene[0].tokens.find((token) => token.name === name);

test(
  "a torch lights its token while it is equipped, and the GM's light comes back",
  V14_ONLY,
  async ({ gm, table }) => {
    const light = () => tokenOf(table, "Chali").light;
    await layOut(gm, { Chali: [2, 2, { light: { bright: 0, dim: 4 } }] });
    await give(gm, "Chali", "dark-woods-gear", "torch");
    await expect.poll(light).toMatchObject({ bright: 10, dim: 10 });
    await gm.page.evaluate(async () => {
      await game.actors.getName("Chali").items.getName("torch").update({ "system.equipped": false });
    });
    await expect.poll(light).toMatchObject({ bright: 0, dim: 4 });
  },
);

test("a rider goes with its mount outside a fight", V14_ONLY, async ({ gm, table }) => {
  await gm.page.evaluate(async () => void (await game.combats.contents[0].delete()));
  await gm.drag(await gm.packEntry("Bestiary", "Horse"), gm.page.locator(".map"), {
    position: { x: 900, y: 100 },
  });
  await gm.token("Horse (1)").waitFor();
  await layOut(gm, { Chali: [1, 1], "Horse (1)": [2, 1, { disposition: 1 }] });
  await gm.target("Horse (1)");
  await gm.openSheet("Chali");
  await gm.button("Mount", gm.sheet).click();
  await gm.sees(gm.card("Mount"), "Seats taken: 1 of 2");

  const { x, y } = tokenOf(table, "Horse (1)");
  const goal = { x, y: y + 240 };
  await gm.page.evaluate(
    (to) => canvas.scene.tokens.getName("Horse (1)").move([to], { method: "dragging" }),
    goal,
  );
  await expect.poll(() => tokenOf(table, "Chali")).toMatchObject(goal);
});
