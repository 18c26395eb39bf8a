// The active GM's client lights the tokens of those who carry a light.
import { dequal } from "dequal/lite";
import { Queue } from "../../engine/core/queue";
import { scaleIn } from "../../engine/map/scale";
import { lightOf } from "../../engine/rules/parts/holders";
import { gameOf } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { withCarriedLight } from "../world/carried-light";
import { creatureOf } from "../world/snapshot";
import { writable } from "../world/store";
import { placedTokensOf } from "../world/tokens";
import { isWritingTab } from "./tabs";

type Placed = TokenDocument.Implementation;

/** Longer than the writes of one action take, so that they are looked at once. */
const PAUSE_MS = 100;

/** In the scene's unit. A token that spreads darkness would only spread more of it. */
function reachOf({ actor, _source }: Placed, { grid }: Scene.Implementation): number {
  const gameDef = actor && gameOf(actor);
  if (!gameDef || _source.light.negative) return 0;
  const length = lightOf(gameDef.rules.parts.holdersOf(creatureOf(actor)));
  return Math.round((length / scaleIn(gameDef.scale, grid)) * grid.distance * 100) / 100;
}

function updatesFor(token: Placed, scene: Scene.Implementation): object[] {
  const { bright, dim } = token._source.light;
  const now = { light: { bright, dim }, carried: token.getFlag(SYSTEM_ID, "carriedLight") ?? null };
  const wanted = withCarriedLight(now.light, now.carried, reachOf(token, scene));
  if (dequal(now, wanted)) return [];
  return [{ _id: token.id, light: wanted.light, flags: { [SYSTEM_ID]: { carriedLight: wanted.carried } } }];
}

async function relight(tokens: ReadonlySet<Placed>): Promise<void> {
  for (const scene of game.scenes) {
    const updates = (): object[] =>
      scene.tokens.filter((token) => tokens.has(token)).flatMap((token) => updatesFor(token, scene));
    // Asking after other tabs can take seconds, so the updates are worked out afresh.
    if (updates().length > 0 && (await isWritingTab()))
      await writable(scene).updateEmbeddedDocuments("Token", updates(), {});
  }
}

/** A scene that nobody has open catches up when it is viewed or activated. */
function tokensInPlay(): Placed[] {
  return game.scenes
    .filter((scene) => scene.active || scene === canvas.scene)
    .flatMap(({ tokens }) => tokens.contents);
}

export function lightCarriersTokens(): void {
  if (!game.user.isGM) return;
  const queue = new Queue();
  const due = new Set<Placed>();
  const relightDue = foundry.utils.debounce(() => {
    const tokens = new Set(due);
    due.clear();
    if (game.user.isActiveGM) void queue.add(() => relight(tokens));
  }, PAUSE_MS);
  const check = (tokens: readonly Placed[]): void => {
    for (const token of tokens) due.add(token);
    relightDue();
  };
  const checkActor = (actor: Actor.Implementation | null): void => {
    if (actor) check(actor.token ? [actor.token] : placedTokensOf(actor));
  };

  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => checkActor(item.actor));
  Hooks.on("updateActor", (actor) => checkActor(actor));
  Hooks.on("createToken", (token) => check([token]));
  Hooks.on("updateToken", (token, changes) => {
    if (["light", "actorId", "actorLink", "delta"].some((field) => field in changes)) check([token]);
  });
  for (const hook of ["canvasReady", "updateScene", "userConnected"] as const)
    Hooks.on(hook, () => check(tokensInPlay()));
  check(tokensInPlay());
}
