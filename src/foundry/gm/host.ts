import { Refusal } from "../../engine/core/refusal";
import { splitUuid } from "../../engine/core/snapshot";
import type { Clock, Host } from "../../engine/referee/host";
import { gameOf, GAMES } from "../base/games";
import { requireLoaded } from "../base/lazy-loading";
import { automation } from "../base/settings";
import { SYSTEM_ID } from "../base/system";
import { cardList, cardOf } from "../cards/cards";
import { allowsOutcome } from "../cards/hooks";
import { writeCard } from "../cards/post";
import { recallArrivals } from "../world/arrivals";
import { isUpToDate } from "../world/data-version";
import { identify } from "../world/identity";
import { locate } from "../world/location";
import { actorAt, requireCombat } from "../world/lookup";
import { warn } from "../world/notices";
import { snapshotAround } from "../world/snapshot";
import { snapshotFor } from "../world/snapshot-for";
import { worldStore } from "../world/store";
import { users } from "./authority";
import { describeEdit } from "./describe-edit";
import { isOldestActiveTab, TAB_ID } from "./tabs";

const holdListeners = new Set<(isHeld: boolean) => void>();

export function onQueueHeld(listener: (isHeld: boolean) => void): void {
  holdListeners.add(listener);
}

export const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Foundry, as the referee sees it. */
export const host: Host = {
  ...clock,
  id: TAB_ID,
  isActive: () => isOldestActiveTab() && isUpToDate(),
  user: () => game.user.id ?? "",
  rulesets: () => GAMES.map(({ id }) => id),
  store: worldStore,
  log: {
    ...cardList,
    get: (id) => cardOf(game.messages.get(id)),
    has: (id) => game.messages.has(id),
    write: writeCard,
  },
  users,
  settings: () => ({
    automation: automation(),
    answerSeconds: game.settings.get(SYSTEM_ID, "answerSeconds"),
    defendsAtOnce: game.settings.get(SYSTEM_ID, "defendsAtOnce"),
    passesSpentTurns: game.settings.get(SYSTEM_ID, "passesSpentTurns"),
  }),

  async snapshot(intent, rewind) {
    const { gameDef, snapshot } = await snapshotFor(intent, rewind);
    return { rules: gameDef.rules, snapshot };
  },

  async nextIntents(encounter, intended) {
    const { plannerFor } = await requireLoaded(import("../world/planning"));
    const combat = requireCombat(encounter);
    return plannerFor(combat, combat.marker.active)?.nextIntents(intended) ?? [];
  },
  snapshotAround(uuid) {
    const actor = actorAt(uuid) ?? actorAt(splitUuid(uuid).parent);
    const gameDef = actor && gameOf(actor);
    return (
      gameDef && {
        rules: gameDef.rules,
        snapshot: snapshotAround(actor, locate([actor])),
        creature: actor.uuid,
      }
    );
  },

  async roll({ count, faces }) {
    const roll = await new foundry.dice.Roll(`${count}d${faces}`).evaluate({ allowInteractive: false });
    const results = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    return { results, stored: JSON.stringify(roll) };
  },

  identify,
  describeEdit,
  allows: allowsOutcome,
  async placeArrival(card, arrival, tokens) {
    const { placeArrival } = await requireLoaded(import("../world/place-arrival"));
    await placeArrival(card, arrival, tokens);
  },
  recallArrivals,
  onHold: (isHeld) => holdListeners.forEach((listener) => listener(isHeld)),

  onError(error) {
    if (error instanceof Refusal) warn(error.reason);
    else console.error(error);
  },
};
