const HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "updateToken",
  "updateScene",
  "createAmbientLight",
  "updateAmbientLight",
  "deleteAmbientLight",
  "updateCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "deleteCombat",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "updateWorldTime",
] as const;

/** Longer than a write takes to come back from the server, so that the writes of one action are one burst. */
const PAUSE_MS = 100;

/** Calls back after any actor, its place in an encounter, the light around it or the time has changed, once for each burst of changes. */
export function onActorChanges(callback: () => void): void {
  const debounced = foundry.utils.debounce(callback, PAUSE_MS);
  for (const hook of HOOKS) Hooks.on(hook, () => debounced());
}
