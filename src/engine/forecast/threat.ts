// A creature's threat: how many heroes it is an even match for.
import { copyToSimulate, playFight, policyForFights, turnPlayerOf } from "../ai/fight";
import { seededDice, Simulation } from "../ai/simulation";
import type { SimulatedRules } from "../ai/tactics";
import { copyOf } from "../core/changes/paths";
import { clamp, sum } from "../core/numbers";
import { Refusal } from "../core/refusal";
import { rosterOf, type Creature, type Snapshot } from "../core/snapshot";
import { phrase } from "../core/text";

/** Each stage evens up the numbers by what the last one found. */
const FIGHTS_BY_STAGE = [3, 6, 24];
const USUAL_PARTY = 4;
const MOST_HEROES = 24;
const MOST_CREATURES = 10;
/** A side that is never touched is taken to lose this much, so that the ratio stays finite. */
const LEAST_LOSS = 0.002;

function copyNumbered(creature: Creature, place: number): Creature {
  const copy = copyOf(creature);
  const uuid = `Actor.copy${place}`;
  for (const [index, item] of copy.items.entries()) item.uuid = `${uuid}.Item.${index}`;
  const combatant = copy.combatant && {
    ...copy.combatant,
    uuid: `Combat.threat.Combatant.${place}`,
    place,
    initiative: null,
  };
  return { ...copy, uuid, effects: [], combatant };
}

/** The numbers at which a creature of this threat makes an even fight. */
function numbersFor(threat: number): { heroes: number; creatures: number } {
  const creatures = clamp(Math.round(USUAL_PARTY / threat), 1, MOST_CREATURES);
  return { creatures, heroes: clamp(Math.round(threat * creatures), USUAL_PARTY, MOST_HEROES) };
}

/**
 * The opposition's strength over the party's. By Lanchester's square law, two sides' strengths stand as the roots of
 * what each takes from the square of the other's numbers, so even a lopsided fight says how lopsided it was.
 */
function oddsAgainstParty(rules: SimulatedRules, snapshot: Snapshot, fights: number, seed: number): number {
  const { tactics } = rules;
  const simulation = new Simulation(rules, copyToSimulate(snapshot, tactics), seededDice(seed));
  const player = turnPlayerOf(policyForFights(simulation));
  const sides = (["party", "opposition"] as const).map((side) => {
    const members = simulation.snapshot.creatures.filter((creature) => tactics.sideOf(creature) === side);
    return {
      members,
      lives: members.map((member) => Math.max(1, tactics.lifeOf(member))),
      lost: LEAST_LOSS * fights,
    };
  });
  for (let fight = 0; fight < fights; fight++) {
    playFight(simulation, player);
    for (const side of sides) {
      const shares = side.members.map((member, index) =>
        tactics.isDown(member) ? 0 : clamp(tactics.lifeOf(member) / (side.lives[index] ?? 1), 0, 1),
      );
      side.lost += 1 - (sum(shares) / shares.length) ** 2;
    }
    simulation.reset();
  }
  const [party = 1, opposition = 1] = sides.map(({ lost }) => lost);
  return Math.sqrt(party / opposition);
}

/**
 * Plays copies of the snapshot's first opposing creature against copies of its party, on an open field. The result
 * has two significant figures, and varies by about a tenth with the seed.
 */
export function measureThreat(rules: SimulatedRules, snapshot: Snapshot, seed = 1): number {
  const roster = rosterOf(snapshot);
  const party = roster.filter((one) => rules.tactics.sideOf(one) === "party");
  const creature = roster.find((one) => !party.includes(one));
  if (!creature || party.length === 0) throw new Refusal(phrase("Forecast.NeedsTwoSides"));

  let threat = 1;
  for (const fights of FIGHTS_BY_STAGE) {
    const { heroes, creatures } = numbersFor(threat);
    const models = [
      ...Array.from({ length: heroes }, (_, place) => party[place % party.length] as Creature),
      ...Array<Creature>(creatures).fill(creature),
    ];
    const lineUp = { ...snapshot, map: undefined, creatures: models.map(copyNumbered) };
    threat = (heroes / creatures) * oddsAgainstParty(rules, lineUp, fights, seed);
  }
  return Number(threat.toPrecision(2));
}
