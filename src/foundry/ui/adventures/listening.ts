import { requireLoaded } from "../../base/lazy-loading";
import { SYSTEM_ID } from "../../base/system";
import { takeAll, type ImportOptions, type Lists } from "./import-data";

interface AdventureHooks {
  on(hook: "preImportAdventure", listener: typeof onImport): unknown;
}

function onImport(
  { pack }: { pack: string | null },
  options: ImportOptions,
  _new: Lists,
  toUpdate: Lists,
): void {
  if (!pack?.startsWith(`${SYSTEM_ID}.`)) return;
  // Core would offer to replace all of these or none. They are taken from it, and the GM is asked about each.
  const existing = takeAll(toUpdate);

  const steps = (): Promise<typeof import("./importing")> => requireLoaded(import("./importing"));
  options.preImport.push(async (data) => (await steps()).prepareImport(data, existing));
  options.postImport.push(async (result) => (await steps()).openAdventure(result));
}

/** Adds Trivium's steps to core's import of Trivium's own adventures. */
export function listenToAdventureImports(): void {
  // The types give this hook the arguments that it had before v13.
  (Hooks as unknown as AdventureHooks).on("preImportAdventure", onImport);
}
