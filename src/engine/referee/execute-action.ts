import { dequal } from "dequal/lite";
import { isMove, isOnToken, type Change } from "../core/changes/change";
import { writeAll } from "../core/changes/transaction";
import type { MapToken } from "../core/map-data";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import { isOnTime } from "../core/time";
import { isFollowing } from "../rules/time/procedures";
import { commit } from "./commit";
import { cardsBuiltOn, nextOrder } from "./history";
import type { Action, CardRecord } from "./record";
import { resolveAction } from "./resolve-action";
import { rewindOf } from "./undo";
import type { Writer } from "./writer";

const MOST_ATTEMPTS = 3;

/** A token is at the end of its move before the rules hear of it, and may have gone on since. */
function isMadeAlready(change: Change, { intent }: Action): boolean {
  if (intent.kind !== "move" || !isMove(change) || change.uuid !== intent.token) return false;
  const end = intent.path.at(-1);
  return end !== undefined && dequal(change.after, [Math.round(end.x), Math.round(end.y)]);
}

/** A token that walks goes by its path, as far as the rules have let it. */
function withPath(change: Change, { intent }: Action): Change {
  if (intent.kind !== "walk" || !isMove(change) || change.uuid !== intent.token) return change;
  const places = intent.path.map(({ x, y }): MapToken["at"] => [Math.round(x), Math.round(y)]);
  const end = places.findIndex((place) => dequal(place, change.after));
  return end > 0 && dequal(places[0], change.before) ? { ...change, via: places.slice(1, end) } : change;
}

/** A move with nothing to tell gets no card, nor does a deletion or a calendar's move that changes nothing else. */
function isUneventful({ intent, lines, offers, question, changes }: CardRecord): boolean {
  if (isFollowing(intent)) return changes.every(isOnTime);
  const isReported = intent.kind === "move" || intent.kind === "leave";
  return isReported && lines.length + offers.length === 0 && !question && changes.every(isOnToken);
}

/** False if a value was changed under it, so that nothing was written. */
async function tryAction(writer: Writer, id: string, action: Action): Promise<boolean> {
  const { host } = writer;
  await writer.repair();
  const card = host.log.get(id);
  if (card?.isTrusted && cardsBuiltOn(host.log, card).length > 0)
    throw new Refusal(phrase("Refusal.BuiltUpon"));
  const earlier = card?.isTrusted ? card.record : undefined;
  const rewind = earlier ? rewindOf(host, earlier.changes) : [];

  const resolution = await resolveAction(host, action, rewind, earlier?.arrivals);
  if (writer.hasLateWrites) return false;
  const revision = Number(card?.record.revision ?? 0) + 1;
  const record = {
    ...action,
    ...resolution.outcome,
    ...(earlier?.arrived && { arrived: earlier.arrived }),
    revision,
    order: nextOrder(host.log),
  };
  const plan = resolution.plan
    .filter((change) => !isMadeAlready(change, action))
    .map((change) => withPath(change, action));
  if (!card && isUneventful(record)) {
    await writeAll(writer.store, plan);
    return true;
  }
  if (record.status !== "waiting" && !host.allows(id, record)) throw new Refusal(phrase("Refusal.Vetoed"));
  return commit(writer, { id, record, plan, rolls: resolution.rolls });
}

/**
 * Resolves an action and commits it, on a new card or in place of what its card did before.
 * The old outcome is taken out of a snapshot only, so a replay that is refused leaves it standing.
 */
export async function executeAction(writer: Writer, id: string, action: Action): Promise<void> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++)
    if (await tryAction(writer, id, action)) return;
  throw new Refusal(phrase("Refusal.KeptChanging"));
}
