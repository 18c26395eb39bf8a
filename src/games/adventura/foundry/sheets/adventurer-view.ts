import { speak } from "../../../../banes-and-boons/shapes";
import { totalOf } from "../../../../engine/modifiers";
import { actionViews, effectViews } from "../../../../foundry/combat/tracker-view";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { iconPath, typeIconPath } from "../../../../foundry/system";
import { breakdown, signed, word } from "../../../../foundry/wording";
import { actionName, ACTIONS } from "../../rules/actions/actions";
import { checkModifiers, moraleModifier, speedOf } from "../../rules/figures";
import { isPower, turnOf } from "../../rules/fighters";
import { bandOf, deathThreshold, finalChanceTn, rallyTn } from "../../rules/health/bands";
import { mitigationOf, MITIGATIONS } from "../../rules/health/damage";
import { adventuraRules } from "../../rules/ruleset";
import { ACTION, GEAR, POWER, WEAPON, type Fighter, type Table } from "../../rules/shapes";
import { ATTRIBUTES, COSTS, RULESET_ID, SKILLS, statName, tell, type CheckStat } from "../../rules/terms";
import { actionsLeft } from "../../rules/turns/tracker";
import { powerView } from "./power-view";

const TYPED_STATS = ["accuracy", "power", "dodge", "toughness", "resolve"] as const;
const DERIVED_STATS = ["initiative", "focus"] as const;

/** A figure as it is typed, and as it stands now where that differs. */
function statView(table: Table, fighter: Fighter, id: CheckStat, typed?: number): object {
  const modifiers = checkModifiers(table, fighter, id, id === "accuracy" || id === "power" ? ["attack"] : []);
  const now = totalOf(modifiers);
  const isChanged = typed !== undefined && now !== typed;
  return {
    id,
    label: word(statName(id)),
    typed,
    now: signed(now),
    breakdown: breakdown(modifiers),
    tone: isChanged && (now > typed ? "good" : "bad"),
  };
}

function actionIcon(id: string): string {
  return id === "move"
    ? typeIconPath(`${RULESET_ID}-move`)
    : iconPath(`${RULESET_ID}/actions/${id.toLowerCase()}`);
}

function actionGroups(): object[] {
  const views = [...ACTIONS].map(([id, { cost }]) => ({
    id,
    cost,
    img: actionIcon(id),
    name: word(actionName(id)),
    text: word(tell(`Action.${id}.Text`)),
  }));
  views.sort((one, other) => one.name.localeCompare(other.name, game.i18n.lang));
  return COSTS.map((cost) => ({
    label: word(tell(`Cost.${cost}`)),
    actions: views.filter((view) => view.cost === cost),
  }));
}

/** What matters about its Health just now. */
function outlookOf({ system: { hp } }: Fighter): string {
  if (hp.value > 0) return word(tell("Sheet.Thresholds", { fatigued: Math.floor(hp.max / 4) }));
  if (bandOf(hp) === "finalChance") return word(tell("Sheet.FinalChance", { tn: finalChanceTn(hp) }));
  return word(tell("Sheet.Rally", { tn: rallyTn(hp), death: deathThreshold(hp) }));
}

/** The lesser figures that a fight calls on, where they are not 0. */
function factsOf(fighter: Fighter): string {
  const { retaliation } = fighter.system;
  const figures = [
    ...MITIGATIONS.map((form) => [speak(`Stat.${form}`), mitigationOf(fighter, form)] as const),
    [tell("Field.retaliation"), Math.floor(retaliation / 2)] as const,
  ].filter(([, value]) => value !== 0);
  return word(
    [[tell("Field.speed"), speedOf(fighter)] as const, ...figures].map(
      ([label, value]) => `${word(label)} ${value}`,
    ),
  );
}

export function adventurerContext(table: Table, fighter: Fighter): Context {
  const { system, items } = fighter;
  const { value, max, band, tone } = adventuraRules.vitals(fighter);
  const powersOf = (type: string): object[] =>
    items
      .filter(isPower)
      .filter((item) => item.type === type)
      .map((power) => powerView(table, fighter, power));
  const plain = (type: string): object[] =>
    items.filter((item) => item.type === type).map((item) => ({ ...item, id: item.uuid.split(".").at(-1) }));
  return {
    vitals: { value, max, tone, band: word(band), outlook: outlookOf(fighter) },
    moraleModifier: system.morale === null ? "" : signed(moraleModifier(system.morale)),
    facts: factsOf(fighter),
    actionsLeft: turnOf(table, fighter) ? actionViews(actionsLeft(table, fighter)) : [],
    typedStats: TYPED_STATS.map((id) => statView(table, fighter, id, system[id])),
    derivedStats: DERIVED_STATS.map((id) => statView(table, fighter, id)),
    attributes: ATTRIBUTES.map((id) => statView(table, fighter, id, system.attributes[id])),
    skills: SKILLS.map((id) => ({
      ...statView(table, fighter, id, system.skills[id].total),
      rank: system.skills[id].rank,
    })),
    toughnessProtection: statView(table, fighter, "toughnessProtection"),
    effects: effectViews(adventuraRules, fighter),
    lists: [WEAPON, POWER].map((type) => ({
      type,
      title: word(tell(`Sheet.List.${type}`)),
      rows: powersOf(type),
    })),
    gear: plain(GEAR),
    pinned: plain(ACTION),
    actionGroups: actionGroups(),
  };
}
