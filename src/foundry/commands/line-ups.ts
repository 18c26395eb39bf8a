import { requireWithin } from "../../engine/core/limits";
import { GM_SEAT, type Creature, type Encounter, type Snapshot } from "../../engine/core/snapshot";
import { phrase } from "../../engine/core/text";
import type { Identity } from "../../engine/referee/record";
import { gameWithId, type GameModule } from "../base/games";
import { CombatantModel, EncounterModel } from "../world/combat-models";
import { identify } from "../world/identity";
import { locate } from "../world/location";
import { mapsAt } from "../world/map/snapshot";
import { allSeats } from "../world/seats";
import { snapshotOf, snapshotOfFight } from "../world/snapshot";
import { localize } from "../world/wording";

/** A fight to forecast, with the name and the picture of each of its creatures. */
export interface LineUp {
  ruleset: string;
  snapshot: Snapshot;
  cast: Identity[];
}

/** Only a square grid is sent. A simulation walks on no other, and one of hexagons holds functions. */
function mapToSend(gameDef: GameModule, combat: Combat.Implementation): Pick<Snapshot, "map"> {
  const { map } = mapsAt(gameDef, locate([], { combat }));
  return map?.grid === "square" ? { map } : {};
}

export function lineUpInTracker(combat: Combat.Implementation): LineUp {
  const gameDef = gameWithId(combat.marker.ruleset);
  const snapshot = { ...snapshotOfFight(gameDef, combat), ...mapToSend(gameDef, combat), idSeed: "" };
  return {
    ruleset: gameDef.id,
    snapshot,
    cast: snapshot.creatures.flatMap(({ uuid }) => identify(uuid) ?? []),
  };
}

/** Creatures that share a name are numbered, as their tokens would be. */
function castOf(creatures: readonly Creature[]): Identity[] {
  return creatures.map((creature) => {
    const { uuid, name, img = "" } = creature;
    const alike = creatures.filter((other) => other.name === name);
    const numbered = phrase("Forecast.Numbered", { name, number: alike.indexOf(creature) + 1 });
    return { uuid, name: alike.length > 1 ? localize(numbered) : name, img, isHidden: false };
  });
}

function copyAs(creature: Creature, uuid: string): Creature {
  const moved = <Held extends { uuid: string }>(held: Held): Held => ({
    ...held,
    uuid: uuid + held.uuid.slice(creature.uuid.length),
  });
  return {
    ...creature,
    uuid,
    items: creature.items.map(moved),
    effects: creature.effects.map(moved),
    side: "opposition",
    seat: GM_SEAT,
  };
}

/** A fight that is only planned. A creature may be among the opposition several times. */
export function plannedLineUp(
  gameDef: GameModule,
  party: readonly Creature[],
  opposition: readonly Creature[],
): LineUp {
  requireWithin("forecastCombatants", party.length + opposition.length);
  const fighters = [
    ...party.map((hero): Creature => ({ ...hero, side: "party" })),
    ...opposition.map((creature, index) => copyAs(creature, `Actor.planned${index}`)),
  ];
  const creatures = fighters.map((creature, place) => ({
    ...creature,
    combatant: {
      uuid: `Combat.planned.Combatant.${place}`,
      defeated: false,
      initiative: null,
      place,
      system: CombatantModel.cleanData({}),
    },
  }));
  const encounter = {
    uuid: "Combat.planned",
    round: 0,
    seats: allSeats(),
    system: EncounterModel.cleanData({}),
  } as Encounter;
  const snapshot = { ...snapshotOf(gameDef, [], locate([])), creatures, encounter, idSeed: "" };
  return { ruleset: gameDef.id, snapshot, cast: castOf(creatures) };
}
