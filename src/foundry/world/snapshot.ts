import { copyOf } from "../../engine/core/changes/paths";
import type { Entry } from "../../engine/core/entry";
import {
  GM_SEAT,
  QUICK_ROW,
  type Combatant as Row,
  type Creature,
  type Effect,
  type Encounter,
  type Party,
  type Side,
  type Snapshot,
} from "../../engine/core/snapshot";
import { isSystemEffect } from "../base/effect-modules";
import { gameOf, requireGameOf, type GameModule } from "../base/games";
import { locate, locateInView, type ActionLocation } from "./location";
import { actorAt } from "./lookup";
import { actorsInParty, foesOfParty, isRunByGm, requireParty } from "./parties";
import { effectsOfRow, type Stored } from "./quick-rows";
import { allSeats, seatOf } from "./seats";

/** A document's stored data, which its schema has already validated into the shape that the rules expect. */
export function entryOf<Data extends Entry = Entry>(document: { uuid: string; toObject(): object }): Data {
  return { uuid: document.uuid, ...document.toObject() } as Data;
}

function sideOf(actor: Actor.Implementation, token?: TokenDocument.Implementation | null): Side {
  const { disposition } = token ?? actor.token ?? actor.prototypeToken;
  return actor.hasPlayerOwner || disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "opposition";
}

function rowOf(combatant: Combatant.Implementation): Row {
  const { uuid, defeated, initiative, parent } = combatant;
  const place = parent?.combatants.contents.indexOf(combatant) ?? 0;
  const row = { uuid, defeated, initiative: initiative ?? null, place, system: entryOf(combatant).system };
  return combatant.actor?.isToken && combatant.actorId ? { ...row, baseActor: combatant.actorId } : row;
}

/** The rows with no actor behind them, in a game that lets those take turns. */
function quickRowsOf(gameDef: GameModule, combat: Combat.Implementation | undefined): Creature[] {
  const { quickRow } = gameDef;
  if (!quickRow || !combat) return [];
  return combat.combatants
    .filter(({ actorId }) => !actorId)
    .map((row) => ({
      uuid: row.uuid,
      name: row._source.name ?? "",
      type: QUICK_ROW,
      system: quickRow(),
      items: [],
      effects: effectsOfRow(row).map(
        (effect) => copyOf({ ...effect, uuid: `${row.uuid}.ActiveEffect.${effect._id}` }) as Effect & Stored,
      ),
      side: "opposition",
      seat: GM_SEAT,
      combatant: rowOf(row),
    }));
}

export function creatureOf(
  actor: Actor.Implementation,
  combatant?: Combatant.Implementation,
  token = combatant?.token,
): Creature {
  const items = actor.items
    .filter((item) => gameOf(item) === gameOf(actor))
    .sort((one, other) => one.sort - other.sort);
  const effects = actor.effects.filter((effect) => isSystemEffect(effect) && !effect.disabled);
  return {
    uuid: actor.uuid,
    name: actor.name,
    type: actor.type,
    system: foundry.utils.deepClone(actor._source.system),
    items: items.map((item) => entryOf(item)),
    effects: effects.map((effect) => entryOf<Effect>(effect)),
    side: sideOf(actor, token),
    seat: seatOf(actor),
    combatant: combatant ? rowOf(combatant) : null,
  };
}

function encounterOf(combat: Combat.Implementation): Encounter {
  const system = foundry.utils.deepClone(combat._source.system) as Encounter["system"];
  const others = game.combats.filter((other) => other !== combat && other.round > 0).map(({ uuid }) => uuid);
  return { uuid: combat.uuid, round: combat.round, system, seats: allSeats(), others };
}

/** The combatants that the rules see: one for each actor of the encounter's game, in order of name. */
export function fightingCombatants(
  combat: Combat.Implementation,
): Map<Actor.Implementation, Combatant.Implementation> {
  const byName = combat.combatants.contents.toSorted((one, other) =>
    (one.name ?? "").localeCompare(other.name ?? "", game.i18n.lang, { numeric: true }),
  );
  const combatants = new Map<Actor.Implementation, Combatant.Implementation>();
  for (const combatant of byName) {
    // A row outlives its token for a moment, and then stands for the actor that the token was a copy of.
    const actor = combatant.tokenId && !combatant.token ? null : combatant.actor;
    if (actor && gameOf(actor)?.id === combat.marker.ruleset && !combatants.has(actor))
      combatants.set(actor, combatant);
  }
  return combatants;
}

/** The actors as creatures, followed by all whom the rules tie to them. */
function creaturesOf(
  gameDef: GameModule,
  actors: readonly Actor.Implementation[],
  tokens: ActionLocation["tokens"],
  combatants?: Map<Actor.Implementation, Combatant.Implementation>,
): Creature[] {
  const creatures: Creature[] = [];
  // A Set is iterated through whatever is added to it on the way.
  const everyone = new Set(actors);
  for (const actor of everyone) {
    if (gameOf(actor) !== gameDef) continue;
    const creature = creatureOf(actor, combatants?.get(actor), tokens.get(actor.uuid));
    creatures.push(creature);
    for (const other of gameDef.rules.related(creature).flatMap((uuid) => actorAt(uuid) ?? []))
      everyone.add(other);
  }
  // Whoever follows a character that the GM is running moves to the GM's seat with it.
  const following = new Set(creatures.filter(isRunByGm).flatMap((leader) => gameDef.rules.related(leader)));
  return creatures.map((creature) =>
    following.has(creature.uuid) ? { ...creature, seat: GM_SEAT } : creature,
  );
}

/** Reads documents only, never the canvas: the GM may be looking at another scene, or at none. */
export function snapshotOf(
  gameDef: GameModule,
  actors: readonly Actor.Implementation[],
  location: ActionLocation,
): Snapshot {
  const combat = location.combat?.marker.ruleset === gameDef.id ? location.combat : undefined;
  const combatants = combat ? fightingCombatants(combat) : undefined;
  return {
    creatures: [
      ...creaturesOf(gameDef, [...(combatants?.keys() ?? []), ...actors], location.tokens, combatants),
      ...quickRowsOf(gameDef, combat),
    ],
    encounter: combat ? encounterOf(combat) : null,
    party: null,
    scene: gameDef.sceneData(location.scene),
    dropped: null,
    options: gameDef.options(),
    idSeed: foundry.utils.randomID(),
  };
}

/** One actor, and the encounter that it is in. */
export function snapshotAround(actor: Actor.Implementation, location = locateInView([actor])): Snapshot {
  return snapshotOf(requireGameOf(actor), [actor], location);
}

export function snapshotOfFight(gameDef: GameModule, combat: Combat.Implementation): Snapshot {
  return snapshotOf(gameDef, [], locate([], { combat }));
}

export function partyEntry(party: Actor.Implementation): Party {
  const { uuid, name, type, system } = entryOf<Party>(party);
  const items = party.items.contents.toSorted((one, other) =>
    one.name.localeCompare(other.name, game.i18n.lang),
  );
  return { uuid, name, type, system, items: items.map((item) => entryOf(item)) };
}

/** A party, its members and the foes that it may loot, and the encounter that any of them is in. */
export function snapshotOfParty(party: Actor.Implementation): Snapshot {
  const members = actorsInParty(party);
  return {
    ...snapshotOf(
      requireParty(party.uuid).gameDef,
      [...members, ...foesOfParty(party)],
      locateInView(members),
    ),
    party: partyEntry(party),
  };
}
