import { totalOf } from "../../../engine/core/modifiers";
import { nameOf } from "../../../engine/core/text";
import {
  bestSkills,
  chosenReward,
  earnersAmong,
  heroPhrase,
  plainPurse,
  restOf,
  rewardChoice,
  signedFigure,
} from "../../../engine/rules/party/heroes";
import type { PartyRules } from "../../../engine/rules/party/party-rules";
import { isDead, isDown } from "./health/bands";
import { COMPANION, GEAR, HERO, WEAPON, type Adventura, type AdventuraItem } from "./shapes";
import { SKILLS, statName, type CheckStat } from "./terms";
import { tileModifiers } from "./tiles";

const SHOWN_DEFENSES = ["dodge", "toughness", "resolve"] as const;

/** A weapon with no material is part of a body, and so is gear with no quantity, such as a troll's regeneration. */
export function isThing(item: AdventuraItem): boolean {
  if (item.type === GEAR) return item.system.quantity > 0;
  return item.type === WEAPON && item.system.material !== "";
}

export const partyRules: PartyRules<Adventura> = {
  memberTypes: [HERO, COMPANION],
  ...plainPurse<Adventura>(),
  isThing,
  hasFallen: (fighter) => isDead(fighter) || isDown(fighter),
  isDead,

  summaryOf({ snapshot }, fighter) {
    const total = (stat: CheckStat): number => totalOf(tileModifiers(snapshot, fighter, stat));
    const { skills } = fighter.system;
    const notable = SKILLS.filter((id) => skills[id].total > 0 || skills[id].rank > 0);
    return {
      defenses: SHOWN_DEFENSES.map((id) => ({ label: statName(id), value: signedFigure(total(id)) })),
      skills: bestSkills(notable.map((id) => ({ label: statName(id), total: total(id) }))),
    };
  },

  rests: ["shortRest", "fullRest"].map((id) => restOf("Adventura", id)),
  rewardChoices: () => [rewardChoice("experience", heroPhrase("Reward.Experience"))],
  reward(context, members, choices) {
    const amount = chosenReward(choices, "experience");
    if (amount === 0) return;
    for (const hero of earnersAmong(context, members, isDead).filter(({ type }) => type === HERO)) {
      const total = hero.system.experience + amount;
      context.ledger.edit(hero, { system: { experience: total } });
      context.report.change(heroPhrase("Reward.Gains", { who: nameOf(hero), amount, total }));
    }
  },
};
