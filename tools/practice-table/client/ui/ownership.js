import { DialogV2 } from "../apps/dialog.js";
import { renderTemplate } from "../core/templates.js";
import { OWNERSHIP } from "../documents/document.js";

/** As Foundry's dialog, it lists everyone but the GMs, and writes all their levels in one update. */
export async function configureOwnership(document) {
  const users = [{ id: "default", name: "All players" }, ...game.users.filter(({ isGM }) => !isGM)];
  const levels = Object.entries(OWNERSHIP).map(([label, value]) => ({ label, value }));
  const rows = users.map(({ id, name }) => ({
    id,
    name,
    level: document.ownership[id] ?? document.ownership.default ?? OWNERSHIP.NONE,
  }));
  const chosen = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: await renderTemplate("views/ownership.hbs", { rows, levels }),
    ok: { label: "Save" },
  });
  if (!chosen) return;
  const ownership = Object.fromEntries(Object.entries(chosen).map(([id, level]) => [id, Number(level)]));
  await document.update({ ownership });
}
