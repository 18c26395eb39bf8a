import { SYSTEM_ID } from "../base/system";
import { openSheet } from "./windows";

export async function openManual(): Promise<void> {
  const [journal] = (await game.packs.get(`${SYSTEM_ID}.manual`)?.getDocuments()) ?? [];
  await openSheet(journal);
}
