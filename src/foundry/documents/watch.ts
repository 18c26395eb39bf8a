const HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "updateToken",
  "updateCombat",
  "updateCombatant",
  "deleteCombat",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Calls back after any actor or its place in an encounter has changed, once for each burst of changes. */
export function onActorChanges(callback: () => void): void {
  const debounced = foundry.utils.debounce(callback, 20);
  for (const hook of HOOKS) Hooks.on(hook, () => debounced());
}
