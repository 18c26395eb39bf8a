import { totalOf, type Modifier } from "../../../../engine/core/modifiers";
import { ask, rollDie, type Resolving } from "../../../../engine/core/resolving";
import type { Seat } from "../../../../engine/core/snapshot";
import { modifiersOf } from "../abilities/bonuses";
import { attributesOf } from "../attributes";
import { banesAndBoonsOn } from "../banes-and-boons";
import { makeCheck } from "../checks";
import { perceptionModifiers } from "../environment";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { isGone } from "../states";
import { gamePhrase } from "../terms";
import { fightersAt, occupiedSeats } from "./seats";

export interface Score {
  seat: Seat;
  total: number;
}

export function initiativeModifiers(snapshot: Snapshot, fighter: Fighter): Modifier[] {
  return [
    { label: gamePhrase("Attribute.perception"), value: attributesOf(fighter).perception },
    ...perceptionModifiers(snapshot),
    ...modifiersOf(snapshot, fighter, ["initiative"]),
    ...banesAndBoonsOn(fighter, "initiative"),
  ];
}

function leadersOf(scores: readonly Score[]): Score[] {
  const best = Math.max(...scores.map(({ total }) => total));
  return scores.filter(({ total }) => total === best);
}

function* rollOff(context: ActionContext, scores: readonly Score[]): Resolving<Seat | undefined> {
  let leaders = leadersOf(scores);
  for (let attempt = 0; leaders.length > 1; attempt++) {
    const rolls: Score[] = [];
    for (const { seat } of leaders) {
      const total = yield* rollDie(`rollOff:${attempt}:${seat.id}`, 20);
      context.report.roll({
        label: gamePhrase("Roll.RollOff", { seat: seat.label }),
        dice: [total],
        modifiers: [],
        total,
      });
      rolls.push({ seat, total });
    }
    leaders = leadersOf(rolls);
  }
  return leaders[0]?.seat;
}

/** Each person rolls once, with the most alert of their characters. */
export function* rollInitiative(
  context: ActionContext,
): Resolving<{ scores: Score[]; winner: Seat | undefined }> {
  const snapshot = context.snapshot;
  const scores: Score[] = [];
  for (const seat of occupiedSeats(snapshot)) {
    const [best] = fightersAt(snapshot, seat.id)
      .filter((fighter) => !isGone(fighter))
      .map((roller) => ({ roller, modifiers: initiativeModifiers(snapshot, roller) }))
      .sort((one, other) => totalOf(other.modifiers) - totalOf(one.modifiers));
    if (!best) continue;

    const check = {
      id: `initiative:${seat.id}`,
      label: seat.label,
      isNeverAutomatic: true,
      ...best,
    };
    scores.push({ seat, total: (yield* makeCheck(context, check)).total });
    context.report.markInitiative();
  }
  return { scores, winner: yield* rollOff(context, scores) };
}

export function* askWhoStarts(winner: Seat, seats: Seat[]): Resolving<string> {
  if (seats.length === 1) return winner.id;
  return yield* ask({
    id: `starter:${winner.id}`,
    topic: "darkWoodsStarter",
    seat: winner.id,
    prompt: gamePhrase("Question.Starter", { seat: winner.label }),
    options: seats,
    fallback: winner.id,
  });
}
