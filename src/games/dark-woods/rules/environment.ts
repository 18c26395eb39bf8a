import type { Modifier } from "../../../engine/modifiers";
import type { Table } from "./shapes";
import { tell, type Environment, type Terrain } from "./terms";

const ALLOWED_IN: Record<Terrain, Environment[]> = {
  climbing: ["scalable", "jungle", "swamp"],
  flying: ["spacious"],
  diving: ["water", "swamp"],
  burrowing: ["looseSoil"],
};

const CONCEALING: Environment[] = ["concealment", "jungle", "swamp"];
const CONCEALMENT = 2;

export function hasEnvironment(table: Table, environment: Environment): boolean {
  const ofEncounter = table.encounter?.system.darkWoods.environment ?? [];
  return ofEncounter.includes(environment) || table.scene.environment.includes(environment);
}

export function allows(table: Table, terrain: Terrain | undefined): boolean {
  return !terrain || ALLOWED_IN[terrain].some((environment) => hasEnvironment(table, environment));
}

/** They change Perception as a defense and for initiative. Several kinds of concealment count once. */
export function perceptionModifiers(table: Table): Modifier[] {
  const modifiers: Modifier[] = [];
  const concealing = CONCEALING.find((environment) => hasEnvironment(table, environment));
  if (concealing) modifiers.push({ label: tell(`Environment.${concealing}`), value: -CONCEALMENT });
  if (hasEnvironment(table, "noConcealment"))
    modifiers.push({ label: tell("Environment.noConcealment"), value: CONCEALMENT });
  return modifiers;
}
