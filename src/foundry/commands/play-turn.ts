import type { Proposal } from "../../engine/ai/proposals";
import { isWorthTaking } from "../../engine/ai/reacting";
import { GM_SEAT } from "../../engine/core/snapshot";
import { appliedCards, trustedCards } from "../../engine/referee/history";
import { isReaction, seatOfOffer, standingOffers } from "../../engine/referee/offers";
import { chosenPrivacy } from "../base/compat";
import { gameOfEncounter } from "../base/games";
import { cardList } from "../cards/cards";
import { users } from "../gm/authority";
import { creaturesToAct } from "../world/acting";
import { actorAt, requireActor } from "../world/lookup";
import { seatOf } from "../world/seats";
import { selectedActors } from "../world/selection";
import { worldStore } from "../world/store";
import { submit, submitIntent } from "./submit";
import { about } from "./undo";

/** The GM's creature whose turn it is. Where the GM has several to pick from, the selected one comes first. */
export function creatureToPlay(combat: Combat.Implementation): string | undefined {
  const own = creaturesToAct(combat).filter(
    (uuid) => actorAt(uuid) && seatOf(requireActor(uuid)) === GM_SEAT,
  );
  return selectedActors().find((uuid) => own.includes(uuid)) ?? own[0];
}

/** True while a question is open, or a creature is in the middle of playing its turn. */
export function isTableBusy({ uuid, marker }: Combat.Implementation): boolean {
  return trustedCards(cardList).some(({ record: { question, played, status }, unfinished }) => {
    const isPlaying = status === "applied" && played?.encounter === uuid && played.turn === marker.turn;
    return question !== null || unfinished !== null || isPlaying;
  });
}

/** The referee plays the rest of the turn, and ends it. False if it was refused. */
export async function playTurn(
  combat: Combat.Implementation,
  uuid: string,
  { intents }: Proposal,
): Promise<boolean> {
  if (!combat.marker.active) await combat.changeTurn("pick", uuid);
  if (combat.marker.active !== uuid) return false;
  const request = {
    type: "play",
    encounter: combat.uuid,
    turn: combat.marker.turn,
    intents,
    privacy: chosenPrivacy(),
  } as const;
  return (await submit(request)) !== undefined;
}

/** Takes a reaction that one of the GM's creatures is offered, or else passes on it. False if none is open. */
export async function playReaction(combat: Combat.Implementation): Promise<boolean> {
  const tactics = gameOfEncounter(combat)?.rules.tactics;
  for (const card of appliedCards(cardList)) {
    const { intent, moment, passed, results, offers } = card.record;
    if (
      !tactics ||
      moment?.encounter !== combat.uuid ||
      moment.turn !== combat.marker.turn ||
      passed?.includes(GM_SEAT)
    )
      continue;
    const open = standingOffers(cardList, worldStore, card).filter(
      (offer) => isReaction(offer, intent) && seatOfOffer(users, offer) === GM_SEAT,
    );
    if (open.length === 0) continue;

    const offer = open.find((one) => isWorthTaking(tactics, one, intent, results?.[0]?.isHit));
    if (offer && "intent" in offer) await submitIntent(offer.intent);
    else if (offer) await submit({ type: "spend", ...about(card), offer: offers.indexOf(offer) });
    return (await submit({ type: "pass", card: card.id })) !== undefined;
  }
  return false;
}
