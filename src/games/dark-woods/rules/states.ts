import { memoized, memoizedFor } from "../../../engine/core/memo";
import type { Bonus, BonusSource } from "../../../engine/core/modifiers";
import type { Effect } from "../../../engine/core/snapshot";
import type { Phrase } from "../../../engine/core/text";
import { isTimed } from "../../../engine/rules/effects";
import { defenceAgainst } from "../../../engine/rules/parts/defences";
import { abilitiesOf, hasTrait, keywordsOf, passivesOf } from "./abilities/ability";
import { healthOf, type Health } from "./attributes";
import type { Duration } from "./keywords/keywords";
import { holdersOf } from "./parts/holders";
import type { Fighter } from "./shapes";
import { gamePhrase, type Stat, type State } from "./terms";

export const DEFENDING = 5;

/** Darkness and distraction depend on the attack, so the attack's own modifiers count them. */
const STATE_BONUSES: [State, Bonus<Stat>[]][] = [
  ["weightless", [{ stat: "coordination", value: -2 }]],
  ["injured", [{ stat: "coordination", value: -5 }]],
  ["intimidated", [{ stat: "coordination", value: -5 }]],
  ["grabbed", [{ stat: "coordination", value: -5 }]],
  ["defending", [{ stat: "defense", value: DEFENDING }]],
  ["exposed", [{ stat: "defense", value: -5 }]],
  ["rushed", [{ stat: "defense", value: -2 }]],
  ["stunned", [{ stat: "defense", value: -5 }]],
  [
    "prone",
    [
      { stat: "meleeDefense", value: -2 },
      { stat: "rangedDefense", value: 2 },
    ],
  ],
];

const STATE_SOURCES = STATE_BONUSES.map(([state, bonuses]) => ({ state, label: stateName(state), bonuses }));

const BRIEF_STATES: State[] = ["defending", "distracted", "evading", "exposed", "intimidated", "rushed"];
const PERMANENT_STATES: State[] = ["disarmed", "grabbed", "stunned"];

/** How long a state lasts when it is set by hand, with no ability to say. */
export function usualDuration(state: State): Duration {
  if (BRIEF_STATES.includes(state)) return 1;
  return PERMANENT_STATES.includes(state) ? "permanently" : "untimed";
}

export function stateName(state: State): Phrase {
  return gamePhrase(`State.${state}`);
}

export function isHealth(state: string): state is Health {
  return state === "healthy" || state === "injured" || state === "dying";
}

export function effectsOf(fighter: Fighter, state: State): Effect[] {
  return fighter.effects.filter(({ system }) => system.state === state);
}

/** `fully` ignores an immunity that holds only while healthy, which blocks a new state but never ends an old one. */
export function isImmune(fighter: Fighter, state: State, degree: "fully" | "forNow"): boolean {
  if (state === "disarmed" && hasTrait(fighter, "cannotBeDisarmed")) return true;
  if (defenceAgainst(holdersOf(fighter), state) === "immunity") return true;
  return passivesOf(fighter).some((passive) =>
    keywordsOf(passive).consequences.some((result) => {
      if (result.kind !== "remove" || result.state !== state) return false;
      return !result.unlessInjured || (degree === "forNow" && healthOf(fighter) === "healthy");
    }),
  );
}

const isAlwaysProne = memoized((fighter: Fighter) =>
  abilitiesOf(fighter).some(({ system }) => system.quirks.alwaysProne),
);

const isFullyImmune = memoizedFor("byItems", (fighter: Fighter, state: State) =>
  isImmune(fighter, state, "fully"),
);

/** The dying count as injured too. */
export function isIn(fighter: Fighter, state: State): boolean {
  if (state === "injured") return healthOf(fighter) !== "healthy";
  if (isHealth(state)) return healthOf(fighter) === state;
  if (state === "prone" && isAlwaysProne(fighter)) return true;
  for (const effect of fighter.effects)
    if (effect.system.state === state) return !isFullyImmune(fighter, state);
  return false;
}

export function isPermanently(fighter: Fighter, state: State): boolean {
  return isIn(fighter, state) && effectsOf(fighter, state).some((effect) => !isTimed(effect));
}

export function hasEscaped(fighter: Fighter): boolean {
  return fighter.combatant?.system.darkWoods.hasEscaped ?? false;
}

export function isGone(fighter: Fighter): boolean {
  return isIn(fighter, "dead") || hasEscaped(fighter);
}

/** A state counts once, however many sources it has. */
export function stateBonuses(fighter: Fighter): BonusSource[] {
  return STATE_SOURCES.filter(({ state }) => isIn(fighter, state));
}
