import type { Creature } from "../core/snapshot";
import { isOneOf } from "../core/text";
import { TEMPERAMENTS, type Temperament } from "../rules/temperaments";

/** How much a creature cares for each thing, with 1 for as much as a seasoned fighter. */
export interface Weights {
  /** Picking the enemy that is dangerous or nearly down, and not just the nearest. */
  choosing: number;
  /** Keeping out of hazards and provoked attacks. */
  caution: number;
  flanking: number;
  /** Keeping its distance, and behind cover, when it shoots. */
  distance: number;
  helping: number;
  /** It runs when badly hurt, for as long as an ally still stands. */
  flees?: boolean;
}

const SEASONED: Weights = { choosing: 1, caution: 1, flanking: 1, distance: 1, helping: 1 };

const WEIGHTS: Record<Temperament, Weights> = {
  mindless: { choosing: 0, caution: 0, flanking: 0, distance: 0, helping: 0.5 },
  beast: { ...SEASONED, choosing: 0.8, distance: 0.5, helping: 0.5 },
  brute: { choosing: 0.8, caution: 0.4, flanking: 0.5, distance: 0, helping: 0.5 },
  skirmisher: { ...SEASONED, caution: 1.5, flanking: 2 },
  artillery: { ...SEASONED, caution: 1.5, distance: 2 },
  support: { ...SEASONED, distance: 1.5, helping: 1.75 },
  coward: { ...SEASONED, caution: 2, distance: 2, flees: true },
};

export function weightsOf({ system }: Creature): Weights {
  const { temperament } = system as { temperament?: string };
  return isOneOf(TEMPERAMENTS, temperament) ? WEIGHTS[temperament] : SEASONED;
}
