import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import { backgroundData, firstLevelData } from "../../base/compat";
import type { GameModule } from "../../base/games";
import { starterPath } from "../../base/system";
import { createActor, dataForWorld, importIfPacked } from "../../world/library";
import { loadActor } from "../../world/lookup";
import { TERRAIN_TYPE } from "../../world/map/terrain";
import { addToTracker } from "../../world/placing";
import { players } from "../../world/seats";
import { loadStarter, type Place, type Starter } from "../../world/starter";
import { localize } from "../../world/wording";

export interface FirstAttack {
  hero: Actor.Implementation;
  ability: Item.Implementation;
  target: Actor.Implementation;
}

type ActorsByPlace = Map<Place, Actor.Implementation>;

function required<Made>(made: Made | null | undefined): Made {
  if (!made) throw new Refusal(phrase("Welcome.Failed"));
  return made;
}

/** Each hero goes to the next of the world's players, if it has any. */
async function importHeroes(places: readonly Place[], actors: ActorsByPlace): Promise<void> {
  for (const [index, place] of places.entries()) {
    const player = players()[index % players().length]?.id;
    const ownership = player ? { [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
    const data = dataForWorld(required(await loadActor(place.uuid)));
    actors.set(place, required(await createActor({ ...data, ownership })));
  }
}

async function importOpponents(places: readonly Place[], actors: ActorsByPlace): Promise<void> {
  for (const place of places)
    actors.set(place, required(await importIfPacked(required(await loadActor(place.uuid)))));
}

async function tokensOf(actors: ActorsByPlace): Promise<object[]> {
  const counts = new Map<Actor.Implementation, number>();
  const tokens = [];
  for (const [{ x, y }, actor] of actors) {
    const number = (counts.get(actor) ?? 0) + 1;
    counts.set(actor, number);
    const token = (await actor.getTokenDocument()).toObject();
    // Core would number it after the tokens of whichever scene is being viewed.
    const name = token.actorLink
      ? actor.name
      : localize(phrase("Welcome.Numbered", { name: actor.name, number }));
    tokens.push({ ...token, name, x, y, ...firstLevelData() });
  }
  return tokens;
}

function regionOf({ ground, terrain, rectangles }: Starter["patches"][number]): object {
  return {
    name: localize(phrase(`Welcome.Ground.${ground}`)),
    shapes: rectangles.map((rectangle) => ({ type: "rectangle", ...rectangle })),
    behaviors: [{ type: TERRAIN_TYPE, system: { terrain } }],
  };
}

async function createScene(
  gameDef: GameModule,
  starter: Starter,
  tokens: object[],
): Promise<Scene.Implementation> {
  const { name, width, height, size, walls, patches } = starter;
  const data = {
    name,
    width,
    height,
    padding: 0,
    grid: { size, ...gameDef.scale },
    tokenVision: false,
    ...backgroundData(starterPath(`${gameDef.id}.svg`), name),
    walls: walls.map((ends) => ({ c: ends })),
    regions: patches.map(regionOf),
    tokens,
  };
  return required(await Scene.create(data as Scene.CreateData));
}

/** Adds a scene, its actors and an encounter to the world, and changes nothing that is there. */
export async function setUpStarter(gameDef: GameModule): Promise<FirstAttack> {
  const starter = await loadStarter(gameDef);
  const actors: ActorsByPlace = new Map();
  await importHeroes(starter.heroes, actors);
  await importOpponents(starter.opponents, actors);

  const scene = await createScene(gameDef, starter, await tokensOf(actors));
  // Core activates a world's first scene by itself.
  if (!scene.active) await scene.activate();
  const combat = required(await Combat.create({ scene: scene.id, active: true }));
  await addToTracker(scene.tokens.contents, combat);

  const [hero, target] = [starter.heroes, starter.opponents].map(
    ([first]) => scene.tokens.find(({ x, y }) => x === first?.x && y === first.y)?.actor,
  );
  const ability = required(hero?.items.getName(starter.firstAttack));
  return { hero: required(hero), ability, target: required(target) };
}
