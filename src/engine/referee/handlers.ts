import { dequal } from "dequal/lite";
import { actorOf, type Intent } from "../core/intents";
import { Refusal } from "../core/refusal";
import { isOptionOf } from "../core/script";
import { phrase } from "../core/text";
import { corrected } from "./correction";
import { editValues } from "./edits";
import { executeAction } from "./execute-action";
import { executeOrHold, isHeldTurn } from "./held-turns";
import { cardOfRequest, isCurrent, requireCard, waitingCards } from "./history";
import type { ActionLog, Users } from "./host";
import { authorize, requireGm, requireOwner } from "./permissions";
import { beginPlayedTurn } from "./played-turns";
import { answerCard } from "./questions";
import {
  actionOf,
  newAction,
  targetsOfCard,
  withRequest,
  type Action,
  type ActionCard,
  type UserId,
} from "./record";
import { readRequest, type Request, type RequestOf } from "./requests";
import { resolveAction } from "./resolve-action";
import { undo } from "./undo";
import type { Writer } from "./writer";

/** A request's id, and the user whom the channel says sent it. */
export interface Origin {
  id: string;
  sender: UserId;
}

/** A second try at an action that is waiting would roll its dice afresh. */
function requireNoneWaiting(log: ActionLog, intent: Intent): void {
  const isRival = (waiting: Intent): boolean => {
    if (waiting.kind === "turn")
      return intent.kind === "turn" && intent.step !== "end" && intent.encounter === waiting.encounter;
    const areActions = [waiting, intent].every(({ kind }) => kind === "use" || kind === "maneuver");
    return areActions && actorOf(intent) === actorOf(waiting);
  };
  const rival = waitingCards(log).find(({ record }) => isRival(record.intent));
  if (rival)
    throw new Refusal(phrase(isHeldTurn(rival.record) ? "Refusal.TurnHeld" : "Refusal.QuestionOpen"));
}

async function act(writer: Writer, { id, sender }: Origin, request: RequestOf<"act">): Promise<void> {
  const { log, users } = writer.host;
  const { intent, privacy, isForced } = request;
  // Its card is there, and does not list it as carried out.
  if (log.has(id)) throw new Refusal(phrase("Refusal.WriteFailed"));
  if (isForced) requireGm(users, sender);
  await authorize(users, sender, intent);
  requireNoneWaiting(log, intent);
  await executeOrHold(writer, id, withRequest({ ...newAction(sender, intent, privacy), isForced }, id));
}

/** A check that a player rolled for themselves. Only its dice are taken on trust; the rest is worked out again. */
async function adopt(users: Users, { author, record }: ActionCard): Promise<Action> {
  const request = readRequest({
    type: "act",
    intent: record.intent,
    privacy: record.privacy,
    isForced: false,
  });
  if (request.type !== "act" || request.intent.kind !== "check" || !author || users.isGm(author))
    throw new Refusal(phrase("Refusal.Malformed"));
  await authorize(users, author, request.intent);

  const isDie = (face: number, faces: number): boolean =>
    Number.isInteger(face) && face >= 1 && face <= faces;
  const dice = record.script.dice.filter(({ results, faces }) => results.every((face) => isDie(face, faces)));
  return { ...newAction(author, request.intent, request.privacy), script: { dice, answers: [] } };
}

async function spend(writer: Writer, { id, sender }: Origin, request: RequestOf<"spend">): Promise<void> {
  const { host } = writer;
  const card = requireCard(host.log, request);
  const action = card.isTrusted ? actionOf(card) : await adopt(host.users, card);
  const { offers } = card.isTrusted ? card.record : (await resolveAction(host, action)).outcome;
  const offer = offers[request.offer];
  if (!offer || !("spend" in offer) || !dequal(offer, card.record.offers[request.offer]))
    throw new Refusal(phrase("Refusal.StaleCard"));
  if (!isCurrent(host.store, card.record)) throw new Refusal(phrase("Refusal.TurnHasPassed"));

  requireOwner(host.users, sender, offer.who);
  await executeAction(
    writer,
    card.id,
    withRequest({ ...action, spends: [...action.spends, offer.spend] }, id),
  );
}

async function answer(writer: Writer, { id, sender }: Origin, request: RequestOf<"answer">): Promise<void> {
  const { log, users } = writer.host;
  const card = requireCard(log, request);
  const { question } = card.record;
  if (!card.isTrusted || !question) throw new Refusal(phrase("Refusal.StaleCard"));
  if (!users.isGm(sender) && users.seatOf(sender) !== question.seat)
    throw new Refusal(phrase("Refusal.NotYourQuestion"));
  if (!isOptionOf(question, request.option)) throw new Refusal(phrase("Refusal.Malformed"));
  await answerCard(writer, card, withRequest(actionOf(card), id), request.option);
}

/** The card keeps its revision, since its outcome is the same and others may be about to spend on it. */
async function pass(writer: Writer, { id, sender }: Origin, request: RequestOf<"pass">): Promise<void> {
  const card = writer.host.log.get(request.card);
  if (!card?.isTrusted) throw new Refusal(phrase("Refusal.MissingCard"));
  const passed = [...new Set([...(card.record.passed ?? []), writer.host.users.seatOf(sender)])];
  await writer.writeCard(card.id, { record: withRequest({ ...card.record, passed }, id), unfinished: null });
}

async function correct(writer: Writer, { id, sender }: Origin, request: RequestOf<"correct">): Promise<void> {
  const { log, users } = writer.host;
  const { intent } = request;
  requireGm(users, sender);
  const card = requireCard(log, request);
  const action = card.isTrusted ? actionOf(card) : await adopt(users, card);
  if (intent.kind !== action.intent.kind || actorOf(intent) !== actorOf(action.intent))
    throw new Refusal(phrase("Refusal.Malformed"));

  const isForced = request.isForced || action.isForced;
  const replayed = corrected(
    { ...action, isForced },
    card.isTrusted ? targetsOfCard(card.record) : [],
    intent,
  );
  await executeAction(writer, card.id, withRequest(replayed, id));
}

/** Carries out one request, whose shape has been checked, unless any GM has done so already. */
export async function handleRequest(writer: Writer, origin: Origin, request: Request): Promise<void> {
  const { log, users } = writer.host;
  if (cardOfRequest(log, origin.id)) return;
  switch (request.type) {
    case "act":
      return act(writer, origin, request);
    case "spend":
      return spend(writer, origin, request);
    case "answer":
      return answer(writer, origin, request);
    case "play":
      requireGm(users, origin.sender);
      return beginPlayedTurn(writer, origin.id, origin.sender, request);
    case "pass":
      return pass(writer, origin, request);
    case "correct":
      return correct(writer, origin, request);
    case "undo":
      requireGm(users, origin.sender);
      return undo(writer, origin.id, requireCard(log, request), request.along);
    case "edit":
      requireOwner(users, origin.sender, request.uuid);
      return editValues(writer, request.uuid, request.values);
  }
}
