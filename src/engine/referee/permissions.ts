import { actorOf, targetsOf, tokensNamedBy, type Intent } from "../core/intents";
import { Refusal } from "../core/refusal";
import { nameOf, phrase } from "../core/text";
import type { Users } from "./host";
import type { UserId } from "./record";

export function requireGm(users: Users, sender: UserId): void {
  if (!users.isGm(sender)) throw new Refusal(phrase("Refusal.GmOnly"));
}

export function requireOwner(users: Users, sender: UserId, uuid: string): void {
  if (!users.owns(sender, uuid)) throw new Refusal(phrase("Refusal.NotOwner", { who: nameOf({ uuid }) }));
}

function requireInSight(users: Users, sender: UserId, uuid: string, intent: Intent): void {
  if (!users.canTarget(sender, uuid, tokensNamedBy(intent)))
    throw new Refusal(phrase("Refusal.MissingCreature"));
}

/** Refuses an intent that goes beyond its sender's rights. Only an ability, a maneuver or a procedure reaches another's creature. */
export async function authorize(users: Users, sender: UserId, intent: Intent): Promise<void> {
  if (users.isGm(sender)) return;
  if (["move", "walk", "leave"].includes(intent.kind)) requireGm(users, sender);
  const actor = actorOf(intent);
  if (actor) requireOwner(users, sender, actor);
  else if (intent.kind === "procedure") requireGm(users, sender);
  for (const target of targetsOf(intent)) {
    if (["use", "maneuver", "procedure"].includes(intent.kind)) requireInSight(users, sender, target, intent);
    else requireOwner(users, sender, target);
  }

  if ("source" in intent && intent.source) requireInSight(users, sender, intent.source, intent);
  if (intent.kind === "drop" && !(await users.canTake(sender, intent.item)))
    throw new Refusal(phrase("Refusal.MissingItem"));
  if (intent.kind === "turn" && (!actor || (intent.step !== "next" && intent.step !== "pick")))
    requireGm(users, sender);
}
