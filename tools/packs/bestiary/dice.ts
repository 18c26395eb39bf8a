const LARGEST_BONUS = 0.3;

/** Dice with about this average. `added` is what the game adds to them itself. */
export function diceFor(average: number, added = 0): string {
  const wanted = Math.max(1, average - added);
  const faces = wanted < 2.25 ? 2 : wanted < 3.25 ? 4 : wanted < 4.25 ? 6 : wanted < 24 ? 8 : 12;
  const each = (faces + 1) / 2;
  const count = Math.max(1, Math.ceil((wanted * (1 - LARGEST_BONUS)) / each - 0.25));
  const flat = Math.round(wanted - count * each - 0.01);
  return flat > 0 ? `${count}d${faces} + ${flat}` : `${count}d${faces}`;
}
