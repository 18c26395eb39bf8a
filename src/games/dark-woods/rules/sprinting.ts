import { inForce, withTrait } from "../../../banes-and-boons/rules/in-force";
import { Refusal } from "../../../engine/core/refusal";
import { nameOf } from "../../../engine/core/text";
import { isImmobilized } from "./grabs";
import type { ActionContext, Fighter } from "./shapes";
import { addState } from "./state-changes";
import { stateName } from "./states";
import { gamePhrase } from "./terms";
import { editTurn, takeAction, turnOf } from "./turns/turn-state";

export function sprint(context: ActionContext, fighter: Fighter): void {
  const who = nameOf(fighter);
  const turn = turnOf(context.snapshot, fighter);
  if (!turn)
    throw new Refusal(gamePhrase("Refusal.OnlyInEncounter", { ability: gamePhrase("Maneuver.sprint") }));
  takeAction(context, fighter, "move");
  if (isImmobilized(context.snapshot, fighter))
    context.objection(gamePhrase("Refusal.MustNotBe", { who, state: stateName("immobilized") }));
  const rooted = withTrait(inForce(fighter), "noSpeed");
  if (rooted) context.objection(gamePhrase("Refusal.MustNotBe", { who, state: rooted.label }));
  if (turn.pace !== "normal") context.objection(gamePhrase(`Refusal.Pace.${turn.pace}`, { who }));
  editTurn(context, fighter, { pace: "sprint" });
  addState(context, fighter, "rushed", 1, { anchor: fighter, source: fighter, tag: "sprint" });
}
