import { join } from "node:path";
import { profileOf } from "../../../src/engine/rules/profile";
import { ROOT } from "../../paths";
import type { PackDocument } from "../pack";
import { readYaml } from "../sources";

/** `npm run threats` writes it. */
export function threatsFile(gameId: string): string {
  return join(ROOT, "packs/bestiary", `threats-${gameId}.yaml`);
}

export function withThreats(gameId: string, creatures: PackDocument[]): PackDocument[] {
  const threats = readYaml<Record<string, number | undefined>>(threatsFile(gameId));
  return creatures.map(({ system = {}, ...creature }) => {
    const profile = { ...profileOf({ system }), threat: threats[creature.name] ?? null };
    return { ...creature, system: { ...system, profile } };
  });
}
