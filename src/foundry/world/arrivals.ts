import { Refusal } from "../../engine/core/refusal";
import { nameOf, phrase } from "../../engine/core/text";
import type { Arrival } from "../../engine/rules/report";
import { sameLevelData } from "../base/compat";
import { gameOf, requireGameOf } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { importIfPacked, isNamed, packDocuments } from "./library";
import { requireActor } from "./lookup";
import { addToTracker, placeTokens } from "./placing";
import { pickedTokens } from "./selection";
import { combatOf, tokenOf } from "./tokens";

interface Newcomer {
  actor: Actor.Implementation | undefined;
  /** How its token differs from the actor's usual one. */
  token: object;
}

export function cardThatBrought(token: TokenDocument.Implementation): string | undefined {
  return token.getFlag(SYSTEM_ID, "broughtBy");
}

export function arrivalsFrom(card: string): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => cardThatBrought(token) === card),
  );
}

async function summoned(caller: Actor.Implementation, name: string): Promise<Newcomer> {
  const gameDef = requireGameOf(caller);
  const found =
    game.actors.find((actor) => gameOf(actor) === gameDef && isNamed(actor, name) && !actor.hasPlayerOwner) ??
    (await packDocuments(gameDef, "Actor")).find((actor) => isNamed(actor, name));
  if (!found) throw new Refusal(phrase("Refusal.NoSuchCreature", { name }));
  return { actor: await importIfPacked(found), token: { delta: { ownership: caller.ownership } } };
}

/** A twin looks as its original does, which may be nothing like what it is. */
function twinOf(
  original: Actor.Implementation,
  { name, texture }: TokenDocument.Implementation,
  figures: object,
): Newcomer {
  const { system, items, effects, ownership } = original.toObject();
  const delta = { system: foundry.utils.mergeObject(system, figures), items, effects, ownership };
  const isDisguised = !name.startsWith(original.prototypeToken.name);
  return {
    actor: game.actors.get(original.id ?? ""),
    token: { delta, texture: { src: texture.src }, ...(isDisguised && { name }) },
  };
}

/** Puts a creature beside the one that called it up or split, on its side and in its encounter. */
export async function placeArrival(
  { who, arrival }: { who: string; arrival: Arrival },
  card: string,
): Promise<void> {
  const caller = requireActor(who);
  const token = tokenOf(caller, pickedTokens(), canvas.scene);
  if (!token?.parent) throw new Refusal(phrase("Refusal.NotOnMap", { who: nameOf(caller) }));

  const { actor, token: own } =
    "name" in arrival ? await summoned(caller, arrival.name) : twinOf(caller, token, arrival.twin);
  const { disposition, hidden } = token;
  const changes = {
    actorLink: false,
    disposition,
    hidden,
    ...sameLevelData(token),
    ...own,
    flags: { [SYSTEM_ID]: { broughtBy: card } },
  };
  const placed = await placeTokens(token.parent, actor ? [actor] : [], token, changes);
  const combat = combatOf(caller, token);
  if (combat) await addToTracker(placed, combat);
}

/** Deletes the tokens that a card placed, once it is undone. */
export async function recallArrivals(card: string): Promise<void> {
  for (const token of arrivalsFrom(card)) {
    // Core removes a token's row only while its scene is being viewed.
    const rows = game.combats.contents.flatMap(({ combatants }) =>
      combatants.filter(({ tokenId }) => tokenId === token.id),
    );
    for (const row of rows) await row.delete();
    await token.delete();
  }
}
