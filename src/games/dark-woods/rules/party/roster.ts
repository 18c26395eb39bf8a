import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import { isUnderWay } from "../../../../engine/core/snapshot";
import { phrase } from "../../../../engine/core/text";
import { membersOf } from "../../../../engine/rules/party/members";
import { companionsOf } from "../companions";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { isIn } from "../states";
import { gamePhrase, STARTING_BUDGET } from "../terms";

export type Procedure = IntentOf<"procedure">;

export function living(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter((fighter) => !isIn(fighter, "dead"));
}

export function withCompanions(snapshot: Snapshot, leaders: readonly Fighter[]): Fighter[] {
  return [...new Set(leaders.flatMap((leader) => [leader, ...companionsOf(snapshot, leader)]))];
}

/** The whole party shares one budget, which the dead pass on to their replacements. */
export function partyBudget(snapshot: Snapshot): number {
  const budgets = membersOf(snapshot).map(({ system }) => system.budget);
  return budgets.length > 0 ? Math.max(...budgets) : STARTING_BUDGET;
}

/** Those whom a procedure names or, where it names nobody, the given part of the party. */
export function subjectsOf(
  context: ActionContext,
  { targets }: Procedure,
  ofParty: readonly Fighter[],
): Fighter[] {
  const subjects = targets.length > 0 ? context.creatures(targets) : [...ofParty];
  if (subjects.length === 0)
    throw new Refusal(context.snapshot.party ? gamePhrase("Refusal.NoMembers") : phrase("Refusal.NoTokens"));
  return subjects;
}

export function objectToFighting(context: ActionContext): void {
  if (isUnderWay(context.snapshot)) context.objection(gamePhrase("Refusal.EncounterUnderWay"));
}

export function numberChosen({ choices }: Procedure, id: string): number {
  const chosen = choices?.[id];
  if (typeof chosen !== "number") throw new Refusal(phrase("Refusal.Malformed"));
  return chosen;
}
