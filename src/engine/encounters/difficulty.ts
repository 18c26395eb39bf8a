export const DIFFICULTIES = ["easy", "fair", "hard", "deadly"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A range of the party's chance to win. */
export interface Band {
  least: number;
  most: number;
}

/** docs/encounters.md gives these to the GM. */
export const BANDS: Record<Difficulty, Band> = {
  easy: { least: 0.9, most: 0.99 },
  fair: { least: 0.75, most: 0.9 },
  hard: { least: 0.5, most: 0.75 },
  deadly: { least: 0.2, most: 0.5 },
};

export function isInBand({ least, most }: Band, chance: number): boolean {
  return chance >= least && chance <= most;
}
