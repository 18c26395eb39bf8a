import { dequal } from "dequal/lite";
import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import { backgroundData, firstLevelData } from "../../base/compat";
import type { GameModule } from "../../base/games";
import { starterPath } from "../../base/system";
import { createActor, dataForWorld } from "../../world/library";
import { loadActor } from "../../world/lookup";
import { loadStarter, type Place } from "../../world/starter";
import { localize } from "../../world/wording";
import { asScratch } from "./scratch";

export const SQUARE = 100;

/** A scratch scene with a hero and a foe of the world's game on it. */
export interface ScratchScene {
  gameDef: GameModule;
  scene: Scene.Implementation;
  hero: TokenDocument.Implementation;
  foe: TokenDocument.Implementation;
}

export function expectSame(found: unknown, expected: unknown): void {
  if (dequal(found, expected)) return;
  const values = { found: JSON.stringify(found ?? null), expected: JSON.stringify(expected) };
  throw new Refusal(phrase("Installation.Mismatch", values));
}

export function requireMade<Made>(document: Made | null | undefined): Made {
  if (!document) throw new Refusal(phrase("Installation.NotMade"));
  return document;
}

export function scratchName(): string {
  return localize(phrase("Installation.Scratch"));
}

export async function createScratchScene(data: object): Promise<Scene.Implementation> {
  const size = { width: 10 * SQUARE, height: 6 * SQUARE, padding: 0 };
  const scene = asScratch({ name: scratchName(), active: false, navigation: false, ...size, ...data });
  return requireMade(await Scene.create(scene as Scene.CreateData));
}

async function tokenData(place: Place | undefined, column: number): Promise<object> {
  const data = dataForWorld(requireMade(await loadActor(place?.uuid ?? "")));
  const actor = requireMade(await createActor(asScratch({ ...data, name: scratchName() })));
  return {
    ...(await actor.getTokenDocument()).toObject(),
    x: column * SQUARE,
    y: SQUARE,
    ...firstLevelData(),
  };
}

export async function setUpScratchScene(gameDef: GameModule): Promise<ScratchScene> {
  const { heroes, opponents } = await loadStarter(gameDef);
  const scene = await createScratchScene({
    grid: { size: SQUARE, ...gameDef.scale },
    ...backgroundData(starterPath(`${gameDef.id}.svg`), scratchName()),
    tokens: [await tokenData(heroes[0], 0), await tokenData(opponents[0], 1)],
  });
  const [hero, foe] = [true, false].map((isLinked) =>
    scene.tokens.find(({ actorLink }) => actorLink === isLinked),
  );
  return { gameDef, scene, hero: requireMade(hero), foe: requireMade(foe) };
}
