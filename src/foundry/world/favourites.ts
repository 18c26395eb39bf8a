import type { ListedAction } from "../../engine/rules/actions";
import { SYSTEM_ID } from "../base/system";

type Named = Pick<ListedAction, "kind" | "id">;

/** An item goes by its own id, which an unlinked token's copy shares, and not by its UUID. */
export function favouriteKey({ kind, id }: Named): string {
  return `${kind}:${kind === "use" ? id.split(".").at(-1) : id}`;
}

/** The keys of the actions that an actor's owner has starred, in the order starred. */
export function favouritesOf(actor: Actor.Implementation): string[] {
  return actor.getFlag(SYSTEM_ID, "favourites") ?? [];
}

export async function toggleFavourite(actor: Actor.Implementation, action: Named): Promise<void> {
  const [key, starred] = [favouriteKey(action), favouritesOf(actor)];
  const favourites = starred.includes(key) ? starred.filter((other) => other !== key) : [...starred, key];
  await actor.setFlag(SYSTEM_ID, "favourites", favourites);
}
