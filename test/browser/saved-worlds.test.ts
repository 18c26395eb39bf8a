// Each world in test/worlds/ was saved by a release. Every later release must pass these tests with it unchanged.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test, V13_ONLY } from "./support/test";

const FILES = readdirSync("test/worlds").filter((file) => file.endsWith(".json"));
const read = (file) => JSON.parse(readFileSync(`test/worlds/${file}`, "utf8"));

async function open(table, world) {
  await table.gm.leave();
  table.server.world = structuredClone(world);
  return table.join("Gamemaster");
}

const versionOn = (gm) => gm.page.evaluate(() => game.settings.get("trivium", "dataVersion"));
const isConverted = (gm) => expect.poll(() => versionOn(gm)).toBe(FILES.length);

/** A migration rewrites the labels of a card's dice, and so also who last wrote it. */
function withoutLabels({ _stats, system, ...message }) {
  const isLabel = (key, value) => ["label", "roll", "id"].includes(key) && /^(attack|damage):/.test(value);
  const record =
    system?.record && JSON.parse(system.record, (key, value) => (isLabel(key, value) ? "" : value));
  return { ...message, system: { ...system, record } };
}

/** Runs in the page. */
function loaded() {
  const lists = {
    Actor: game.actors,
    Item: game.items,
    Scene: game.scenes,
    Combat: game.combats,
    ChatMessage: game.messages,
    Macro: game.macros,
    User: game.users,
  };
  return Object.fromEntries(
    Object.entries(lists).map(([kind, list]) => [kind, list.map((document) => document.toObject())]),
  );
}

/** Runs in the page. It opens one sheet of each type, and those of the unlinked tokens that were hurt. */
async function openSheets() {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ delta }) => delta.system?.hp),
  );
  const actors = tokens.map(({ actor }) => actor);
  const all = [...game.actors, ...game.items, ...actors.flatMap(({ effects }) => effects.contents)];
  const ofEachType = new Map(all.map((document) => [`${document.documentName}.${document.type}`, document]));
  for (const document of [...ofEachType.values(), ...actors])
    await (await document.sheet.render({ force: true })).close();
  return actors.map(
    ({ system: { hp }, statuses }) => hp.value < hp.max && statuses.has("banes-and-boons-dazzled"),
  );
}

test.describe("a saved world", () => {
  for (const file of FILES)
    test(`${file} opens whole, and its last action can be undone`, async ({ table, generation }) => {
      const { Setting, ...saved } = read(file);
      const gm = await open(table, { Setting, ...saved });
      // v14 moves a scene's picture to a level on its server, which the table does not imitate.
      if (generation === 14) for (const scene of saved.Scene) delete scene.background;
      await isConverted(gm);
      const ChatMessage = saved.ChatMessage.map(withoutLabels);
      const found = await gm.page.evaluate(loaded);
      expect({ ...found, ChatMessage: found.ChatMessage.map(withoutLabels) }).toMatchObject({
        ...saved,
        ChatMessage,
      });
      for (const { key, value } of Setting)
        expect(await gm.page.evaluate((name) => game.settings.get(...name.split(".")), key)).toEqual(
          key.endsWith("dataVersion") ? FILES.length : JSON.parse(value),
        );
      expect(await gm.page.evaluate(openSheets)).toEqual([true, true, true]);
      await expect(gm.cards).toHaveCount(saved.ChatMessage.length);

      await gm.finds("Goblin (1)", { states: expect.arrayContaining(["prone"]) });
      await gm.button("Undo", gm.cards.filter({ hasText: /Goblin \(1\).*Prone/i }).last()).click();
      await gm.finds("Goblin (1)", { states: expect.not.arrayContaining(["prone"]) });
    });
});

test.describe("a world of version 1", () => {
  const recordsIn = ({ ChatMessage }) =>
    ChatMessage.flatMap(({ system }) => (system?.record ? [JSON.parse(system.record)] : []));

  test("is converted from where it stopped, and an old attack is then corrected with its own dice", async ({
    table,
  }) => {
    const { server } = table;
    server.beforeWrite = ({ documentName }) => {
      if (documentName === "ChatMessage") throw new Error("The disk is full.");
    };
    const gm = await open(table, read("version-1.json"));
    await gm.isTold("could not finish converting this world");
    expect(await versionOn(gm)).toBe(1);
    table.excuse(/The disk is full/);

    server.beforeWrite = () => true;
    await gm.reload();
    await isConverted(gm);
    const [attack] = recordsIn(server.world);
    await gm.willRoll();
    const intent = { ...attack.intent, extraDamage: "1" };
    const request = {
      type: "correct",
      card: server.world.ChatMessage.find(({ system }) => system?.record)._id,
    };
    const assistant = await table.join("Assistant GM");
    await assistant.emit({ ...request, revision: attack.revision, intent, isForced: true });

    await expect.poll(() => recordsIn(server.world)[0].revision).toBe(attack.revision + 1);
    await gm.settled();
    expect(recordsIn(server.world)[0]).toMatchObject({ status: "applied", intent: { extraDamage: "1" } });
    expect(recordsIn(server.world)[0].script).toEqual(attack.script);
  });
});

test.describe("a world from a newer release", V13_ONLY, () => {
  test("is reported and left untouched", async ({ table }) => {
    const world = structuredClone(table.server.world);
    world.Setting.find(({ key }) => key === "trivium.dataVersion").value = "99";
    world.Actor[0].system.fromTheFuture = true;
    const gm = await open(table, world);
    await gm.isTold("saved by a newer Trivium: its data is version 99");

    await gm.openSheet("Chali");
    for (const meddle of [
      () => gm.type(gm.sheet.getByLabel("Hit Points", { exact: true }), "5"),
      () => gm.attack("saber", "Goblin (1)"),
      () => gm.button("Agility", gm.sheet).click(),
      () => gm.button("Roll initiative").click(),
    ]) {
      await meddle();
      await gm.isTold("Nothing in it will be changed");
    }
    expect(table.server.world).toEqual(world);
  });
});
