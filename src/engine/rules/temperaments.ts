/** How a creature fights when it plays its own turn. */
export const TEMPERAMENTS = [
  "mindless",
  "beast",
  "brute",
  "skirmisher",
  "artillery",
  "support",
  "coward",
] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];
