import { backgroundData, firstLevelData } from "../../base/compat";
import { openSheet } from "../windows";
import { reuseHeroes, shareOutHeroes } from "./heroes";
import { allIn, takeAll, type Imported, type ImportData, type ImportResult, type Lists } from "./import-data";
import { askWhatToReplace } from "./replacing";

/** The pack holds a scene as v13 stores it, and v14 may drop its picture. */
function fitToVersion(scene: Imported): void {
  const map = scene.flags.trivium?.map;
  if (map) Object.assign(scene, backgroundData(map, scene.name));
  scene.tokens = scene.tokens?.map((token) => ({ ...token, ...firstLevelData() }));
}

/** `existing` is what core would have overwritten. */
export async function prepareImport(data: ImportData, existing: Lists): Promise<void> {
  const whole = { ...data, toUpdate: existing };
  reuseHeroes(whole);
  shareOutHeroes(whole);
  for (const scene of [...(data.toCreate.Scene ?? []), ...(existing.Scene ?? [])]) fitToVersion(scene);

  const replacements = await askWhatToReplace(existing, allIn(data.toCreate).length);
  if (replacements) Object.assign(data.toUpdate, replacements);
  else takeAll(data.toCreate);
  data.documentCount = allIn(data.toCreate).length + allIn(data.toUpdate).length;
}

/** After a first import, the GM sees the journal and the first scene. Players are moved only if they were nowhere. */
export async function openAdventure({ created }: ImportResult): Promise<void> {
  const [journal] = created.JournalEntry ?? [];
  if (!journal) return;
  const [scene] = created.Scene ?? [];
  if (game.scenes.find(({ active }) => active)) await scene?.view();
  else await scene?.activate();
  await openSheet(journal);
}
