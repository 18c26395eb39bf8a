// What the users ask for. Each request comes with the users who have the right to it, worked out apart from the referee.

import { klona } from "klona";
import { Planner } from "../../src/engine/ai/proposals";
import { actorOf, targetsOf } from "../../src/engine/core/intents";
import { Refusal } from "../../src/engine/core/refusal";
import { activeCreature } from "../../src/engine/core/snapshot";
import { cardsUndoneWith } from "../../src/engine/referee/history";
import { aimAt } from "../support/map";
import { GMS } from "../support/memory/server";
import { timeIntent } from "./calendar";
import { FIELD, PLAYERS } from "./games";

const aboutCard = ({ id, record }) => ({ card: id, revision: record.revision });

function ownersOf({ world }, uuids) {
  const owners = PLAYERS.filter((user) => uuids.every((uuid) => world.creatureOf(uuid)?.seat === user));
  return [...GMS, ...owners];
}

function entitledTo(server, intent, isForced) {
  const actor = actorOf(intent);
  const isGmStep = intent.kind === "turn" && !["next", "pick"].includes(intent.step);
  if (isForced || isGmStep) return GMS;
  if (["harm", "drop"].includes(intent.kind)) return ownersOf(server, targetsOf(intent));
  return actor ? ownersOf(server, [actor]) : GMS;
}

function acting(server, intent, isForced) {
  const request = { type: "act", intent, privacy: "public", isForced };
  return { request, entitled: entitledTo(server, intent, isForced) };
}

function recentCard({ server, random }, isWanted) {
  return random.of([...server.cards.values()].slice(-6).filter(({ record }) => isWanted(record)));
}

function act({ server, random, game }) {
  const { intent, terms } = game.nextIntent();
  if (intent.kind === "drop" && !server.world.read(intent.item)) {
    intent.item = `Item.${server.newId()}`;
    server.library.set(intent.item, { ...terms.dropped, uuid: intent.item });
  }
  if (intent.kind === "use" && random.oneIn(8))
    Object.assign(intent, { targets: [], aim: aimAt([random.between(0, FIELD), random.between(0, FIELD)]) });
  return acting(server, intent, terms.isForced);
}

/** A fight is nearly always under way, so it mostly takes a GM who goes ahead. */
function passTime(episode) {
  return acting(episode.server, timeIntent(episode), !episode.random.oneIn(4));
}

function takeOffer(episode) {
  const { server, random } = episode;
  const card = recentCard(episode, ({ offers }) => offers.length > 0);
  if (!card) return undefined;
  const offer = random.between(0, card.record.offers.length - 1);
  const { intent, who } = card.record.offers[offer];
  if (intent) return acting(server, structuredClone(intent), false);
  return { request: { type: "spend", ...aboutCard(card), offer }, entitled: ownersOf(server, [who]) };
}

function answer(episode) {
  const card = recentCard(episode, ({ question }) => question);
  if (!card) return undefined;
  const { options, seat } = card.record.question;
  const request = { type: "answer", ...aboutCard(card), option: episode.random.of(options).id };
  return { request, entitled: [...GMS, ...PLAYERS.filter((user) => user === seat)] };
}

function play({ server, random }) {
  const { uuid, system } = server.world.snapshot.encounter;
  const intents =
    system.active &&
    random.oneIn(4) &&
    activeCreature(server.world.snapshot) &&
    new Planner(server.rules, klona({ ...server.world.snapshot, idSeed: "" }), system.active).nextIntents();
  return intents
    ? {
        request: { type: "play", encounter: uuid, turn: system.turn, intents, privacy: "public" },
        entitled: GMS,
      }
    : undefined;
}

function pass(episode) {
  const card = recentCard(episode, ({ offers }) => offers.length > 0);
  return card && { request: { type: "pass", card: card.id }, entitled: [...GMS, ...PLAYERS] };
}

function correct(episode) {
  const { server, random } = episode;
  const card = recentCard(episode, ({ intent }) => "targets" in intent);
  if (!card) return undefined;
  const intent = { ...card.record.intent, targets: [random.of(server.world.snapshot.creatures).uuid] };
  return {
    request: { type: "correct", ...aboutCard(card), intent, isForced: random.oneIn(2) },
    entitled: GMS,
  };
}

export function undoing({ cards }, card) {
  const along = cardsUndoneWith({ all: () => [...cards.values()] }, card).map(({ id }) => id);
  return { type: "undo", ...aboutCard(card), along };
}

function undo(episode) {
  const card = recentCard(episode, ({ status }) => status === "applied");
  return card && { request: undoing(episode.server, card), entitled: GMS };
}

function edit({ server, random, hasEdits }) {
  const { uuid, system } = random.of(server.world.snapshot.creatures.filter(({ items }) => items.length > 0));
  const request = {
    type: "edit",
    uuid,
    values: { "system.hp.value": random.between(1, system.hp.max || 1) },
  };
  return hasEdits ? { request, entitled: ownersOf(server, [uuid]) } : undefined;
}

function garbled({ server }) {
  const intent = { kind: "use", actor: "Actor.nobody", item: "Item.nothing", targets: [] };
  return { ...acting(server, intent, false), entitled: [] };
}

const KINDS = [
  ...Array(10).fill(act),
  takeOffer,
  takeOffer,
  takeOffer,
  pass,
  passTime,
  play,
  correct,
  undo,
  edit,
];

/** Undefined when there is nothing of the kind drawn to ask for, or the dialog would already refuse it. */
export function drawRequest(episode) {
  const { random } = episode;
  try {
    if (random.oneIn(100)) return garbled(episode);
    return (random.oneIn(2) && answer(episode)) || random.of(KINDS)(episode);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
