import { creaturesNamedBy, tokensNamedBy, type Intent } from "../../engine/core/intents";
import { sceneNamedBy } from "../world/location";
import { actorAt, tokensAt } from "../world/lookup";
import { pickedTokens } from "../world/selection";
import { tokenOf } from "../world/tokens";

/** Names the token that this user means by each linked actor, which the GM's client could only guess. */
export function withTokens<Given extends Intent>(intent: Given): Given {
  if (intent.kind === "turn" || intent.kind === "leave" || "token" in intent) return intent;
  const actors = creaturesNamedBy(intent).flatMap((uuid) => actorAt(uuid) ?? []);
  const named = [...tokensAt(tokensNamedBy(intent)), ...pickedTokens()];
  const scene = sceneNamedBy(actors, named) ?? canvas.scene;
  const tokens = actors
    .filter(({ isToken }) => !isToken)
    .flatMap((actor) => tokenOf(actor, named, scene) ?? [])
    .filter((token) => named.includes(token) || token.parent === scene || token.parent === canvas.scene);
  return { ...intent, tokens: [...new Set(tokens.map(({ uuid }) => uuid))] };
}
