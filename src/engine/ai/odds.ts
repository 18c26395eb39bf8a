import { targetsOf, type Choices, type Configurable, type Intent } from "../core/intents";
import { sum } from "../core/numbers";
import type { Phrase } from "../core/text";
import { ActionContext } from "../rules/action-context";
import { seededDice, type Simulation } from "./simulation";

export interface Odds {
  /** Null for something that makes no attack. */
  toHit: number | null;
  damage: number;
  toDrop: number;
  /** What the rules have against it. The odds are those of going ahead. */
  objection?: Phrase;
}

/** The most times that an action is run. Two d20 and a d8 fit. */
const MOST_RUNS = 3200;

/** A roll in the action, and the results that are still to be tried for it. */
interface Fork {
  results: number[][];
  /** The share of all outcomes that each result stands for, and the runs that each may use. */
  weight: number;
  runs: number;
}

function everyResult(count: number, faces: number): number[][] {
  return Array.from({ length: faces ** count }, (_, number) =>
    Array.from({ length: count }, (_die, place) => 1 + (Math.floor(number / faces ** place) % faces)),
  );
}

/** The first answer to each choice that must be made. */
export function withUsualChoices<Given extends Configurable>(
  { rules, snapshot }: Simulation,
  intent: Given,
): Given {
  const choices: Choices = {};
  for (const { id, isRequired, initial, options } of rules.choices(new ActionContext(snapshot), intent)) {
    const usual = initial ?? options?.[0]?.id;
    if (isRequired && usual !== undefined) choices[id] = usual;
  }
  return { ...intent, choices: { ...choices, ...intent.choices } };
}

/**
 * Runs an action once for every way that its dice can fall. Where there are too many ways, the later dice are
 * sampled, so the chance to hit stays exact longest. Null if the action is refused outright.
 */
export function oddsOf(
  simulation: Simulation,
  intent: Intent,
  runs = MOST_RUNS,
  against = targetsOf(intent)[0],
): Odds | null {
  const { rules, snapshot, dice: ownDice } = simulation;
  const target = snapshot.creatures.find(({ uuid }) => uuid === against);
  if (!target) return null;
  const { mark } = simulation;
  const sample = seededDice(1);
  simulation.dice = sample;
  const objection = simulation.tryIntent(intent) ? undefined : simulation.refusal?.reason;
  simulation.reset(mark);

  const wasDown = rules.tactics.isDown(target);
  const forks: Fork[] = [];
  let depth = 0;
  simulation.dice = ({ count, faces }) => {
    const { weight = 1, runs: left = runs } = forks[depth - 1] ?? {};
    if (depth === forks.length) {
      const results =
        faces ** count <= left
          ? everyResult(count, faces)
          : Array.from({ length: left }, () => sample({ count, faces }));
      forks.push({ results, weight: weight / results.length, runs: Math.floor(left / results.length) });
    }
    return [...(forks[depth++]?.results.at(-1) ?? [])];
  };

  const odds: Odds = { toHit: null, damage: 0, toDrop: 0, objection };
  let isPossible = false;
  do {
    depth = 0;
    const report = simulation.tryIntent(intent, true);
    const weight = forks.at(-1)?.weight ?? 1;
    const attacks = report?.attacks.filter((attack) => attack.target === target.uuid) ?? [];
    if (attacks.length > 0)
      odds.toHit = (odds.toHit ?? 0) + weight * Number(attacks.some(({ isHit }) => isHit));
    odds.damage +=
      weight *
      sum(report?.damage.map(({ target: hurt, amount }) => (hurt === target.uuid ? amount : 0)) ?? []);
    odds.toDrop += weight * Number(!wasDown && rules.tactics.isDown(target));
    isPossible ||= report !== null;
    simulation.reset(mark);
    while (forks.at(-1)?.results.length === 1) forks.pop();
  } while (forks.at(-1)?.results.pop());

  simulation.dice = ownDice;
  return isPossible ? odds : null;
}
