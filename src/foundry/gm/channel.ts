import * as v from "valibot";
import { phrase } from "../../engine/core/text";
import { denied, IdSchema, type Denial, type Request } from "../../engine/referee/requests";
import { Sender } from "../../engine/referee/sender";
import { CHANNEL } from "../base/system";
import { cardList } from "../cards/cards";
import { requireWritable } from "../world/data-version";
import { inform, warn } from "../world/notices";
import { registerTimeSettings } from "../world/time-store";
import { clock } from "./host";
import { ownReferee, startReferee } from "./referee";
import { handleTabMessage, isWritingTab } from "./tabs";

const EnvelopeSchema = v.object({ id: IdSchema, request: v.unknown() });

interface ReplyMessage {
  to: string;
  /** Null when the request was too garbled to have one. */
  id: string | null;
  denial: Denial;
}

const sentIds = new Set<string>();

const sender = new Sender({
  ...clock,
  log: cardList,
  activeGm: () => game.users.activeGM?.id ?? undefined,
  transmit: (id, request) => void transmit(id, request),
  onSlow: () => inform(phrase("Queue.Slow")),
});

/** The socket never brings a message back to the client that sent it, so the active GM's own go straight to its referee. */
async function transmit(id: string, request: Request): Promise<void> {
  if (!(await isWritingTab())) return void game.socket.emit(CHANNEL, { id, request });
  const userId = game.user.id ?? "";
  const reply = await ownReferee()?.handle(id, userId, request);
  if (reply !== undefined) sender.hear(userId, id, reply);
}

async function onRequest(message: unknown, from: string): Promise<void> {
  if (!(await isWritingTab())) return;
  const id = v.is(EnvelopeSchema, message) ? message.id : null;
  const denial = v.is(EnvelopeSchema, message)
    ? await ownReferee()?.handle(message.id, from, message.request)
    : denied("Refusal.Malformed");
  if (denial !== undefined) game.socket.emit(CHANNEL, { to: from, id, denial } satisfies ReplyMessage);
}

function onReply({ to, id, denial }: ReplyMessage, from: User.Implementation): void {
  if (id && from.isActiveGM) ownReferee()?.noteReply(id, to, denial);
  if (to !== game.user.id) return;
  if (id && sentIds.has(id)) sender.hear(from.id ?? "", id, denial);
  // A script that wrote to the socket itself is still told what was wrong.
  else if (denial) warn(denial.reason);
}

/** The server names the sender. Nothing inside a message is believed about who sent it. */
function onMessage(message: unknown, senderId: string): void {
  const from = game.users.get(senderId);
  if (!from || handleTabMessage(message, from)) return;
  if (typeof message === "object" && message !== null && "denial" in message) {
    if (from.isGM) onReply(message as ReplyMessage, from);
  } else {
    void onRequest(message, senderId);
  }
}

/** Sends a request to whoever is the active GM, and gives their verdict. */
export function send(id: string, request: Request): Promise<Denial> {
  requireWritable();
  sentIds.add(id);
  return sender.send(id, request);
}

export function openChannel(): void {
  registerTimeSettings();
  game.socket.on(CHANNEL, onMessage);
  startReferee();
}
