// Who is sent a card, and which of its dice they are shown.
import { actorOf } from "../../engine/core/intents";
import type { StoredRoll } from "../../engine/referee/host";
import type { CardRecord, Identity } from "../../engine/referee/record";
import type { Privacy } from "../../engine/referee/requests";
import { actorAt } from "../world/lookup";
import { hiddenIn } from "./unseen";

interface Audience {
  whisper: string[];
  blind: boolean;
}

/** Set by hand, because v13 and v14 name their roll modes differently but store these alike. */
export function audienceFor(privacy: Privacy, sender: string): Audience {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id ?? "");
  const whisper = { public: [], gm: [...new Set([...gms, sender])], blind: gms, self: [sender] }[privacy];
  return { whisper, blind: privacy === "blind" };
}

/** True for a card whose very posting would tell the players of a hidden creature that has done nothing to them. */
export function isSecret({ intent, cast, lines, offers }: CardRecord): boolean {
  const isHidden = (uuid?: string): boolean =>
    cast.some((identity) => identity.uuid === uuid && identity.isHidden);
  if (intent.kind === "turn") return false;
  if (intent.kind === "move" || intent.kind === "walk")
    return isHidden(intent.actor) || (lines.length === 0 && offers.every(({ who }) => isHidden(who)));
  const seen = cast.filter((identity) => !identity.isHidden);
  if (isHidden(actorOf(intent))) return !seen.some(({ uuid }) => actorAt(uuid)?.hasPlayerOwner);
  return cast.length > 0 && seen.length === 0;
}

/** The whole table follows the turns, however private the GM's rolls are. */
export function audienceOf(record: CardRecord): Audience {
  const { privacy, sender, intent } = record;
  if (intent.kind === "turn") return audienceFor("public", sender);
  return audienceFor(privacy === "public" && isSecret(record) ? "gm" : privacy, sender);
}

/**
 * Core tells everyone that a private roll was made, and modules animate every die of a public message. So a roll that
 * concerns a hidden creature is kept in the card's record only.
 */
export function rollsToAttach(record: CardRecord, rolls: readonly StoredRoll[]): string[] {
  if (isSecret(record)) return [];
  const hidden = hiddenIn(record);
  const names = (label: string, creatures: readonly Identity[]): boolean =>
    creatures.some(({ uuid }) => label.includes(uuid));
  // In a turn's upkeep, a roll that names nobody may be a hidden creature's.
  const isOpen = (label: string): boolean =>
    hidden.length === 0 ||
    (!names(label, hidden) && (record.intent.kind !== "turn" || names(label, record.cast)));
  return rolls.filter(({ label }) => isOpen(label)).map(({ stored }) => stored);
}
