import { timePhrase } from "../../engine/rules/time/wording";
import { localize } from "./wording";

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** Such as "Day 3, 14:20", by the world's calendar. The year is named once the first is over. */
export function formatWorldTime(): string {
  const { year, day, hour, minute } = game.time.components;
  const values = { year, day: day + 1, hour: twoDigits(hour), minute: twoDigits(minute) };
  return localize(timePhrase(year === 0 ? "Now" : "NowWithYear", values));
}
