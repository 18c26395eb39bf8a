import { phrase } from "../../../engine/core/text";
import { requireGameOf } from "../../base/games";
import { loadActor } from "../../world/lookup";
import { inform } from "../../world/notices";
import { creatureOf } from "../../world/snapshot";
import { loadStarter } from "../../world/starter";
import { editDocument } from "../edit";
import { runMeasurement } from "../forecast";
import { plannedLineUp } from "../line-ups";
import { asImported } from "./fights";

const measuring = new Set<Actor.Implementation>();

async function threatOf(actor: Actor.Implementation): Promise<number> {
  const gameDef = requireGameOf(actor);
  const { heroes } = await loadStarter(gameDef);
  const found = await Promise.all(heroes.map(({ uuid }) => loadActor(uuid)));
  const party = await Promise.all(found.flatMap((hero) => (hero ? asImported(creatureOf(hero)) : [])));
  return runMeasurement({ ...plannedLineUp(gameDef, party, [await asImported(creatureOf(actor))]), seed: 1 });
}

/** Rates a creature against the starter encounter's heroes, as the bestiary is rated. */
export async function measureThreatOf(actor: Actor.Implementation): Promise<void> {
  inform(phrase("Encounters.Measuring", { name: actor.name }));
  if (measuring.has(actor)) return;
  measuring.add(actor);
  const threat = await threatOf(actor).finally(() => measuring.delete(actor));
  await editDocument(actor.uuid, { "system.profile.threat": threat });
  inform(phrase("Encounters.Measured", { name: actor.name, threat }));
}
