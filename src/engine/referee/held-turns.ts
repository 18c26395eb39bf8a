// A turn does not end over an open question or reaction. Its card waits, with a question of its own for the GM.
import { valueAt } from "../core/changes/paths";
import type { IntentOf } from "../core/intents";
import { GM_SEAT } from "../core/snapshot";
import { phrase } from "../core/text";
import { ActionContext } from "../rules/action-context";
import type { Offer } from "../rules/report";
import { resolve } from "../rules/resolve";
import { commit } from "./commit";
import { executeAction } from "./execute-action";
import { nextOrder, trustedCards, waitingCards } from "./history";
import type { CardList, Host } from "./host";
import { isReaction, seatOfOffer, standingOffers } from "./offers";
import type { Action, ActionCard, CardRecord } from "./record";
import type { Writer } from "./writer";

const HOLD = "hold";
const GO_ON = "goOn";

type TurnIntent = IntentOf<"turn">;

export function isHeldTurn({ question }: CardRecord): boolean {
  return question?.id === HOLD;
}

export function openQuestionsIn(log: CardList, { encounter }: { encounter: string }): ActionCard[] {
  return waitingCards(log).filter(({ record }) => record.asOf?.encounter?.uuid === encounter);
}

/** A wait for a hidden creature's reaction would tell the players that it is there. */
function reactingSeats(host: Host, card: ActionCard): string[] {
  const { intent, cast, passed = [] } = card.record;
  const isHidden = ({ who }: Offer): boolean => cast.some(({ uuid, isHidden }) => uuid === who && isHidden);
  return standingOffers(host.log, host.store, card)
    .filter((offer) => isReaction(offer, intent) && !isHidden(offer))
    .map((offer) => seatOfOffer(host.users, offer))
    .filter((seat) => !passed.includes(seat));
}

function endsTurn({ store }: Host, { encounter, step, actor }: TurnIntent): boolean {
  if (step === "tick") return actor === valueAt(store.read(encounter) ?? {}, "system.active");
  return step === "next" || step === "pick" || step === "round";
}

/** The turn that an action would end, or that it is a played step of. */
export function turnAtStake(
  host: Host,
  { intent, played }: Action,
): { encounter: string; turn: number } | undefined {
  return played ?? (intent.kind === "turn" && endsTurn(host, intent) ? intent : undefined);
}

/**
 * Whom a turn change or a played step must wait for. Whoever sends it has passed on their own reactions. Someone
 * who is away counts only if they were `awaited` before they left.
 */
export function awaitedSeats(host: Host, action: Action, awaited: readonly string[] = []): string[] {
  const { sender } = action;
  const stake = turnAtStake(host, action);
  if (!stake) return [];
  const asked = openQuestionsIn(host.log, stake).flatMap(({ record }) => record.question?.seat ?? []);
  const reacting = trustedCards(host.log)
    .filter(({ record: { moment } }) => moment?.encounter === stake.encounter && moment.turn === stake.turn)
    .flatMap((card) => reactingSeats(host, card))
    .filter(
      (seat) => seat !== host.users.seatOf(sender) && (host.users.isPresent(seat) || awaited.includes(seat)),
    );
  return [...new Set([...asked, ...reacting])];
}

async function holdTurn(writer: Writer, id: string, action: Action, seats: readonly string[]): Promise<void> {
  const { host } = writer;
  const { rules, snapshot } = await host.snapshot(action.intent, []);
  const names =
    snapshot.encounter?.seats.filter((seat) => seats.includes(seat.id)).map(({ label }) => label) ?? [];
  // The rules run as far as their first roll, so that what they would refuse is refused now.
  resolve(rules, new ActionContext(snapshot, action), action.intent).next();

  const seconds = host.settings().answerSeconds;
  const record: CardRecord = {
    ...action,
    ruleset: rules.id,
    status: "waiting",
    title: phrase("Hold.Title"),
    lines: [],
    offers: [],
    changes: [],
    automaticAnswers: [],
    cast: [],
    moment: null,
    awaited: [...seats],
    question: {
      kind: "question",
      id: HOLD,
      seat: GM_SEAT,
      prompt: phrase("Hold.Prompt", { seats: names }),
      options: [{ id: GO_ON, label: phrase("Hold.GoOn") }],
      fallback: GO_ON,
      seconds,
      deadline: host.now() + seconds * 1000,
    },
    revision: 1,
    order: nextOrder(host.log),
  };
  await commit(writer, { id, record, plan: [] });
}

export function executeOrHold(writer: Writer, id: string, action: Action): Promise<void> {
  const awaited = awaitedSeats(writer.host, action);
  return awaited.length > 0 ? holdTurn(writer, id, action, awaited) : executeAction(writer, id, action);
}
