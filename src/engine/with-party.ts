// The procedures that are the same in every game: giving, the stash, loot, rewards and a group check.
import type { IntentOf } from "./core/intents";
import { Refusal } from "./core/refusal";
import type { Resolving } from "./core/resolving";
import type { Creature, Shapes } from "./core/snapshot";
import { isOneOf, phrase } from "./core/text";
import type { ActionContext } from "./rules/action-context";
import { coinChoices } from "./rules/party/coin";
import { giveCoin, giveThing } from "./rules/party/giving";
import { groupCheck, groupCheckChoices } from "./rules/party/group-check";
import { claim, openLoot, requireFind, shareOut, unclaim } from "./rules/party/loot";
import { membersOf, partyPhrase } from "./rules/party/members";
import { findCoin, spendCoin, stashCoin, stashThing, takeCoin, takeThing } from "./rules/party/stash";
import { countChoices, quantityOf } from "./rules/party/things";
import type { Choice } from "./rules/views";
import type { Ruleset } from "./ruleset";

type Procedure = IntentOf<"procedure">;

function* reward<S extends Shapes>(
  rules: Ruleset<S>,
  context: ActionContext<S>,
  { choices = {} }: Procedure,
): Resolving {
  yield* rules.party.reward(context, membersOf(context.snapshot), choices) ?? [];
  if (context.ledger.length === 0) throw new Refusal(partyPhrase("Refusal.NoReward"));
}

/** What one creature does. */
const OWN_STEPS = { giveThing, giveCoin, stashThing, takeThing, stashCoin, takeCoin, claim, unclaim };
/** What only the GM does. */
const GM_STEPS = { findCoin, spendCoin, openLoot, shareOut, reward, groupCheck };

export type PartyStep = keyof typeof OWN_STEPS | keyof typeof GM_STEPS;

const OWN_IDS = Object.keys(OWN_STEPS) as (keyof typeof OWN_STEPS)[];
const GM_IDS = Object.keys(GM_STEPS) as (keyof typeof GM_STEPS)[];

export function isPartyStep(id: string): id is PartyStep {
  return isOneOf(OWN_IDS, id) || isOneOf(GM_IDS, id);
}

function* runStep<S extends Shapes>(
  rules: Ruleset<S>,
  context: ActionContext<S>,
  procedure: Procedure,
): Resolving {
  const { id, actor } = procedure;
  context.report.title = partyPhrase(`Procedure.${id}`);
  if (actor && isOneOf(OWN_IDS, id)) OWN_STEPS[id](rules, context, context.creature(actor), procedure);
  else if (!actor && isOneOf(GM_IDS, id)) yield* GM_STEPS[id](rules, context, procedure) ?? [];
  else throw new Refusal(phrase("Refusal.Malformed"));
}

function choicesFor<S extends Shapes>(
  rules: Ruleset<S>,
  context: ActionContext<S>,
  id: PartyStep,
  procedure: Procedure,
): Choice[] {
  const { creatures, party } = context.snapshot;
  switch (id) {
    case "giveThing":
    case "stashThing":
    case "takeThing": {
      const items = [...creatures, party].flatMap((owner): Creature<S>["items"] => owner?.items ?? []);
      const item = items.find(({ uuid }) => uuid === procedure.choices?.item);
      return item ? countChoices(quantityOf(item)) : [];
    }
    case "claim":
      return countChoices(requireFind(rules, context.snapshot, procedure).unclaimed);
    case "giveCoin":
    case "stashCoin":
    case "takeCoin":
    case "findCoin":
    case "spendCoin":
      return coinChoices(rules.party.coins);
    case "shareOut":
    case "reward":
      return rules.party.rewardChoices(context).map((choice) => ({ ...choice, barsBonus: true }));
    case "groupCheck":
      return groupCheckChoices(rules, context);
    case "openLoot":
    case "unclaim":
      return [];
  }
}

export function withParty<S extends Shapes>(rules: Ruleset<S>): Ruleset<S> {
  return {
    ...rules,
    procedure: (context, procedure) =>
      isPartyStep(procedure.id) ? runStep(rules, context, procedure) : rules.procedure(context, procedure),
    choices: (context, intent) =>
      intent.kind === "procedure" && isPartyStep(intent.id)
        ? choicesFor(rules, context, intent.id, intent)
        : rules.choices(context, intent),
  };
}
