import { Refusal } from "../../engine/core/refusal";
import { GM_SEAT, splitUuid } from "../../engine/core/snapshot";
import { phrase } from "../../engine/core/text";
import type { Users } from "../../engine/referee/host";
import * as permissions from "../../engine/referee/permissions";
import { identityOf } from "../world/identity";
import { actorAt, requireActor, requireItem, tokensAt } from "../world/lookup";
import { quickRowAt } from "../world/quick-rows";
import { seatOf, seatOfUser, userAt } from "../world/seats";
import { tokensOf } from "../world/tokens";
import { standingAnswer } from "./standing-answers";

function userOf(id: string): User.Implementation {
  const user = game.users.get(id);
  if (!user) throw new Refusal(phrase("Refusal.Malformed"));
  return user;
}

/** Rows in the tracker, and what they hold, are the GM's. */
function owns(id: string, uuid: string): boolean {
  if (uuid.startsWith("Combat.")) return userOf(id).isGM;
  const holder =
    actorAt(uuid) ?? requireActor(/\.(Item|ActiveEffect)\.\w+$/.test(uuid) ? splitUuid(uuid).parent : uuid);
  return holder.testUserPermission(userOf(id), "OWNER");
}

/** To a player, a hidden creature is not there to be aimed at, nor is one of the GM's that is on no map. */
function canTarget(id: string, uuid: string, tokens: readonly string[]): boolean {
  if (quickRowAt(uuid)?.hidden === false) return true;
  const actor = requireActor(uuid);
  if (actor.testUserPermission(userOf(id), "OWNER")) return true;
  return (
    !identityOf(actor, { tokens: tokensAt(tokens) }).isHidden &&
    (actor.hasPlayerOwner || tokensOf(actor).length > 0)
  );
}

async function canTake(id: string, uuid: string): Promise<boolean> {
  const item = await requireItem(uuid);
  return item.testUserPermission(userOf(id), item.actor && !item.pack ? "OWNER" : "LIMITED");
}

/** Foundry's users and their rights, as the referee asks after them. */
export const users: Users = {
  isGm: (id) => userOf(id).isGM,
  seatOf: (id) => seatOfUser(userOf(id)),
  seatOfCreature(uuid) {
    const actor = actorAt(uuid);
    return actor ? seatOf(actor) : GM_SEAT;
  },
  isPresent: (seat) => userAt(seat) !== undefined,
  standingAnswer(seat, topic) {
    const user = userAt(seat);
    return user && standingAnswer(user, topic);
  },
  owns,
  canTarget,
  canTake,
};

// These spare a user a dialog for what the referee would refuse.

export function requireGm({ id }: User.Implementation): void {
  permissions.requireGm(users, id ?? "");
}

export function requireOwner({ id }: User.Implementation, uuid: string): void {
  permissions.requireOwner(users, id ?? "", uuid);
}
