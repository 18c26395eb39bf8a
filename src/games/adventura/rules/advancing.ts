// Our own addition: the screen has no rules for a new level, so its player says what each figure gains.

import { valueAt } from "../../../engine/core/changes/paths";
import type { Choices } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import { isUnderWay } from "../../../engine/core/snapshot";
import { nameOf, phrase, type Text } from "../../../engine/core/text";
import { chosenReward, heroPhrase } from "../../../engine/rules/party/heroes";
import { editFighter } from "./fighters";
import { syncDerivedState } from "./health/derived-state";
import type { ActionContext, Fighter, FighterData } from "./shapes";
import { ATTRIBUTES, gamePhrase, SKILLS, statName } from "./terms";

/** A figure that a new level can raise. */
export interface Growth {
  /** Its choice's id. */
  id: string;
  path: string;
  label: Text;
}

const FIGHTING = ["accuracy", "power", "dodge", "toughness", "resolve"] as const;

function growthAt(path: string, label: Text): Growth {
  return { id: path.replaceAll(".", "-"), path, label };
}

const HEALTH = growthAt("hp.max", gamePhrase("Sheet.MaxHealth"));

export const GROWTHS = {
  fighting: [HEALTH, ...FIGHTING.map((id) => growthAt(id, statName(id)))],
  attributes: [
    ...ATTRIBUTES.map((id) => growthAt(`attributes.${id}`, statName(id))),
    growthAt("attributes.primary", gamePhrase("Field.primary")),
    growthAt("constitutionScore", gamePhrase("Detail.constitutionScore")),
  ],
  skills: SKILLS.flatMap((id) => [
    growthAt(`skills.${id}.total`, statName(id)),
    growthAt(`skills.${id}.rank`, gamePhrase("Sheet.RankOf", { skill: statName(id) })),
  ]),
};

export function figureAt({ system }: Fighter, { path }: Growth): number {
  return valueAt(system, path) as number;
}

function patchAt(path: string, value: number): Partial<FighterData> {
  return path.split(".").reduceRight<unknown>((inner, key) => ({ [key]: inner }), value) as object;
}

/** The choices name the level to reach, so a window that is sent twice raises it once. */
export function gainLevel(context: ActionContext, hero: Fighter, choices: Choices = {}): void {
  const [who, level] = [nameOf(hero), hero.system.level + 1];
  if (typeof choices.level !== "number") throw new Refusal(phrase("Refusal.Malformed"));
  if (choices.level !== level) throw new Refusal(heroPhrase("Level.OutOfDate", { who, level: level - 1 }));
  if (hero.combatant && isUnderWay(context.snapshot)) context.objection(heroPhrase("Level.InFight", { who }));

  editFighter(context, hero, { level });
  context.report.change(heroPhrase("Level.Reaches", { who, level }));
  for (const growth of Object.values(GROWTHS).flat()) {
    const before = figureAt(hero, growth);
    const after = before + chosenReward(choices, growth.id);
    if (after === before) continue;
    editFighter(context, hero, patchAt(growth.path, after));
    context.report.secretChange(hero, heroPhrase("Level.Raised", { figure: growth.label, before, after }));
  }

  // New Health comes unhurt, but brings nobody round.
  const { value } = hero.system.hp;
  if (value > 0) editFighter(context, hero, { hp: { value: value + chosenReward(choices, HEALTH.id) } });
  syncDerivedState(context, hero);
}
