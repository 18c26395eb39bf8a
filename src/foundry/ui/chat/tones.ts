import type { Side } from "../../../engine/core/snapshot";
import type { CardRecord } from "../../../engine/referee/record";
import type { Tone } from "../../../engine/rules/report";
import type { Result } from "../../../engine/rules/results";

const OPPOSITE = { good: "bad", bad: "good", neutral: "neutral" } as const;

/** How something that is good or bad for a creature looks from this user's side. A GM's side is the opposition. */
export function toneForReader({ cast }: CardRecord, who: string | undefined, tone: Tone): Tone {
  const side = cast.find(({ uuid }) => uuid === who)?.side;
  const own: Side = game.user.isGM ? "opposition" : "party";
  return !side || side === own ? tone : OPPOSITE[tone];
}

export function toneOfResult(record: CardRecord, { who, isHit, damage, healing }: Result): Tone {
  if (isHit || damage > healing) return toneForReader(record, who, "bad");
  return healing > 0 ? toneForReader(record, who, "good") : "neutral";
}
