import { totalOf } from "../../../engine/core/modifiers";
import { bestSkills, restOf } from "../../../engine/rules/party/heroes";
import type { Figure, PartyRules } from "../../../engine/rules/party/party-rules";
import { awardChoices, awardExperience } from "./building/awards";
import { skillParts } from "./checks/skills";
import { changePurse, COINS, inCopper } from "./coins";
import { isDown, isIn, itemsOf } from "./fighters";
import { armourClassParts, reductionParts } from "./figures";
import { ARMOUR, CHARACTER, GEAR, SKILL, WEAPON, type DarkFantasy, type Fighter } from "./shapes";
import { gamePhrase } from "./terms";

export function isThing(item: DarkFantasy["item"]): boolean {
  return item.type === WEAPON ? item.system.kind !== "natural" : item.type === ARMOUR || item.type === GEAR;
}

function defensesOf(fighter: Fighter): Figure[] {
  return [
    { label: gamePhrase("ArmourClass.total"), value: totalOf(armourClassParts(fighter, "total")) },
    { label: gamePhrase("ArmourClass.reflex"), value: totalOf(armourClassParts(fighter, "reflex")) },
    { label: gamePhrase("Sheet.Reduction"), value: totalOf(reductionParts(fighter)) },
  ];
}

function skillsOf(fighter: Fighter): Figure[] {
  const known = itemsOf(fighter, SKILL).filter(({ system }) => system.level > 0);
  return bestSkills(
    known.map((skill) => ({ label: skill.name, total: totalOf(skillParts(fighter, skill)) })),
  );
}

export const partyRules: PartyRules<DarkFantasy> = {
  memberTypes: [CHARACTER],
  coins: COINS,
  purseOf: ({ system }) => inCopper(system.coins),
  changePurse,
  isThing,
  hasFallen: isDown,
  isDead: (fighter) => isIn(fighter, "dead"),
  summaryOf: (_context, fighter) => ({ defenses: defensesOf(fighter), skills: skillsOf(fighter) }),
  rests: [restOf("DarkFantasy", "rest")],
  rewardChoices: awardChoices,
  reward: awardExperience,
};
