import { cpSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { compile } from "../packs/build";
import { keyed } from "../packs/keys";
import { ROOT } from "../paths";
import { MANUAL_PACK, manualJournal } from "./journal";

/** Writes the journal into `dist`, with the pictures and pages that it names, and gives its entry in the manifest. */
export async function buildManual(dist: string): Promise<object> {
  cpSync(join(ROOT, "docs"), join(dist, "docs"), { recursive: true });

  const journal = manualJournal();
  const path = `packs/${MANUAL_PACK}`;
  await compile(keyed(MANUAL_PACK, "JournalEntry", [journal]), join(dist, path));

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
