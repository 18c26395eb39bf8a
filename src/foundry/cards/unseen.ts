import { actorOf, targetsOf } from "../../engine/core/intents";
import { phrase, type Text } from "../../engine/core/text";
import { isHeldTurn } from "../../engine/referee/held-turns";
import type { CardRecord, Identity } from "../../engine/referee/record";
import type { Line } from "../../engine/rules/report";
import type { Result } from "../../engine/rules/results";
import { isFollowing } from "../../engine/rules/time/procedures";
import { canSee } from "../world/identity";

/** The hidden creatures that a card only lists or falls on. One that does something to a player is "Someone" instead. */
export function hiddenIn(record: CardRecord): Identity[] {
  const { intent, cast, caught = [] } = record;
  const isUpkeep = intent.kind === "turn" || intent.kind === "leave";
  const isListed = (uuid: string): boolean =>
    caught.includes(uuid) || (targetsOf(intent).includes(uuid) && uuid !== actorOf(intent));
  return cast.filter(
    ({ uuid, isHidden, isOffstage }) => isHidden && (isUpkeep || isOffstage || isListed(uuid)),
  );
}

/** Those on a card whom this user does not know to be there. */
export function unseenIn(record: CardRecord): string[] {
  return hiddenIn(record)
    .filter((identity) => !canSee(identity))
    .map(({ uuid }) => uuid);
}

export function mentionsAny(part: object, uuids: readonly string[]): boolean {
  return uuids.some((uuid) => JSON.stringify(part).includes(`"${uuid}"`));
}

/** A card's lines, less those that name the unseen or stand under their headings. */
export function linesShown(record: CardRecord, unseen: readonly string[]): Line[] {
  let isSecret = false;
  return record.lines.filter((line) => {
    if (line.kind === "heading") isSecret = mentionsAny(line, unseen);
    return !isSecret && !mentionsAny(line, unseen);
  });
}

/** Whose turn it is goes unsaid if they are unseen. */
export function titleShown({ title }: CardRecord, unseen: readonly string[]): Text {
  return mentionsAny([title], unseen) ? phrase("Card.Encounter") : title;
}

export function resultsShown({ results = [] }: CardRecord, unseen: readonly string[]): Result[] {
  return results.filter(({ who }) => !unseen.includes(who));
}

function canBeSilent({ intent, lines }: CardRecord): boolean {
  if (intent.kind === "turn") return intent.step !== "end";
  if (isFollowing(intent)) return true;
  if (intent.kind === "procedure") return lines.length > 0 && lines.every((line) => "isRoutine" in line);
  return intent.kind === "leave" || intent.kind === "walk";
}

/** True for a turn change, a deletion, a calendar's move or a claim with nothing to tell this user. Its card is kept for Undo, and is not shown. */
export function isSilent(record: CardRecord): boolean {
  const { question, offers } = record;
  if (isHeldTurn(record)) return true;
  if (!canBeSilent(record)) return false;
  const unseen = unseenIn(record);
  const isNews = (line: Line): boolean =>
    line.kind === "roll" || (line.kind !== "heading" && !line.isRoutine);
  const asksUser = [question, ...offers].some((part) => part && !mentionsAny(part, unseen));
  return !asksUser && !linesShown(record, unseen).some(isNews);
}
