import { totalOf } from "../../../engine/core/modifiers";
import {
  chosenReward,
  heroPhrase,
  plainPurse,
  rewardChoice,
  signedFigure,
} from "../../../engine/rules/party/heroes";
import type { PartyRules } from "../../../engine/rules/party/party-rules";
import { abilitiesOfKind, EXPERTISE, focusOf } from "./event-checks";
import { standingModifiers } from "./overview";
import { award } from "./party/downtime";
import { CHARACTER, type DarkWoods } from "./shapes";
import { isIn } from "./states";
import { DEFENSES, gamePhrase } from "./terms";
import { isThing } from "./things";

const EXPERTISE_SHOWN = 3;

export const partyRules: PartyRules<DarkWoods> = {
  memberTypes: [CHARACTER],
  ...plainPurse<DarkWoods>(),
  isThing,
  hasFallen: (fighter) => isIn(fighter, "dead") || isIn(fighter, "dying"),
  isDead: (fighter) => isIn(fighter, "dead"),

  summaryOf({ snapshot }, fighter) {
    const expertise = abilitiesOfKind(fighter, "expertise").slice(0, EXPERTISE_SHOWN);
    return {
      defenses: DEFENSES.map((defense) => ({
        label: gamePhrase(`Attribute.${defense}`),
        value: totalOf(standingModifiers(snapshot, fighter, defense)),
      })),
      skills: [
        { label: gamePhrase("Attribute.focus"), value: signedFigure(focusOf(snapshot, fighter)) },
        ...expertise.map(({ name }) => ({ label: name, value: signedFigure(EXPERTISE) })),
      ],
    };
  },

  rests: ["rest", "resupply", "reset"].map((id) => ({
    id,
    label: gamePhrase(`Procedure.${id}`),
    hint: gamePhrase(`ProcedureHint.${id}`),
  })),
  rewardChoices: () => [rewardChoice("amount", heroPhrase("Reward.ActionPoints"))],
  reward(context, members, choices) {
    const amount = chosenReward(choices, "amount");
    if (amount === 0) return;
    const targets = members.map(({ uuid }) => uuid);
    award(context, { kind: "procedure", id: "award", targets, choices: { amount } });
  },
};
