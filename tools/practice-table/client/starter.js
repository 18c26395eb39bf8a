import { drawBoard, placeActor } from "./ui/board.js";
import { toggleCombatant } from "./ui/hud.js";

async function fromPack(pack, name) {
  const documents = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
  return documents.find((document) => document.name === name);
}

async function createHero({ owner, items, ...hero }) {
  const owned = items.map(async ({ pack, ...changes }) => {
    return pack
      ? foundry.utils.mergeObject((await fromPack(pack, changes.name)).toObject(), changes)
      : changes;
  });
  const ownership = { default: 0, [game.users.getName(owner).id]: 3 };
  return Actor.create({
    ...hero,
    ownership,
    items: await Promise.all(owned),
    prototypeToken: { texture: { src: hero.img } },
  });
}

async function importHero(pack, name, owner) {
  const data = game.actors.fromCompendium(await fromPack(pack, name));
  return Actor.create({ ...data, ownership: { default: 0, [game.users.getName(owner).id]: 3 } });
}

/** Builds a game's fight as a GM would, so that the system's own defaults apply. */
export async function setUpStarterFight() {
  const starter = await (await fetch(`starters/${game.settings.get(game.system.id, "ruleset")}.json`)).json();
  const scene = await Scene.create(starter.scene);
  await drawBoard();
  const { size, sceneX, sceneY } = scene.dimensions;
  for (const { hero, pack, name, owner, column, row } of starter.tokens) {
    const actor = await (hero ? createHero(hero) : (owner ? importHero : fromPack)(pack, name, owner));
    await toggleCombatant(await placeActor(actor, { x: sceneX + column * size, y: sceneY + row * size }));
  }
}
