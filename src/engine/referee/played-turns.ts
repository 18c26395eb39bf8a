// A turn that a creature plays by itself. Each step is a card that says where the turn has got to, so the turn goes
// on after a question, a reload or a change of GM.
import { valueAt } from "../core/changes/paths";
import type { Intent } from "../core/intents";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import { executeOrHold } from "./held-turns";
import { trustedCards, waitingCards } from "./history";
import type { Host } from "./host";
import { newAction, withRequest, type Action, type CardRecord, type PlayedStep, type UserId } from "./record";
import type { RequestOf } from "./requests";
import type { Writer } from "./writer";

/** More than any turn has room for. */
const MOST_STEPS = 12;

function isRunning({ store }: Host, { encounter, turn }: Pick<PlayedStep, "encounter" | "turn">): boolean {
  return valueAt(store.read(encounter) ?? {}, "system.turn") === turn;
}

function stepOf(
  { sender, privacy }: Pick<Action, "sender" | "privacy">,
  played: PlayedStep,
  [intent, intended]: Intent[],
): Action {
  const { encounter, turn } = played;
  return {
    ...newAction(sender, intent ?? { kind: "turn", encounter, turn, step: "next" }, privacy),
    played: { ...played, intended },
  };
}

export async function beginPlayedTurn(
  writer: Writer,
  id: string,
  sender: UserId,
  request: RequestOf<"play">,
): Promise<void> {
  const { encounter, turn, intents, privacy } = request;
  if (writer.host.log.has(id)) throw new Refusal(phrase("Refusal.WriteFailed"));
  if (!isRunning(writer.host, request)) throw new Refusal(phrase("Refusal.StaleTurn"));
  if (waitingCards(writer.host.log).length > 0) throw new Refusal(phrase("Refusal.QuestionOpen"));
  await executeOrHold(
    writer,
    id,
    withRequest(stepOf({ sender, privacy }, { encounter, turn, run: id, step: 0 }, intents), id),
  );
}

/** The latest step of a played turn that has yet to end. */
function latestStep(host: Host): CardRecord | undefined {
  const steps = trustedCards(host.log)
    .map(({ record }) => record)
    .filter(({ played }) => played && isRunning(host, played));
  const run = steps.findLast(({ status }) => status === "applied")?.played?.run;
  return steps.findLast(({ played }) => played?.run === run);
}

/** Takes one more step. False if there is none to take just now. */
export async function continuePlayedTurn(writer: Writer): Promise<boolean> {
  const { host } = writer;
  const latest = latestStep(host);
  if (!latest?.played || latest.intent.kind === "turn" || waitingCards(host.log).length > 0) return false;

  const { encounter, run, intended } = latest.played;
  const played = { ...latest.played, step: latest.played.step + 1 };
  const id = `${run.slice(-10)}play${played.step.toString(36).padStart(2, "0")}`;
  const goesOn = latest.status === "applied" && played.step < MOST_STEPS;
  const intents = goesOn ? await host.nextIntents(encounter, intended) : [];
  try {
    await executeOrHold(writer, id, stepOf(latest, played, intents));
  } catch (error) {
    // What the creature could not know of may stand in its way. Its turn then ends.
    if (!(error instanceof Refusal) || intents.length === 0 || host.log.has(id)) throw error;
    await executeOrHold(writer, id, stepOf(latest, played, []));
  }
  return true;
}
