// Where the values of world time are kept: the clock is Foundry's, and the others are settings of Trivium's.
import type { SetValue } from "../../engine/core/changes/change";
import { copyOf } from "../../engine/core/changes/paths";
import { CLOCK_UUID, DOWNTIME_UUID, followedUuid, type Share, type WorldTime } from "../../engine/core/time";
import { GAMES, type GameModule } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { placedTokensOf } from "./tokens";

/** The types know only of settings whose keys are fixed, and there is one of these for each game. */
interface TimeSettings {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown, options: object): Promise<unknown>;
}

function settings(): TimeSettings {
  return game.settings as unknown as TimeSettings;
}

function keyOf(uuid: string): string {
  return uuid.replace("Time.", "time-");
}

export function followedUuids(): string[] {
  return GAMES.map(({ id }) => followedUuid(id));
}

/** The value that a setting holds, by the setting's full key. Undefined for any other setting. */
export function uuidOfSetting(key: string): string | undefined {
  return [DOWNTIME_UUID, ...followedUuids()].find((uuid) => key === `${SYSTEM_ID}.${keyOf(uuid)}`);
}

export function registerTimeSettings(): void {
  const unlisted = { scope: "world", config: false };
  settings().register(SYSTEM_ID, keyOf(DOWNTIME_UUID), { ...unlisted, type: Array, default: [] });
  for (const uuid of followedUuids())
    settings().register(SYSTEM_ID, keyOf(uuid), { ...unlisted, type: Number, default: 0 });
}

function readSeconds(uuid: string): WorldTime["clock"] {
  const seconds = uuid === CLOCK_UUID ? game.time.worldTime : Number(settings().get(SYSTEM_ID, keyOf(uuid)));
  return { uuid, seconds };
}

function readDowntime(): WorldTime["downtime"] {
  return { uuid: DOWNTIME_UUID, shares: copyOf(settings().get(SYSTEM_ID, keyOf(DOWNTIME_UUID)) as Share[]) };
}

export function readTime(uuid: string): object | undefined {
  if (uuid === DOWNTIME_UUID) return readDowntime();
  return uuid === CLOCK_UUID || followedUuids().includes(uuid) ? readSeconds(uuid) : undefined;
}

export async function writeTime(
  { uuid, after }: Pick<SetValue, "uuid" | "after">,
  options: object,
): Promise<void> {
  if (uuid === CLOCK_UUID) await game.time.advance(Number(after) - game.time.worldTime, options);
  else await settings().set(SYSTEM_ID, keyOf(uuid), after, options);
}

export function timeFor({ id }: GameModule, combat: Combat.Implementation | undefined): WorldTime {
  const otherFights = game.combats.filter((other) => other !== combat && other.round > 0);
  return {
    clock: readSeconds(CLOCK_UUID),
    followed: readSeconds(followedUuid(id)),
    downtime: readDowntime(),
    roundSeconds: CONFIG.time.roundTime > 0 ? CONFIG.time.roundTime : undefined,
    fightingElsewhere: otherFights.flatMap(({ combatants }) =>
      combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []),
    ),
  };
}

/** Its tokens are copies that inherit from it, so what time did to it would be done to them twice. */
function isOriginal(actor: Actor.Implementation): boolean {
  return !actor.prototypeToken.actorLink && placedTokensOf(actor).some(({ actorLink }) => !actorLink);
}

/** The world's actors, and the unlinked tokens of each scene that is in play: the active one, and any with a hero on it. */
export function everyoneInPlay(): Actor.Implementation[] {
  const scenes = game.scenes.filter(
    ({ active, tokens }) =>
      active || tokens.contents.some((token) => token.actorLink && token.actor?.hasPlayerOwner),
  );
  return [
    ...game.actors.filter((actor) => !isOriginal(actor)),
    ...scenes.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? [])),
  ];
}
