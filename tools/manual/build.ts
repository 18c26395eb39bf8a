import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import { keyed } from "../packs/keys";
import { ROOT } from "../paths";
import { MANUAL_PACK, manualJournal } from "./journal";

/** Writes the journal into `dist`, with the pictures and pages that it names, and gives its entry in the manifest. */
export async function buildManual(dist: string): Promise<object> {
  cpSync(join(ROOT, "docs"), join(dist, "docs"), { recursive: true });

  const journal = manualJournal();
  const [document] = keyed(MANUAL_PACK, "JournalEntry", [journal]);
  const path = `packs/${MANUAL_PACK}`;
  const folder = mkdtempSync(join(tmpdir(), "trivium-manual-"));
  try {
    writeFileSync(join(folder, "journal.json"), JSON.stringify(document));
    await compilePack(folder, join(dist, path));
  } finally {
    rmSync(folder, { recursive: true });
  }

  const ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  return {
    name: MANUAL_PACK,
    label: journal.name,
    type: "JournalEntry",
    path,
    system: manifest.id,
    ownership,
  };
}
