// Runs in a GM's page, on the practice table or in Foundry itself. It removes whatever it makes.
export async function smokeTest() {
  const fromPack = async (pack, name) => {
    const documents = await game.packs.get(`trivium.${pack}`).getDocuments();
    return documents.find((document) => document.name === name).toObject();
  };
  const earlierMessages = new Set(game.messages.map(({ id }) => id));
  const newMessages = () => game.messages.filter(({ id }) => !earlierMessages.has(id));
  const until = async (isDone) => {
    for (let tries = 0; tries < 200 && !isDone(); tries++) await new Promise((wake) => setTimeout(wake, 50));
  };
  const actors = [];
  try {
    const items = [await fromPack("dark-woods-weapons", "saber")];
    actors.push(await Actor.create({ name: "Smoke test hero", type: "darkWoodsCharacter", items }));
    actors.push(
      await Actor.create({ ...(await fromPack("dark-woods-creatures", "Goblin")), name: "Smoke test foe" }),
    );
    const [hero, foe] = actors;
    const drawn = [];
    for (const document of [hero, foe, hero.items.getName("saber")]) {
      await document.sheet.render({ force: true });
      const { sheet } = document;
      const name = sheet.element.querySelector("input[name=name], h2.name");
      drawn.push(name.value ?? name.textContent);
      await sheet.close();
    }

    // A saber distracts on a miss too, so the dice need not be loaded.
    await trivium.useAbility(hero.items.getName("saber").uuid, { targets: [foe.uuid] });
    const wasDistracted = foe.statuses.has("dark-woods-distracted");
    const card = await newMessages()[0].renderHTML();
    card.querySelector("[data-card-action=undo]").click();
    await until(() => foe.effects.size + hero.effects.size === 0 && !newMessages()[0].system.unfinished);

    return {
      drawn,
      wasDistracted,
      title: card.querySelector(".card h4").textContent,
      afterUndo: { effects: foe.effects.size + hero.effects.size, hitPoints: foe.system.hp },
    };
  } finally {
    for (const document of [...newMessages(), ...actors]) await document.delete();
  }
}
