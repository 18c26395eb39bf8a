import type { Identity } from "../../engine/referee/record";
import { SYSTEM_ID } from "../base/system";
import { actorAt, combatantOf, tokensAt } from "./lookup";
import { quickRowAt } from "./quick-rows";
import { combatOf, tokenOf, tokensOf } from "./tokens";

interface Known {
  combatant?: Combatant.Implementation;
  tokens?: readonly TokenDocument.Implementation[];
}

/** A creature goes by its token's name, which the GM may have chosen to mislead. */
export function identityOf(actor: Actor.Implementation, known: Known = {}): Identity {
  const token = known.combatant?.token ?? tokenOf(actor, known.tokens, canvas.scene) ?? tokensOf(actor)[0];
  const combat = known.combatant ? undefined : combatOf(actor, token);
  const combatant = known.combatant ?? (combat && combatantOf(combat, actor));
  const isHidden = Boolean(token?.hidden) || Boolean(combatant?.hidden);
  // A name that the GM has typed into the tracker comes first.
  const typed = combatant?._source.name;
  if (actor.hasPlayerOwner && !actor.isToken)
    return { uuid: actor.uuid, name: typed || actor.name, img: actor.img ?? "", isHidden };
  return {
    uuid: actor.uuid,
    name: typed || (token?.name ?? actor.name),
    img: token?.texture.src ?? actor.img ?? "",
    isHidden,
  };
}

export function identityOfRow({ uuid, _source, hidden }: Combatant.Implementation): Identity {
  return {
    uuid,
    name: _source.name || game.i18n.localize("TRIVIUM.Tracker.Unnamed"),
    img: "",
    isHidden: hidden,
  };
}

export function exists(uuid: string): boolean {
  return (actorAt(uuid) ?? quickRowAt(uuid)) !== undefined;
}

/** `tokens` may hold the UUID of the token that stands for it. */
export function identify(uuid: string, tokens: readonly string[] = []): Identity | undefined {
  const row = quickRowAt(uuid);
  if (row) return identityOfRow(row);
  const actor = actorAt(uuid);
  return actor && identityOf(actor, { tokens: tokensAt(tokens) });
}

export function owns(uuid: string): boolean {
  return game.user.isGM || actorAt(uuid)?.isOwner === true;
}

export function canSee({ uuid, isHidden }: Pick<Identity, "uuid" | "isHidden">): boolean {
  return !isHidden || owns(uuid);
}

/** Whether this user may see a creature's defenses and Hit Points. */
export function knowsNumbersOf({ uuid, isHidden }: Pick<Identity, "uuid" | "isHidden">): boolean {
  if (owns(uuid)) return true;
  if (isHidden) return false;
  const actor = actorAt(uuid);
  if (actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"))) return true;
  return game.settings.get(SYSTEM_ID, "revealNumbers");
}
