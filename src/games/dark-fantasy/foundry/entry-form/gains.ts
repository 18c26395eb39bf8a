// What an entry gives its holder, and what it asks of them.
import { isOneOf, type Text } from "../../../../engine/core/text";
import { OWN_LEVEL } from "../../rules/bonus-sources";
import type { Boost, Grant, Requirement, Schedule } from "../../rules/entries";
import { queryName, requirementName } from "../../rules/requirements";
import { QUIRKS, statName } from "../../rules/stats";
import { formPhrase, mainIf, rareIf, type Fields, type Outline } from "./fieldsets";

const SILVER = ["coins", "debt", "income"] as const;

function scheduleSentences({ from, every }: Schedule): Text[] {
  if (every > 0) return [formPhrase(every > 1 ? "Repeats" : "RepeatsEachLevel", { from, every })];
  return from > 1 ? [formPhrase("ComesAt", { from })] : [];
}

export function changeOf({ stat, value, dice }: Pick<Boost, "stat" | "value"> & { dice?: string }): Text {
  const values = { stat: statName(stat), value: Math.abs(value), dice: dice ?? "" };
  if (dice) return formPhrase(value === 0 ? "Modifier.Dice" : "Modifier.DiceAnd", { ...values, value });
  if (value === 1 && isOneOf(QUIRKS, stat)) return formPhrase("Modifier.Switch", values);
  return formPhrase(value < 0 ? "Modifier.Penalty" : "Modifier.Bonus", values);
}

export function modifierOutline(boost: Boost): Outline {
  const { on, when, perLevelOf } = boost;
  const perLevel = perLevelOf === OWN_LEVEL ? "Modifier.PerOwnLevel" : "Modifier.PerLevel";
  const terms = [
    changeOf(boost),
    ...(perLevelOf ? [formPhrase(perLevel, { skill: queryName(perLevelOf) })] : []),
    ...(on.length > 0 ? [formPhrase("Modifier.OnlyOn", { rolls: on.map(queryName) })] : []),
  ];
  return {
    sentences: [
      formPhrase("Sentence", { terms }),
      ...(when ? [formPhrase("Modifier.When", { when })] : []),
      ...scheduleSentences(boost),
    ],
    fields: {
      stat: "main",
      value: "main",
      when: "rare",
      on: "rare",
      perLevelOf: "rare",
      dice: "rare",
      from: "rare",
      every: "rare",
    },
  };
}

function grantSentence({ kind, of, count, level, isAll }: Grant): Text {
  const values = { names: of.map(queryName), count: count || "1", level };
  if (isOneOf(SILVER, kind)) {
    const amount = level === 1 ? values.count : formPhrase("Grant.Times", values);
    return formPhrase(`Grant.Gives.${kind}`, { amount });
  }
  if (of.length === 0) return formPhrase("Grant.Unnamed");
  const isOfAll = isAll && isOneOf(["entry", "raise", "points"], kind);
  return formPhrase(isOfAll ? `Grant.GivesAll.${kind}` : `Grant.Gives.${kind}`, values);
}

function grantFields({ kind, isAll, isOptional }: Grant): Fields {
  if (isOneOf(SILVER, kind)) return { count: "main", level: "rare" };
  if (kind === "focus") return { of: "main", level: "main", isOptional: "rare" };
  if (kind === "contacts" || kind === "table") return { of: "main", count: "main", isOptional: "rare" };
  return {
    of: "main",
    count: mainIf(!isAll || (kind === "entry" && isOptional)),
    level: kind === "entry" ? "rare" : "main",
    isAll: "main",
    isOptional: rareIf(!isAll || kind === "entry"),
  };
}

export function grantOutline(grant: Grant): Outline {
  const { kind, level, chance, isOptional } = grant;
  const fields = grantFields(grant);
  const family = isOneOf(SILVER, kind) ? "coins" : kind;
  const named = ["of", "count", "level"].filter((field) => field in fields);
  return {
    sentences: [
      grantSentence(grant),
      ...(kind === "entry" && level > 1 ? [formPhrase("Grant.AtLevel", { level })] : []),
      ...(isOptional && "isOptional" in fields ? [formPhrase("Grant.Optional")] : []),
      ...(chance < 100 ? [formPhrase("Chance", { chance })] : []),
      ...scheduleSentences(grant),
    ],
    fields: { kind: "main", ...fields, chance: "rare", from: "rare", every: "rare" },
    labels: Object.fromEntries(named.map((field) => [field, formPhrase(`Grant.Label.${family}.${field}`)])),
  };
}

export function requirementOutline(requirement: Requirement): Outline {
  const sentence =
    requirement.anyOf.length > 0
      ? formPhrase("Requires", { what: requirementName(requirement) })
      : formPhrase("RequiresNothing");
  return { sentences: [sentence], fields: { anyOf: "main", level: "main" } };
}
