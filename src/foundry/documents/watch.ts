const HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "updateToken",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Calls back after any actor has changed, once for each burst of changes. */
export function onActorChanges(callback: () => void): void {
  const debounced = foundry.utils.debounce(callback, 20);
  for (const hook of HOOKS) Hooks.on(hook, () => debounced());
}
