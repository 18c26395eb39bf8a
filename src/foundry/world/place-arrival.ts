import { Refusal } from "../../engine/core/refusal";
import { nameOf, phrase } from "../../engine/core/text";
import type { ExpectedArrival } from "../../engine/referee/record";
import { sameLevelData } from "../base/compat";
import { gameOf, requireGameOf } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { importIfPacked, isNamed, packDocuments } from "./library";
import { requireActor, tokensAt } from "./lookup";
import { addToTracker, placeTokens } from "./placing";
import { combatOf, tokenOf } from "./tokens";

type Placed = TokenDocument.Implementation;

interface Newcomer {
  actor: Actor.Implementation | undefined;
  /** How its token differs from the actor's usual one. */
  token: object;
}

/** Players write their own abilities, and would own a copy of any of the GM's creatures whose name they guessed. */
function maySummon(caller: Actor.Implementation, actor: Actor.Implementation): boolean {
  const players = game.users.filter((user) => !user.isGM && caller.testUserPermission(user, "OWNER"));
  return players.length === 0 || players.some((player) => actor.testUserPermission(player, "LIMITED"));
}

async function summoned(caller: Actor.Implementation, name: string): Promise<Newcomer> {
  const gameDef = requireGameOf(caller);
  const isWanted = (actor: Actor.Implementation): boolean =>
    gameOf(actor) === gameDef && isNamed(actor, name) && !actor.hasPlayerOwner && maySummon(caller, actor);
  const found =
    game.actors.find(isWanted) ??
    (await packDocuments(gameDef, "Actor")).find((actor) => isNamed(actor, name));
  if (!found) throw new Refusal(phrase("Arrival.NoSuchCreature", { name: nameOf(caller, { name }) }));
  return { actor: await importIfPacked(found), token: { delta: { ownership: caller.ownership } } };
}

/** A twin looks as its original does, which may be nothing like what it is. */
function twinOf(original: Actor.Implementation, { name, texture }: Placed, figures: object): Newcomer {
  const { system, items, effects, ownership } = original.toObject();
  const delta = { system: foundry.utils.mergeObject(system, figures), items, effects, ownership };
  const isDisguised = !name.startsWith(original.prototypeToken.name);
  return {
    actor: game.actors.get(original.id ?? ""),
    token: { delta, texture: { src: texture.src }, ...(isDisguised && { name }) },
  };
}

async function createToken(
  card: string,
  arrival: ExpectedArrival,
  beside: Placed,
  scene: Scene.Implementation,
): Promise<Placed[]> {
  const caller = requireActor(arrival.who);
  const { actor, token: own } =
    "name" in arrival ? await summoned(caller, arrival.name) : twinOf(caller, beside, arrival.twin);
  const { disposition, hidden, _source: place } = beside;
  return placeTokens(scene, actor ? [actor] : [], place, {
    _id: arrival.id,
    actorLink: false,
    disposition,
    hidden,
    ...sameLevelData(beside),
    ...own,
    flags: { [SYSTEM_ID]: { broughtBy: card } },
  });
}

/** Puts a creature beside the one that called it up or split, on its side and in its encounter. */
export async function placeArrival(
  card: string,
  arrival: ExpectedArrival,
  named: readonly string[],
): Promise<void> {
  const caller = requireActor(arrival.who);
  const beside = tokenOf(caller, tokensAt(named));
  if (!beside?.parent) throw new Refusal(phrase("Refusal.NotOnMap", { who: nameOf(caller) }));

  const existing = beside.parent.tokens.get(arrival.id);
  const placed = existing ? [existing] : await createToken(card, arrival, beside, beside.parent);
  const combat = combatOf(caller, beside);
  if (combat) await addToTracker(placed, combat);
}
