// This client's referee, and what Foundry must tell it.

import type { Intent } from "../../engine/core/intents";
import { CLOCK_UUID } from "../../engine/core/time";
import { unsettledCards } from "../../engine/referee/arrivals";
import { rulesetsBehind } from "../../engine/referee/following";
import { unfinishedCards, waitingCards } from "../../engine/referee/history";
import { Referee } from "../../engine/referee/referee";
import { cardList } from "../cards/cards";
import { stampIn } from "../world/store";
import { uuidOfSetting } from "../world/time-store";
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

function onSettingWritten({ key }: { key: string }, options: object, userId: string): void {
  const uuid = uuidOfSetting(key);
  if (uuid) onWritten({ uuid }, options, userId);
}

async function followClock(): Promise<void> {
  if (rulesetsBehind(host).length > 0 && (await isWritingTab())) await referee?.reportTime();
}

function listenToTime(): void {
  Hooks.on("createSetting", onSettingWritten);
  Hooks.on("updateSetting", (setting, _changes, options, userId) =>
    onSettingWritten(setting, options, userId),
  );
  // Core leaves out the last two when the time moves as a part of another document's update.
  Hooks.on("updateWorldTime", (_time: number, _delta: number, options?: object, userId?: string) => {
    onWritten({ uuid: CLOCK_UUID }, options ?? {}, userId ?? "");
    void followClock();
  });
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
  listenToTime();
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
