import { phrasesIn, type Phrase, type Text } from "../../core/text";
import { DAY, HOUR, MINUTE } from "../../core/time";

export const timePhrase = phrasesIn("Time");

const UNITS = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: 1 };

/** Such as "2 days, 3 hours". */
export function lengthInWords(seconds: number): Text {
  const parts: Text[] = [];
  let left = Math.ceil(seconds);
  for (const [unit, size] of Object.entries(UNITS)) {
    const count = Math.floor(left / size);
    left -= count * size;
    if (count > 0) parts.push(timePhrase(`Unit.${unit}.${count === 1 ? "One" : "Many"}`, { count }));
  }
  return parts;
}

export function timePassed(seconds: number): Phrase {
  return timePhrase("Passed", { time: lengthInWords(seconds) });
}
