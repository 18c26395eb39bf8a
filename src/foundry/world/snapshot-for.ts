import type { Change } from "../../engine/core/changes/change";
import { valueAt } from "../../engine/core/changes/paths";
import { creaturesNamedBy, tokensNamedBy, type Intent } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { splitUuid, type Snapshot } from "../../engine/core/snapshot";
import { nameOf, phrase } from "../../engine/core/text";
import { isTimeStep, passesTime } from "../../engine/rules/time/procedures";
import { effectModuleOfItem } from "../base/effect-modules";
import { gameOf, gameWithId, requireGameOf, type GameModule } from "../base/games";
import { worldGame } from "../base/settings";
import { locate, sceneNamedBy, type ActionLocation } from "./location";
import { actorAt, requireActor, requireCombat, requireItem, tokensAt } from "./lookup";
import { everyoneAt, mapsAt, scenesAt, zoneMakersAt } from "./map/snapshot";
import { actorsInParty, foesOfParty, isParty, requireParty } from "./parties";
import { quickRowAt } from "./quick-rows";
import { entryOf, partyEntry, snapshotOf } from "./snapshot";
import { everyoneInPlay, timeFor } from "./time-store";
import { fightOn } from "./tokens";

/** The actors that changes belong to, which need not be those that a corrected intent names. */
function actorsTouchedBy(changes: readonly Change[]): Actor.Implementation[] {
  return changes.flatMap(({ uuid }) => actorAt(uuid) ?? actorAt(splitUuid(uuid).parent) ?? []);
}

/** The encounter that an intent names, itself or by one of its quick rows. */
function combatNamedBy(intent: Intent): Combat.Implementation | null | undefined {
  if (intent.kind === "turn") return requireCombat(intent.encounter);
  if (intent.kind === "leave") return game.combats.find(({ uuid }) => uuid === intent.encounter);
  return creaturesNamedBy(intent).flatMap((uuid) => quickRowAt(uuid) ?? [])[0]?.parent;
}

function locationOf(intent: Intent, actors: readonly Actor.Implementation[]): ActionLocation {
  const named = tokensAt(tokensNamedBy(intent));
  const combat = combatNamedBy(intent);
  const aimedAt =
    intent.kind === "use" ? game.scenes.find(({ uuid }) => uuid === intent.aim?.scene) : undefined;
  const scene = aimedAt ?? (intent.kind === "turn" ? undefined : sceneNamedBy(actors, named));
  const location = locate(actors, { named, scene, combat });

  // What a bystander is given beside a fight is given in that fight.
  const isBeside = !location.combat && intent.kind !== "procedure" && intent.kind !== "move";
  const nearby = isBeside && location.scene ? fightOn(location.scene) : undefined;
  return nearby ? locate(actors, { named, scene: location.scene, combat: nearby }) : location;
}

/** Those who bear an effect from the encounter, whether or not they have a row in it. */
function bearersFrom(location: ActionLocation): Actor.Implementation[] {
  const placed = scenesAt(location).flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actor }) => actor ?? []),
  );
  const isFromFight = (effect: object): boolean =>
    valueAt(effect, "system.encounter") === location.combat?.uuid;
  return [...game.actors, ...placed].filter(({ effects }) => effects.contents.some(isFromFight));
}

/** Those whom an intent does not name, and may still affect. */
function bystandersTo(intent: Intent, location: ActionLocation): Actor.Implementation[] {
  const isArea = intent.kind === "use" && (intent.targets.length === 0 || intent.aim !== undefined);
  return [
    ...zoneMakersAt(location),
    ...(isArea ? everyoneAt(location) : []),
    ...(intent.kind === "turn" ? bearersFrom(location) : []),
  ];
}

/** The party that a procedure names, or whose stash a dropped item is in. */
function partyNamedBy(
  intent: Intent,
  dropped?: Item.Implementation,
): ReturnType<typeof requireParty> | undefined {
  if (intent.kind === "procedure" && intent.party) return requireParty(intent.party);
  return dropped?.actor && !dropped.pack && isParty(dropped.actor)
    ? requireParty(dropped.actor.uuid)
    : undefined;
}

/** The game of an intent that names no creature and no party. Only a turn change or the passing of time may. */
function gameOfNobody(intent: Intent, combat: Combat.Implementation | undefined): GameModule {
  if (combat) return gameWithId(combat.marker.ruleset);
  if (intent.kind !== "procedure" || !isTimeStep(intent.id)) throw new Refusal(phrase("Refusal.NoTokens"));
  const ruleset = intent.choices?.ruleset;
  return typeof ruleset === "string" ? gameWithId(ruleset) : worldGame();
}

/** All that an intent needs, under the one game that everything it names must share. */
export async function snapshotFor(
  intent: Intent,
  rewind: readonly Change[] = [],
): Promise<{ gameDef: GameModule; snapshot: Snapshot }> {
  const dropped = intent.kind === "drop" ? await requireItem(intent.item) : undefined;
  const actors = creaturesNamedBy(intent)
    .filter((uuid) => !quickRowAt(uuid) && (intent.kind !== "leave" || actorAt(uuid)))
    .map(requireActor);
  const named = partyNamedBy(intent, dropped);
  const members = named ? actorsInParty(named.party) : [];
  const location = locationOf(intent, [...actors, ...members]);
  const { combat } = location;
  const subject = dropped && !effectModuleOfItem(dropped) ? dropped : actors[0];
  const gameDef = named?.gameDef ?? (subject ? requireGameOf(subject) : gameOfNobody(intent, combat));
  const otherGamesActor = actors.find((actor) => gameOf(actor) !== gameDef);
  if (otherGamesActor)
    throw new Refusal(phrase("Refusal.OtherGame", { who: nameOf(otherGamesActor), game: gameDef.name }));
  if (dropped?.actor && !dropped.pack && gameOf(dropped.actor) === gameDef) actors.push(dropped.actor);

  const foes = named ? foesOfParty(named.party) : [];
  const everyone = [
    ...actors,
    ...members,
    ...foes,
    ...actorsTouchedBy(rewind),
    ...bystandersTo(intent, location),
    ...(passesTime(gameDef.rules.time, intent) ? everyoneInPlay() : []),
  ];
  const snapshot = {
    ...snapshotOf(gameDef, everyone, location),
    ...mapsAt(gameDef, location),
    party: named ? partyEntry(named.party) : null,
    dropped: dropped ? entryOf(dropped) : null,
    time: timeFor(gameDef, combat),
  };
  return { gameDef, snapshot };
}
