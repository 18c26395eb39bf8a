// This client's referee, and what Foundry must tell it.

import type { Intent } from "../../engine/core/intents";
import { unsettledCards } from "../../engine/referee/arrivals";
import { unfinishedCards, waitingCards } from "../../engine/referee/history";
import { Referee } from "../../engine/referee/referee";
import { cardList } from "../cards/cards";
import { stampIn } from "../world/store";
import { host } from "./host";
import { migrateWorld } from "./migrations";
import { isOldestActiveTab, isWritingTab, lookForOtherTabs, noteWriteFrom } from "./tabs";

const WATCHED = ["Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Region", "ChatMessage"] as const;
/** How often a GM's newer tab asks whether the older one is still there to finish what is open. */
const STANDBY_MS = 5_000;

let referee: Referee | undefined;

/** Undefined on a player's client. */
export function ownReferee(): Referee | undefined {
  return referee;
}

async function recover(): Promise<void> {
  if (game.user.isActiveGM) {
    // Another tab of this GM's may be in the middle of that very card.
    if (unfinishedCards(cardList).length + unsettledCards(cardList).length > 0) await lookForOtherTabs();
    if (await isWritingTab()) await migrateWorld();
  }
  await referee?.recover();
}

function onWritten({ uuid }: { uuid: string }, options: object, userId: string): void {
  // Any user can add options to a write, so only a GM's stamp is believed.
  const stamp = game.users.get(userId)?.isGM ? stampIn(options) : undefined;
  if (!stamp) return referee?.noteOutsideWrite(uuid);
  noteWriteFrom(stamp.writer, userId);
  referee?.noteWrite(stamp);
}

export function startReferee(): void {
  if (!game.user.isGM) return;
  referee = new Referee(host);
  void lookForOtherTabs();
  for (const kind of WATCHED) {
    Hooks.on(`create${kind}`, onWritten);
    Hooks.on(
      `update${kind}`,
      (document: { uuid: string }, _changes: object, options: object, userId: string) =>
        onWritten(document, options, userId),
    );
    Hooks.on(`delete${kind}`, onWritten);
  }
  Hooks.on("userConnected", () => void recover());
  setInterval(() => {
    const isOnStandby = game.user.isActiveGM && !isOldestActiveTab();
    if (isOnStandby && waitingCards(cardList).length + unfinishedCards(cardList).length > 0) void recover();
  }, STANDBY_MS);
  void recover();
}

/** Has the rules follow something that this client has seen happen. */
export async function report(id: string, intent: Intent): Promise<void> {
  if (await isWritingTab()) await referee?.report(id, game.user.id ?? "", intent);
}
