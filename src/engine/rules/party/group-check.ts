import { numberIn, type IntentOf } from "../../core/intents";
import { LIMITS } from "../../core/limits";
import { Refusal } from "../../core/refusal";
import type { Option } from "../../core/resolving";
import type { Creature, Shapes, Snapshot } from "../../core/snapshot";
import { nameOf, phrase } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Rules } from "../rules";
import type { Choice, RulesetViews } from "../views";
import { partyPhrase, presentMembers } from "./members";

type CheckRules<S extends Shapes> = Rules<S> & Pick<RulesetViews<S>, "checksOf" | "unskilledCheck">;

function rollersIn<S extends Shapes>(rules: Rules<S>, snapshot: Snapshot<S>): Creature<S>[] {
  const rollers = presentMembers(snapshot).filter((member) => !rules.party.isDead(member));
  if (rollers.length === 0) throw new Refusal(partyPhrase("Refusal.NoMembers"));
  return rollers;
}

/** A skill that is an item has another id on each sheet, so checks are told apart by their names. */
function keyOf({ id, label }: Option): string {
  return typeof label === "string" ? label : id;
}

function checksIn<S extends Shapes>(rules: CheckRules<S>, snapshot: Snapshot<S>): Option[] {
  const checks = rollersIn(rules, snapshot).flatMap((roller) => rules.checksOf(roller));
  return [...new Map(checks.map((check) => [keyOf(check), { ...check, id: keyOf(check) }])).values()];
}

export function groupCheckChoices<S extends Shapes>(
  rules: CheckRules<S>,
  { snapshot }: ActionContext<S>,
): Choice[] {
  return [
    {
      id: "stat",
      label: partyPhrase("Check.Stat"),
      options: checksIn(rules, snapshot),
      isRequired: true,
      barsBonus: true,
    },
    { id: "dc", label: partyPhrase("Check.Difficulty"), least: -LIMITS.wholeNumber },
  ];
}

/** Each member gets a button of its own, so that its player can spend on the roll. */
export function groupCheck<S extends Shapes>(
  rules: CheckRules<S>,
  context: ActionContext<S>,
  { choices }: IntentOf<"procedure">,
): void {
  const called = checksIn(rules, context.snapshot).find(({ id }) => id === choices?.stat);
  if (!called) throw new Refusal(phrase("Refusal.Malformed"));
  const dc = numberIn(choices, "dc");
  const { label } = called;
  context.report.note(
    dc === undefined
      ? partyPhrase("Check.Called", { label })
      : partyPhrase("Check.CalledAgainst", { label, dc }),
  );
  for (const roller of rollersIn(rules, context.snapshot)) {
    const { uuid } = roller;
    const stat =
      rules.checksOf(roller).find((check) => keyOf(check) === called.id)?.id ?? rules.unskilledCheck;
    if (stat)
      context.report.offers.push({ who: uuid, label, intent: { kind: "check", actor: uuid, stat, dc } });
    else context.report.note(partyPhrase("Check.Lacks", { who: nameOf(roller), label }));
  }
}
