import type { Choices, IntentOf } from "../core/intents";
import type { Battlefield, Zone } from "../core/map-data";
import type { Creature, Effect, Shapes, Snapshot } from "../core/snapshot";
import type { DefeatRules } from "../rules/defeat";
import type { Rules } from "../rules/rules";
import type { RulesetViews } from "../rules/views";
import type { Movement } from "./movement";

/**
 * What the map can add to an attack: a straight run at the target, an ally beside it, an ally on its far side, or
 * a move just before.
 */
export type Edge = "charging" | "engaged" | "flanking" | "moving";

/** One way to use an item. */
export interface TacticalOption<S extends Shapes = Shapes> {
  item: S["item"];
  choices?: Choices;
  on: "enemy" | "anyone" | "self" | "area";
  /** How many creatures it can be used on at once. */
  most?: number;
  /** It takes nothing from the rest of the turn. */
  isFree?: boolean;
  /** It gives each enemy that has its user in reach an attack. */
  provokes?: boolean;
  /** The choices that stand for each edge when there is no map to show it. */
  edges?: Partial<Record<Edge, Choices>>;
  /** The keys of the effects that it rids its target of, or its user if it has none, and how likely that is. */
  ends?: { keys: string[]; chance: number };
  /** The most spaces to its target, or to where its area is put. */
  rangeOn(map: Battlefield): number;
  /** A quick test that rules out most of what the rules would refuse, since a refusal is slow. */
  isReady(snapshot: Snapshot<S>, user: Creature<S>): boolean;
}

/** What the odds and the forecast need to know of a game, beyond its rules. */
export interface Tactics<S extends Shapes = Shapes> extends DefeatRules<S> {
  /**
   * The fields that change often in a fight. A change to one clears no memo, so no `memoized` function may
   * read them.
   */
  volatileFields: string[];
  isDead(creature: Creature<S>): boolean;
  /** It is down and can do nothing about that, unlike one that may break free or heal itself. */
  isHelpless(creature: Creature<S>): boolean;
  /** All that it could choose to use in a fight, beyond what everyone can. */
  abilitiesOf(creature: Creature<S>): S["item"][];
  /** True of one of those that it takes only when a card offers it. */
  isOffered?(ability: S["item"]): boolean;
  /** The ways in which it can use those, and its basic attacks. */
  optionsOf(creature: Creature<S>): TacticalOption<S>[];
  /** Null if it cannot move now. */
  movement(snapshot: Snapshot<S>, creature: Creature<S>, map: Battlefield): Movement | null;
  /** How many spaces around it an enemy must beware of now. */
  threatRange(snapshot: Snapshot<S>, creature: Creature<S>, map: Battlefield): number;
  /** The damage that it can still take. */
  lifeOf(creature: Creature<S>): number;
  /** What an effect does for its bearer, as a share of what the bearer is worth to its side. Below 0 if it is harmful. */
  worthOf(effect: Effect, bearer: Creature<S>): number;
  /** Two effects with one key add little to each other. */
  keyOf(effect: Effect): string;
  isHazard(zone: Zone, creature: Creature<S>): boolean;
  /** The kinds of spend that are worth making: by an attacker who has missed or hit, and by whoever is hit. */
  spends: Record<"onMiss" | "onHit" | "whenHit", string[]>;
  /** The length of a square on an open field, in the game's unit. */
  squareLength: number;
  /** True if the encounter is played with no map, although it has one. */
  isMapless?(snapshot: Snapshot<S>): boolean;
  /** What it does before it attacks, such as standing up. */
  preparation(snapshot: Snapshot<S>, creature: Creature<S>): IntentOf<"use" | "maneuver"> | undefined;
}

/** As much of a game as a simulation reads. */
export type SimulatedRules = Rules &
  Pick<RulesetViews, "choices" | "vitals" | "actions"> & { tactics: Tactics };
