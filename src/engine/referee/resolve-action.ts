import type { Change } from "../core/changes/change";
import { creaturesNamedBy, tokensNamedBy, type Intent } from "../core/intents";
import { requireWithin } from "../core/limits";
import { ask, type Question, type Resolving } from "../core/resolving";
import { isOptionOf } from "../core/script";
import { GM_SEAT } from "../core/snapshot";
import { phrase } from "../core/text";
import { placed } from "../map/battlefield";
import type { ActionContext } from "../rules/action-context";
import { resolve } from "../rules/resolve";
import { resultsOf, vitalsIn } from "../rules/results";
import type { Rules } from "../rules/rules";
import { withIds } from "./arrivals";
import { circumstancesOf, restoreCircumstances } from "./circumstances";
import type { Automation, Host, StoredRoll } from "./host";
import type { Action, AutomaticAnswer, CardStatus, ExpectedArrival, Identity, Outcome } from "./record";
import { Replay } from "./replay";

const CONFIRMATION = {
  id: "confirm",
  seat: GM_SEAT,
  prompt: phrase("Card.Confirm"),
  options: ["apply", "decline"].map((id) => ({ id, label: phrase(`Card.${id}`) })),
  fallback: "apply",
};

export interface Resolution {
  outcome: Outcome & Pick<Action, "asOf">;
  plan: Change[];
  /** Those that were made this time. */
  rolls: StoredRoll[];
}

/** Bookkeeping that someone asked for outright, such as a turn change, is applied under every setting. */
function followsAutomation({ kind }: Intent, { report }: ActionContext): boolean {
  if (kind === "move" || kind === "walk") return report.lines.some((line) => line.kind === "roll");
  return kind === "use" || kind === "check" || kind === "maneuver";
}

function* resolveAndConfirm(
  rules: Rules,
  context: ActionContext,
  intent: Intent,
  automation: Automation,
): Resolving<CardStatus> {
  yield* resolve(rules, context, intent);
  const changesNothing = context.ledger.length + context.report.arrivals.length === 0;
  if (!followsAutomation(intent, context) || changesNothing) return "applied";
  if (automation === "rollOnly") return "rolled";
  if (automation === "confirm" && (yield* ask(CONFIRMATION)) === "decline") return "declined";
  return "applied";
}

/** Replies to the rules with the host's dice, and for people who have a standing answer or are away. */
class Replies {
  readonly rolls: StoredRoll[] = [];
  readonly automaticAnswers: AutomaticAnswer[] = [];

  constructor(private readonly host: Host) {}

  /** Gives the question at which it had to stop, if there is one. */
  async drive(resolving: Resolving<CardStatus>): Promise<CardStatus | Question> {
    let step = resolving.next();
    while (!step.done) {
      const need = step.value;
      if (need.kind === "dice") {
        requireWithin("dice", need.count);
        const { results, stored } = await this.host.roll(need);
        this.rolls.push({ label: need.label, stored });
        step = resolving.next(results);
      } else {
        const option = this.#answer(need);
        if (option === undefined) return need;
        step = resolving.next(option);
      }
    }
    return step.value;
  }

  /** Undefined when a person must be asked. */
  #answer(question: Question): string | undefined {
    const { seat, topic, options, fallback } = question;
    if (question.defender && seat === GM_SEAT && this.host.settings().defendsAtOnce) return fallback;
    const isPresent = this.host.users.isPresent(seat);
    const standing = isPresent && topic ? this.host.users.standingAnswer(seat, topic) : undefined;
    const isStanding = isOptionOf(question, standing);
    if (isPresent && !isStanding) return undefined;

    const option = isStanding ? standing : fallback;
    const label = options.find((candidate) => candidate.id === option)?.label ?? "";
    this.automaticAnswers.push(isStanding ? { seat, label, topic } : { seat, label });
    return option;
  }
}

/** Everyone whom the card mentions, as they are now: it must outlast their tokens. */
function castOf(host: Host, { snapshot, report }: ActionContext, intent: Intent, story: object): Identity[] {
  const uuids = new Set(creaturesNamedBy(intent));
  JSON.stringify(story, (key, value: unknown) => {
    if ((key === "who" || key === "secretOf") && typeof value === "string") uuids.add(value);
    return value;
  });
  const sides = new Map(snapshot.creatures.map(({ uuid, side }) => [uuid, side]));
  return [...uuids].flatMap((uuid) => {
    const token = placed(snapshot, { uuid })?.token.uuid;
    const identity = host.identify(uuid, token ? [token] : tokensNamedBy(intent));
    const offstage = report.offstage.includes(uuid) && { isHidden: true, isOffstage: true };
    return identity ? { ...identity, side: sides.get(uuid), ...offstage } : [];
  });
}

/** Resolves an action on a fresh snapshot, and writes nothing. New dice and answers are added to the action's script. */
export async function resolveAction(
  host: Host,
  action: Action,
  rewind: readonly Change[] = [],
  earlierArrivals: readonly ExpectedArrival[] = [],
): Promise<Resolution> {
  const { rules, snapshot } = await host.snapshot(action.intent, rewind);
  const { automation, answerSeconds: seconds } = host.settings();
  const replay = new Replay(snapshot, action, rewind);
  if (action.asOf) restoreCircumstances(snapshot, action.asOf);
  const asOf = action.asOf ?? circumstancesOf(snapshot, action.intent);
  const vitalsBefore = vitalsIn(rules, snapshot);
  const replies = new Replies(host);
  const result = await replies.drive(
    replay.run(resolveAndConfirm(rules, replay.context, action.intent, automation)),
  );

  const status = typeof result === "string" ? result : "waiting";
  const { report } = replay.context;
  const { title, img, lines, caught } = report;
  // An offer that starts another action must wait until this one has happened.
  const offers = report.offers.filter(
    (offer) => status === "applied" || ("spend" in offer && status !== "declined"),
  );
  const question =
    typeof result === "string" ? null : { ...result, seconds, deadline: host.now() + seconds * 1000 };
  const results = question ? [] : resultsOf(report, vitalsBefore, vitalsIn(rules, snapshot));
  const { encounter } = snapshot;
  const outcome: Outcome = {
    ruleset: rules.id,
    status,
    title,
    img,
    lines,
    caught,
    results,
    offers,
    question,
    changes: status === "applied" ? replay.changes : [],
    arrivals: status === "applied" ? withIds(report.arrivals, earlierArrivals, snapshot.idSeed) : [],
    automaticAnswers: replies.automaticAnswers,
    cast: castOf(host, replay.context, action.intent, [
      title,
      lines,
      results,
      offers,
      question,
      caught.map((who) => ({ who })),
    ]),
    moment:
      encounter && status === "applied" ? { encounter: encounter.uuid, turn: encounter.system.turn } : null,
  };
  return {
    outcome: { ...outcome, ...(asOf && { asOf }) },
    plan: replay.planFor(outcome.changes),
    rolls: replies.rolls,
  };
}
