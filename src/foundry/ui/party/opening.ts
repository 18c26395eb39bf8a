import { LIMITS } from "../../../engine/core/limits";
import { Refusal } from "../../../engine/core/refusal";
import { partyPhrase } from "../../../engine/rules/party/members";
import { GAMES, gameOfEncounter, requireGameOfGroup, type GameModule } from "../../base/games";
import { requireLoaded } from "../../base/lazy-loading";
import { worldGame } from "../../base/settings";
import { canJoin, charactersWithoutParty, createParty, runPartyStep } from "../../commands/party";
import { withErrorNotice } from "../../world/notices";
import { actorsInParty, dataOfParty, isParty, partiesOf, partyOf } from "../../world/parties";
import { creatureOf, fightingCombatants } from "../../world/snapshot";
import { closeWindow, openSheet, showWindow } from "../windows";

/** The parties whose aftermath this client has seen under way, so that it opens and closes the window once. */
const underWay = new WeakSet<Actor.Implementation>();

function isVisible(party: Actor.Implementation): boolean {
  return party.testUserPermission(game.user, "OBSERVER");
}

/** True for a GM, and for a player with a character in it. */
export function takesPartIn(party: Actor.Implementation): boolean {
  return isVisible(party) && (game.user.isGM || actorsInParty(party).some(({ isOwner }) => isOwner));
}

/** A GM who has no party yet gets one, with every player's character in it. */
export async function openParty(): Promise<void> {
  const gameDef = worldGame();
  const parties = partiesOf(gameDef).filter(isVisible);
  const party = parties.find(takesPartIn) ?? parties[0];
  if (party) return openSheet(party);
  if (!game.user.isGM) throw new Refusal(partyPhrase("Refusal.NoParty"));
  await openSheet(await createParty(gameDef, charactersWithoutParty(gameDef)));
}

export function showAftermath(party: Actor.Implementation): Promise<unknown> {
  return withErrorNotice(async () =>
    showWindow((await requireLoaded(import("./aftermath-window"))).AftermathWindow, party),
  );
}

/** The GM's window stays open afterwards, for a rest. */
async function followAftermath(party: Actor.Implementation): Promise<void> {
  const isUnderWay =
    dataOfParty(party).loot.isOpen || requireGameOfGroup(party).party?.recovery?.isUnderWay(party) === true;
  if (isUnderWay === underWay.has(party) || !takesPartIn(party)) return;
  if (isUnderWay) {
    underWay.add(party);
    await showAftermath(party);
    return;
  }
  underWay.delete(party);
  if (!game.user.isGM)
    await closeWindow((await requireLoaded(import("./aftermath-window"))).AftermathWindow, party);
}

/** Heroes who have fought without a party, as in the starter encounter, become one. */
async function partyAmong(
  gameDef: GameModule,
  fighters: readonly Actor.Implementation[],
): Promise<Actor.Implementation | undefined> {
  const party = fighters.map(partyOf).find((found) => found?.type === gameDef.partyType);
  const heroes = fighters.filter((actor) => canJoin(gameDef, actor));
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  if (party ?? heroes.length === 0) return party;
  // Where players own some characters, the rest are the GM's, and may be the villains.
  return createParty(gameDef, played.length > 0 ? played : heroes);
}

async function beginAftermath(combat: Combat.Implementation): Promise<void> {
  const gameDef = gameOfEncounter(combat);
  const fighters = [...fightingCombatants(combat)];
  const party =
    gameDef &&
    (await partyAmong(
      gameDef,
      fighters.map(([actor]) => actor),
    ));
  if (!party) return;
  // The last fight's steps may have been left anywhere.
  await gameDef.party?.recovery?.reset(party);

  const foes = fighters
    .map(([actor, row]) => creatureOf(actor, row))
    .filter(({ side }) => side === "opposition");
  const uuids = foes.map(({ uuid }) => uuid);
  do await runPartyStep("openLoot", { party: party.uuid, targets: uuids.splice(0, LIMITS.targets) });
  while (uuids.length > 0);
  await showAftermath(party);
}

/** The end of a fight opens the aftermath for everyone in the party, and so does a reload in the middle of one. */
export function showAftermathsOnChanges(): void {
  for (const party of GAMES.flatMap(partiesOf)) void withErrorNotice(() => followAftermath(party));
  Hooks.on("updateActor", (actor) => {
    if (isParty(actor)) void withErrorNotice(() => followAftermath(actor));
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id && combat.round > 0) void withErrorNotice(() => beginAftermath(combat));
  });
}
