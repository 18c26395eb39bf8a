// Making a creature weaker or stronger by steps. Each game says which figures a step changes.
import { copyOf, setValueAt, valueAt } from "../core/changes/paths";
import { profileOf } from "./profile";

/** How far a GM can take a creature each way. */
export const MOST_STEPS = 5;

/** One number of a creature's stored data. */
export interface SteppedFigure {
  id: string;
  /** Null for one that this creature lacks. */
  read(system: object): number | null;
  write(system: object, value: number): void;
  /** What a value becomes, this many steps up. Steps down are negative. */
  after(value: number, steps: number): number;
}

export interface StepRule {
  figures: SteppedFigure[];
  /** What one step up multiplies a creature's threat by. */
  threatFactor: number;
}

/** What a creature stores of its steps. Rounding loses figures, so those that it started from are kept. */
export interface Steps {
  count: number;
  originals: { id: string; value: number }[];
}

export function noSteps(): Steps {
  return { count: 0, originals: [] };
}

export function stepsOf({ system }: { system: object }): Steps {
  return (system as { steps?: Steps }).steps ?? noSteps();
}

export function plusOne(least = -Infinity): SteppedFigure["after"] {
  return (value, steps) => Math.max(Math.min(least, value), value + steps);
}

export function times(factor: number): SteppedFigure["after"] {
  return (value, steps) => Math.max(1, Math.round(value * factor ** steps));
}

export function figureAt(path: string, after: SteppedFigure["after"]): SteppedFigure {
  return {
    id: path,
    read: (system) => valueAt(system, path) as number | null,
    write: (system, value) => setValueAt(system, path, value),
    after,
  };
}

/** A pool's maximum. The points that are missing stay the same, but a step never fells or raises anyone. */
export function poolAt(path: string, after: SteppedFigure["after"]): SteppedFigure {
  return {
    ...figureAt(`${path}.max`, after),
    write(system, max) {
      const pool = valueAt(system, path) as { value: number; max: number };
      if (pool.value > 0) pool.value = Math.max(1, pool.value + max - pool.max);
      pool.max = max;
    },
  };
}

export function threatAfter({ threatFactor }: StepRule, threat: number, steps: number): number {
  return steps === 0 ? threat : Number((threat * threatFactor ** steps).toPrecision(2));
}

/** A creature's data, some steps on from where it is. A figure that was edited in between keeps its edit. */
export function stepped<System extends object>(rule: StepRule, system: System, by: number): System {
  if (by === 0) return system;
  const from = stepsOf({ system });
  const count = from.count + by;
  const threat = figureAt("profile.threat", (value, steps) => threatAfter(rule, value, steps));
  const changed = copyOf({ ...system, profile: profileOf({ system }) });
  const originals: Steps["originals"] = [];
  for (const figure of [...rule.figures, threat]) {
    const value = figure.read(changed);
    if (value === null) continue;
    const kept = from.originals.find(({ id }) => id === figure.id)?.value;
    const isUnedited = kept !== undefined && figure.after(kept, from.count) === value;
    const original = isUnedited ? kept : figure.after(value, -from.count);
    figure.write(changed, figure.after(original, count));
    originals.push({ id: figure.id, value: original });
  }
  return { ...changed, steps: count === 0 ? noSteps() : { count, originals } };
}
