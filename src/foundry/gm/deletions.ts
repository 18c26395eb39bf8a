// Tells the rules that a creature has left, when its token, its actor or its row in the tracker is deleted.

import type { IntentOf } from "../../engine/core/intents";
import { gameOf, gameOfEncounter } from "../base/games";
import { actorAt } from "../world/lookup";
import { effectsOfRow } from "../world/quick-rows";
import { placedTokensOf } from "../world/tokens";
import { report } from "./referee";

type Leaving = Omit<IntentOf<"leave">, "kind">;

function reportLeaving(leaving: Leaving): void {
  const hasEffect = leaving.encounter !== undefined || leaving.targets.length > 0;
  if (hasEffect && game.user.isActiveGM) void report(foundry.utils.randomID(), { kind: "leave", ...leaving });
}

function isFrom(source: string, effect: object): boolean {
  return foundry.utils.getProperty(effect, "system.source") === source;
}

/** Those who bear an effect that came from the leaver, be they in the world's list, on its scene or in a fight. */
function bearersOf(leaver: Actor.Implementation, scene?: Scene.Implementation | null): string[] {
  const rows = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  const placed = [...(scene?.tokens ?? []), ...rows].flatMap(({ actor }) => actor ?? []);
  const actors = [...new Set([...game.actors, ...placed])].filter(
    (actor) =>
      gameOf(actor) === gameOf(leaver) &&
      actor.effects.contents.some((effect) => isFrom(leaver.uuid, effect)),
  );
  const quickRows = rows.filter((row) => effectsOfRow(row).some((effect) => isFrom(leaver.uuid, effect)));
  return [...actors, ...quickRows].map(({ uuid }) => uuid).filter((uuid) => uuid !== leaver.uuid);
}

function onGone(actor: Actor.Implementation | null, scene?: Scene.Implementation | null): void {
  if (!actor || !gameOf(actor) || !game.user.isActiveGM) return;
  const encounter = game.combats.find(({ marker }) => marker.active === actor.uuid)?.uuid;
  reportLeaving({ leaver: actor.uuid, from: "map", encounter, targets: bearersOf(actor, scene) });
}

function onTokenDeleted({ actor, actorLink, parent: scene }: TokenDocument.Implementation): void {
  const hasAnother = actorLink && actor && placedTokensOf(actor).some(({ parent }) => parent === scene);
  if (!hasAnother) onGone(actor, scene);
}

function onRowDeleted(row: Combatant.Implementation): void {
  const { parent: combat, actor, tokenId, token } = row;
  if (!combat || combat.round === 0 || !gameOfEncounter(combat)) return;
  const isCopyGone = Boolean(tokenId) && !token && !actor?.prototypeToken.actorLink;
  const leaver = (actor ?? row).uuid;
  const isStillIn = combat.combatants.contents.some((other) => other.actor?.uuid === leaver);
  if (isCopyGone || isStillIn) return;
  reportLeaving({ leaver, from: "fight", encounter: combat.uuid, targets: actorAt(leaver) ? [leaver] : [] });
}

export function listenToDeletions(): void {
  Hooks.on("deleteToken", (token) => onTokenDeleted(token));
  // A scene's tokens go with it, and no hook is called for them.
  Hooks.on("deleteScene", (scene) => {
    for (const { actor } of scene.tokens) if (actor?.isToken) onGone(actor);
  });
  Hooks.on("deleteActor", (actor) => onGone(actor));
  Hooks.on("deleteCombatant", (row) => onRowDeleted(row));
}
