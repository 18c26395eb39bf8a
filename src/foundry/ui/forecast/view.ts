import { sum } from "../../../engine/core/numbers";
import { nameOf, phrase, type Phrase, type Text } from "../../../engine/core/text";
import { HEALTH_STEPS, marginOf, type Tally } from "../../../engine/forecast/tally";
import type { LineUp } from "../../commands/line-ups";
import { localize, percent } from "../../world/wording";

const MOST_BARS = 12;

/** Rounds are shown until this share of the fights is over. The last bar holds the rest. */
const SHARE_SHOWN = 0.97;

/** The least chance to win for each tone. */
const TONES = [
  ["good", 0.75],
  ["neutral", 0.4],
  ["bad", 0],
] as const;

function chartOf(title: Phrase, bars: { label: string; count: number }[], fights: number): object {
  const most = Math.max(...bars.map(({ count }) => count));
  return {
    title: localize(title),
    bars: bars.map(({ label, count }) => ({ label, share: percent(count / fights), height: count / most })),
  };
}

function lengthsChart({ lengths, fights }: Tally): object {
  let over = 0;
  const shown = 1 + lengths.findIndex((count) => (over += count) >= fights * SHARE_SHOWN);
  const step = Math.ceil(shown / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(shown / step) }, (_, bar) => {
    const [from, isLast] = [bar * step, (bar + 1) * step >= shown];
    const label = isLast ? localize(phrase("Forecast.OrMore", { rounds: from + 1 })) : String(from + 1);
    return { label, count: sum(lengths.slice(from, isLast ? undefined : from + step)) };
  });
  return chartOf(phrase("Forecast.Length"), bars, fights);
}

function healthChart({ health, fights }: Tally): object {
  return chartOf(
    phrase("Forecast.Health"),
    health.map((count, step) => ({ label: String((100 * step) / HEALTH_STEPS), count })),
    fights,
  );
}

function harmRows({ harm, fights }: Tally, { cast }: LineUp): object[] {
  const worstFirst = [...harm].sort((one, other) => other.damage - one.damage);
  const most = Math.max(1, worstFirst[0]?.damage ?? 0);
  const decimals = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return worstFirst.map(({ uuid, side, damage }) => ({
    name: localize(nameOf({ uuid }), cast),
    side,
    mean: (damage / fights).toLocaleString(game.i18n.lang, decimals),
    share: damage / most,
  }));
}

/** Creatures that leave the same abilities unused share a line. */
function omissionsIn({ unused, leftOut }: Tally): Phrase[] {
  const holders = new Map<string, string[]>();
  for (const { uuid, abilities } of unused) {
    const list = localize(abilities);
    holders.set(list, [...(holders.get(list) ?? []), uuid]);
  }
  const named = (uuids: string[]): Text => uuids.map((uuid) => nameOf({ uuid }));
  return [
    ...(leftOut.length > 0 ? [phrase("Forecast.LeftOut", { rows: named(leftOut) })] : []),
    ...[...holders].map(([abilities, uuids]) => phrase("Forecast.Unused", { who: named(uuids), abilities })),
  ];
}

export function tallyView(tally: Tally, lineUp: LineUp): object {
  const { fights, wins, losses, draws, party } = tally;
  const shareOf = (count: number): string => percent(count / fights);
  return {
    wins: shareOf(wins),
    tone: TONES.find(([, least]) => wins / fights >= least)?.[0],
    margin: percent(marginOf(wins, fights), 1),
    losses: shareOf(losses),
    draws: shareOf(draws),
    party: party.map(({ uuid, drops, deaths }) => ({
      name: localize(nameOf({ uuid }), lineUp.cast),
      drops: shareOf(drops),
      deaths: shareOf(deaths),
    })),
    harm: harmRows(tally, lineUp),
    charts: [lengthsChart(tally), healthChart(tally)],
    ignored: omissionsIn(tally).map((line) => localize(line, lineUp.cast)),
  };
}
