import type { Point } from "../../../../foundry/base/games";
import { requireActor } from "../../../../foundry/world/lookup";
import { inform } from "../../../../foundry/world/notices";
import { placeTokens, requireViewedScene, tokensOn } from "../../../../foundry/world/placing";
import { living, presentMembers, withCompanions } from "../../rules/party/roster";
import { gamePhrase } from "../../rules/terms";
import { partySnapshot } from "../lookup";

/** Places whoever of tonight's party is not on the scene yet. */
export async function placeParty(party: Actor.Implementation, near: Point): Promise<void> {
  const scene = requireViewedScene();
  const snapshot = partySnapshot(party);
  const missing = living(withCompanions(snapshot, presentMembers(snapshot))).filter(
    ({ uuid }) => tokensOn(scene, [uuid]).length === 0,
  );
  const placed = await placeTokens(
    scene,
    missing.map(({ uuid }) => requireActor(uuid)),
    near,
  );
  inform(gamePhrase("Plan.PartyPlaced", { count: placed.length }));
}
