// Which of a card's offers a creature takes when it plays by itself.
import { actorOf, type Intent, type Spend } from "../core/intents";
import { emptyScript } from "../core/script";
import type { Offer, Report } from "../rules/report";
import type { Simulation } from "./simulation";
import type { Tactics } from "./tactics";

/** A counterattack, a provoked attack or a spend that its game finds worth making. `isHit` is of the first attack. */
export function isWorthTaking(
  { spends }: Pick<Tactics, "spends">,
  offer: Offer,
  intent: Intent,
  isHit: boolean | undefined,
): boolean {
  const isOwn = offer.who === actorOf(intent);
  if ("intent" in offer) return offer.intent.kind === "use" && !isOwn && intent.kind !== "turn";
  if (!("spend" in offer) || isHit === undefined) return false;
  if (isOwn) return spends[isHit ? "onHit" : "onMiss"].includes(offer.spend.kind);
  return isHit && spends.whenHit.includes(offer.spend.kind);
}

/** Is told of each intent that has been played, while the snapshot shows what came of it. */
export type Observer = (intent: Intent, report: Report, spend?: Spend) => void;

/** Plays an intent, and again with its dice kept if someone spends on it. */
function playWithSpend(simulation: Simulation, intent: Intent): { report: Report | null; spend?: Spend } {
  if (intent.kind !== "use") return { report: simulation.tryIntent(intent) };
  const { mark, dice, rules } = simulation;
  const script = emptyScript();
  simulation.dice = (request) => {
    const results = dice(request);
    script.dice.push({ label: request.label ?? "", faces: request.faces, results });
    return results;
  };
  const report = simulation.tryIntent(intent);
  simulation.dice = dice;
  const offer = report?.offers.find(
    (one) => "spend" in one && isWorthTaking(rules.tactics, one, intent, report.attacks[0]?.isHit),
  );
  if (!offer || !("spend" in offer)) return { report };

  const replay = (spends: Spend[]): Report | null => {
    simulation.reset(mark);
    simulation.begun = { script, spends };
    const replayed = simulation.tryIntent(intent);
    simulation.begun = undefined;
    return replayed;
  };
  const spentOn = replay([offer.spend]);
  return spentOn ? { report: spentOn, spend: offer.spend } : { report: replay([]) };
}

/** Plays an intent and the reactions to it, one for each creature. False if it is refused. */
export function playWithReactions(simulation: Simulation, intent: Intent, observe?: Observer): boolean {
  const { report, spend } = playWithSpend(simulation, intent);
  if (!report) return false;
  observe?.(intent, report, spend);

  const reactors: string[] = [];
  for (const offer of report.offers) {
    if (
      !("intent" in offer) ||
      reactors.includes(offer.who) ||
      !isWorthTaking(simulation.rules.tactics, offer, intent, undefined)
    )
      continue;
    const reaction = playWithSpend(simulation, offer.intent);
    if (!reaction.report) continue;
    reactors.push(offer.who);
    observe?.(offer.intent, reaction.report, reaction.spend);
  }
  return true;
}
