// Runs in a GM's page, in a new world, and leaves it with every kind of document that Trivium stores.
window.furnish = async () => {
  const until = async (isDone) => {
    for (let tries = 0; !isDone(); tries++) {
      if (tries > 100)
        throw new Error(
          `Never came true: ${isDone}. ${document.querySelector("dialog, #notifications li")?.innerText}`,
        );
      await new Promise((wake) => setTimeout(wake, 50));
    }
    return isDone();
  };
  const press = async (selector) => (await until(() => document.querySelector(selector))).click();
  const packed = async (pack) => game.packs.get(`trivium.${pack}`).getDocuments();
  const isLastCardDone = () => {
    document.querySelector("[data-card-action=answer]:enabled")?.click();
    const { record, unfinished } = game.messages.contents.at(-1).system;
    return JSON.parse(record).status === "applied" && !unfinished;
  };
  CONFIG.Dice.randomUniform = (sides) => (sides === 20 ? 0.9 : 0.4);

  for (const [index, ruleset] of ["dark-woods", "adventura", "dark-fantasy"].entries()) {
    if (index > 0) {
      await press(".directory-tools button:has(.fa-flag)");
      await press(".welcome [data-action=choose]");
    }
    await press(`.welcome [value=${ruleset}]`);
    await press(".welcome [data-action=setUp]");
    const earlier = game.messages.size;
    await press(".welcome [data-action=attack]");
    await until(() => game.messages.size > earlier && isLastCardDone());
    const [scene, combat] = [game.scenes.contents.at(-1), game.combats.contents.at(-1)];
    const [hero, foe] = [true, false].map((isLinked) =>
      scene.tokens.find(({ actorLink }) => actorLink === isLinked),
    );

    if (ruleset === "adventura") {
      const thorns = (await packed("adventura-sample-items")).find(({ name }) => name === "Wall of Thorns");
      const [power] = await hero.actor.createEmbeddedDocuments("Item", [thorns.toObject()]);
      Hooks.call("dropCanvasData", canvas, { ...power.toDragData(), x: 1150, y: 650 }, new DragEvent("drop"));
      await until(() => scene.regions.getName(power.name) && isLastCardDone());
      const [row] = await combat.createEmbeddedDocuments("Combatant", [{ name: "A lookout", initiative: 3 }]);
      await trivium.applyEffect("Dazzled", { targets: [row.uuid], rounds: 2 });
    }
    await trivium.applyEffect("Dazzled", { targets: [hero.actor.uuid, foe.actor.uuid], rounds: 3 });
    await trivium.rollCheck(hero.uuid, "strength", { dc: 10 });
    await combat.startCombat();
    await until(isLastCardDone);
    await hero.move([{ x: hero.x, y: hero.y + 100 }]);
    Hooks.call(
      "hotbarDrop",
      null,
      hero.actor.items.find(({ name }) => /longsword/i.test(name)).toDragData(),
      index + 1,
    );
    await trivium.applyEffect("Prone", {
      targets: [foe.actor.uuid],
      ...(ruleset === "adventura" && { rounds: null }),
    });
  }

  const examples = (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat();
  for (const kind of [Actor, Item]) {
    for (const type of Object.keys(game.system.documentTypes[kind.documentName])) {
      if (kind === Actor && game.actors.find((actor) => actor.type === type)) continue;
      const example = examples.findLast(
        (document) => document.documentName === kind.documentName && document.type === type,
      );
      const system = {
        description: "<p>Written by the GM: “naïve” &amp; <b>bold</b>.</p>",
        purse: 12,
        members: [{ uuid: game.actors.find((actor) => actor.type.startsWith(type.slice(0, 5)))?.uuid }],
        creatures: [{ uuid: game.actors.getName("Goblin").uuid, name: "Goblin", count: 3 }],
      };
      await kind.create(example ? game.items.fromCompendium(example) : { name: `Our ${type}`, type, system });
    }
  }
  await game.scenes.contents[0].setFlag("trivium", "darkWoodsEnvironment", ["swamp"]);
  await game.scenes.contents[1].setFlag("trivium", "adventuraSurroundings", { sky: "lightRain" });
  await game.user.setFlag("trivium", "standingAnswers", { darkFantasyDefence: "best" });
  await game.settings.set("trivium", "answerSeconds", 45);
};
