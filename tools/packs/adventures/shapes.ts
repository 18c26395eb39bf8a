// An adventure as it is written in `packs/adventures/`.
import type { Difficulty } from "../../../src/engine/encounters/difficulty";
import type { StepRule } from "../../../src/engine/rules/steps";
import type { Ground } from "../../starters/legend";
import type { Colors } from "../../starters/picture";
import type { Library, PackDocument } from "../pack";

/** A column and a row, each counted from 0. */
export type Square = [number, number];

/** One of the packs' creatures, under the adventure's own name for it. */
export interface CreatureSource {
  name: string;
  from: string;
  description: string;
  steps?: number;
  coins?: number | Record<string, number>;
  carries?: string[];
}

export interface FightSource {
  name: string;
  difficulty: Difficulty;
  description: string;
  hidden?: boolean;
  /** Where each creature's tokens stand. A number leaves that many for the GM to place. */
  creatures: Record<string, Square[] | number>;
}

export interface SceneSource {
  name: string;
  /** From 0 for noon to 1 for night. */
  darkness: number;
  colors?: Colors;
  /** The game's terrain for each kind of ground, and the number of any check that it asks for. */
  terrains: Partial<Record<Ground, { name: string; terrain: string; target?: number }>>;
  /** The game's own settings for the scene. */
  flags?: object;
  map: string;
  /** Where the heroes stand, in their order. */
  arrival: Square[];
  bystanders?: Record<string, Square>;
  fights?: FightSource[];
}

export interface AdventureSource {
  name: string;
  caption: string;
  description: string;
  heroes: string[];
  creatures: CreatureSource[];
  /** The files in `scenes/`, less their ending. */
  scenes: string[];
  /** A page that has a scene's name is that scene's notes. */
  pages: { name: string; file: string }[];
}

/** What the build needs to know of a game. */
export interface AdventureGame {
  id: string;
  planType: string;
  stepRule: StepRule;
  scale: { distance: number; units: string };
  /** What Foundry gives an actor as it is created, and would not give one that a second import replaces. */
  everyonesItems?(library: Library): PackDocument[];
}
