import type { Draw, Library, PackDocument, PackKind, PackSource } from "../pack";
import { describeBestiary } from "./describe";
import type { Description } from "./description";

/** A game's own correction to one creature, where its rule of thumb fails. */
interface Correction {
  name: string;
  figures: Record<string, unknown>;
}

function merged(usual: unknown, given: unknown): unknown {
  const isGroup = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;
  if (!isGroup(usual) || !isGroup(given)) return given;
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(given).map(([key, value]) => [key, merged(usual[key], value)])),
  };
}

/** The whole bestiary as one game's creatures. Its pack's entries are corrections. */
export function bestiaryKind<Entry extends { name: string; figures: object }>(
  convert: (description: Description) => Entry,
  creatures: PackKind,
): PackKind {
  function build(source: PackSource<Correction>, draw: Draw, library: Library): PackDocument[] {
    const entries = describeBestiary().map(convert);
    for (const { name, figures } of source.entries) {
      const entry = entries.find((one) => one.name === name);
      if (!entry) throw new Error(`${source.slug}: the bestiary has no creature called "${name}".`);
      entry.figures = merged(entry.figures, figures) as object;
    }
    return creatures.build({ ...source, entries } as PackSource<never>, draw, library);
  }
  return { ...creatures, build };
}

/** Each combat ability that the other games can only show, as "creature: ability". */
export function textOnlyAbilities(): string[] {
  return describeBestiary().flatMap(({ name, abilities }) =>
    abilities.filter(({ shape }) => shape === "text").map((ability) => `${name}: ${ability.name}`),
  );
}
