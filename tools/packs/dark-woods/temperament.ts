import { readAbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import { keywordsOf } from "../../../src/games/dark-woods/rules/abilities/ability";
import type { Temperament } from "../../../src/engine/rules/temperaments";
import type { Classes } from "./estimate";

/** A rule of thumb from a creature's mind, size and abilities. An entry may name its own instead. */
export function temperamentOf(
  { mind, size, speed, abilities }: Classes & { abilities: string[] },
  isMonster: boolean,
): Temperament {
  const all = abilities.map((line) => keywordsOf(readAbilityLine(line)));
  if (mind.includes("animal")) {
    if (isMonster && speed.startsWith("slow") && size !== "gargantuan") return "mindless";
    return size === "tiny" ? "coward" : "beast";
  }
  if (["large", "huge", "gargantuan"].includes(size)) return "brute";
  if (
    all.some(({ consequences }) =>
      consequences.some(({ kind, when }) => kind === "recover" && when !== "you"),
    )
  )
    return "support";
  const ranges = all.flatMap(({ attack }) => attack?.ranges ?? []);
  return 2 * ranges.filter((range) => range === "ranged").length > ranges.length ? "artillery" : "skirmisher";
}
