// The turn of one of the GM's creatures passes by itself once an action has left it nothing to do.
import { valueAt } from "../core/changes/paths";
import { activeCreature, GM_SEAT } from "../core/snapshot";
import { outlastsTurn, type Offer } from "../rules/report";
import { executeOrHold } from "./held-turns";
import { appliedCards, isCurrent, trustedCards, waitingCards } from "./history";
import type { Host } from "./host";
import { seatOfOffer } from "./offers";
import { newAction, type ActionCard } from "./record";
import type { Writer } from "./writer";

/** Any GM would make the same id. Its card stays when it is undone, so a turn that is taken back stays so. */
function idOfPass({ id, record }: ActionCard): string {
  return `${id.slice(-10)}pass${record.revision.toString(36).padStart(2, "0")}`;
}

/** The latest card, if it is an action by the acting creature and the GM has nothing more to press on it. */
function lastActionOfGm({ log, store, users }: Host): ActionCard | undefined {
  const card = appliedCards(log).at(-1);
  const { intent, moment } = card?.record ?? {};
  if (!card || card.record.played || !moment || (intent?.kind !== "use" && intent?.kind !== "maneuver"))
    return undefined;
  const isActing = valueAt(store.read(moment.encounter) ?? {}, "system.active") === intent.actor;
  if (!isActing || !isCurrent(store, card.record) || users.seatOfCreature(intent.actor) !== GM_SEAT)
    return undefined;
  const isGms = (offer: Offer): boolean => !outlastsTurn(offer) && seatOfOffer(users, offer) === GM_SEAT;
  return card.record.offers.some(isGms) ? undefined : card;
}

/** A GM who is taking cards back must not have the turn moved on under them. */
function isUncoveredByUndo({ log }: Host, card: ActionCard): boolean {
  return trustedCards(log).some(
    ({ record }) => record.status === "undone" && record.order > card.record.order,
  );
}

export async function passSpentTurn(writer: Writer): Promise<void> {
  const { host } = writer;
  const card = host.settings().passesSpentTurns ? lastActionOfGm(host) : undefined;
  if (!card?.record.moment || host.log.has(idOfPass(card)) || isUncoveredByUndo(host, card)) return;
  if (waitingCards(host.log).some(({ record }) => record.intent.kind === "turn")) return;

  const { moment, sender } = card.record;
  const intent = { kind: "turn", ...moment, step: "next" } as const;
  const { rules, snapshot } = await host.snapshot(intent, []);
  const active = activeCreature(snapshot);
  if (active && rules.isTurnSpent(snapshot, active))
    await executeOrHold(writer, idOfPass(card), newAction(sender, intent, "public"));
}
