// Foundry gives a token its actor's name and picture only as the actor is made. Here they keep following.

import { gameOf } from "../base/games";
import { typeIconPath } from "../base/system";
import { followedName } from "./prototype-tokens";
import { writable } from "./store";
import { placedTokensOf } from "./tokens";

const { getProperty, hasProperty, setProperty } = foundry.utils;

interface Look {
  name: string;
  img: string | null | undefined;
}

interface TokenLook {
  name?: string | null;
  texture: { src?: string | null };
}

function changesFor(
  token: TokenLook,
  actor: Actor.Implementation,
  former: Look,
  now: Look,
): Record<string, string> {
  const { isToken, hasPlayerOwner, type } = actor;
  const changes: Record<string, string> = {};
  const name = followedName(token.name ?? "", former.name, { name: now.name, isToken, hasPlayerOwner });
  if (now.name !== former.name && name !== token.name) changes.name = name;
  const hasOwnPicture = ![former.img, typeIconPath(type)].includes(token.texture.src);
  if (now.img && now.img !== former.img && !hasOwnPicture) changes["texture.src"] = now.img;
  return changes;
}

/** The prototype changes in the same write. The former look travels in the options, for the placed tokens. */
function beforeUpdate(actor: Actor.Implementation, changes: Partial<Look>, options: object): void {
  const former = { name: actor.name, img: actor.img };
  const now = { name: changes.name ?? former.name, img: changes.img ?? former.img };
  if (!gameOf(actor) || (now.name === former.name && now.img === former.img)) return;
  setProperty(options, `formerLooks.${actor.id}`, former);
  if (actor.isToken) return;
  for (const [path, value] of Object.entries(changesFor(actor.prototypeToken, actor, former, now)))
    if (!hasProperty(changes, `prototypeToken.${path}`))
      setProperty(changes, `prototypeToken.${path}`, value);
}

async function updatePlacedTokens(actor: Actor.Implementation, former: Look): Promise<void> {
  const tokens = placedTokensOf(actor).filter(({ isOwner }) => isOwner);
  for (const scene of game.scenes) {
    const updates = tokens
      .filter(({ parent }) => parent === scene)
      .map((token) => ({ _id: token.id, ...changesFor(token._source, actor, former, actor) }))
      .filter((update) => Object.keys(update).length > 1);
    if (updates.length > 0) await writable(scene).updateEmbeddedDocuments("Token", updates, {});
  }
}

export function keepTokensLikeActors(): void {
  Hooks.on("preUpdateActor", (actor, changes, options) =>
    beforeUpdate(actor, changes as Partial<Look>, options),
  );
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const former = getProperty(options, `formerLooks.${actor.id}`) as Look | undefined;
    if (former && userId === game.user.id) void updatePlacedTokens(actor, former);
  });
}
