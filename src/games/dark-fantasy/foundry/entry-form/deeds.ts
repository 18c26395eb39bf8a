import type { Text } from "../../../../engine/core/text";
import type { ItemAction } from "../../rules/entries";
import { statNamed } from "../../rules/queries";
import { statName, STATS } from "../../rules/stats";
import { gamePhrase } from "../../rules/terms";
import { formPhrase, mainIf, rareIf, type Fields, type Outline } from "./fieldsets";

/** A deed's figure counts only where something reads it. */
function usesFigure({ unit, effect, stats, save, saveFrom, check, roll }: ItemAction): boolean {
  const setsResistance = save ? !saveFrom && roll !== "skill" : check !== "";
  return unit !== "" || (effect !== "" && stats.length > 0) || setsResistance;
}

function rollSentence({ roll, target, targetFrom }: ItemAction): Text {
  if (!roll) return formPhrase("Deed.NoRoll");
  if (roll === "chance") return formPhrase("Deed.Chance", { target });
  return targetFrom
    ? formPhrase("Deed.RollAgainstThem", { attribute: statName(targetFrom) })
    : formPhrase("Deed.Roll", { target });
}

function figureSentence({ base, perLevel, pointsEach, doublesEachLevel, divisor }: ItemAction): Text {
  const spare = { points: Math.abs(pointsEach) };
  const steps = [
    String(base),
    perLevel !== 0 && formPhrase("Deed.PerLevel", { perLevel }),
    pointsEach !== 0 && formPhrase(pointsEach > 0 ? "Deed.MoreForSpare" : "Deed.LessForSpare", spare),
    doublesEachLevel && formPhrase("Deed.Doubles"),
    divisor > 1 && formPhrase("Deed.Divided", { divisor }),
  ];
  return formPhrase("Deed.Figure", { steps: steps.filter((step) => step !== false) });
}

function resistanceSentences({ save, saveFrom, check, roll }: ItemAction): Text[] {
  if (!save) return check ? [formPhrase("Deed.Check", { attribute: statName(check) })] : [];
  const rolled = formPhrase(roll === "skill" ? "Deed.TheRoll" : "Deed.TheFigure");
  const against = saveFrom ? formPhrase("Deed.Users", { attribute: statName(saveFrom) }) : rolled;
  return [formPhrase("Deed.Save", { save: gamePhrase(`Save.${save}`), against })];
}

function resultSentences({ isOnOthers, effect, stats, picks, state, outlastsFight }: ItemAction): Text[] {
  const who = formPhrase(isOnOthers ? "Deed.EachTarget" : "Deed.ItsUser");
  const until = formPhrase(outlastsFight ? "UntilRemoved" : "Deed.ForTheFight");
  const named = stats.flatMap((typed) => statNamed(STATS, typed) ?? []).map(statName);
  const results = [
    effect !== "" && formPhrase("Deed.Effect", { who, effect, until }),
    effect !== "" &&
      named.length > 0 &&
      formPhrase(picks > 0 ? "Deed.AddsToSome" : "Deed.AddsTo", { stats: named, picks }),
    state !== "" && formPhrase("Deed.State", { who, state: gamePhrase(`State.${state}`), until }),
  ];
  return results.filter((result) => result !== false);
}

function sentencesOf(deed: ItemAction): Text[] {
  const { from, hitPoints, unit } = deed;
  return [
    ...(from > 1 ? [formPhrase("Deed.FromLevel", { from })] : []),
    rollSentence(deed),
    ...(usesFigure(deed) ? [figureSentence(deed)] : []),
    ...(hitPoints > 0 ? [formPhrase(hitPoints > 1 ? "Deed.PaysSome" : "Deed.PaysOne", { hitPoints })] : []),
    ...(unit ? [formPhrase(`Deed.Reported.${unit}`)] : []),
    ...resistanceSentences(deed),
    ...resultSentences(deed),
  ];
}

function fieldsOf(deed: ItemAction): Fields {
  const { roll, targetFrom, save, effect, stats, state } = deed;
  const hasFigure = usesFigure(deed);
  return {
    name: "main",
    isOnOthers: "main",
    roll: "main",
    ...((roll === "chance" || (roll === "skill" && !targetFrom)) && { target: "main" }),
    targetFrom: rareIf(roll === "skill"),
    save: "main",
    ...(save ? { saveFrom: "rare" } : { check: "rare" }),
    effect: "main",
    stats: mainIf(effect !== ""),
    picks: rareIf(stats.length > 1),
    state: "rare",
    outlastsFight: rareIf(effect !== "" || state !== ""),
    unit: "rare",
    base: mainIf(hasFigure),
    perLevel: rareIf(hasFigure),
    pointsEach: rareIf(hasFigure && roll === "skill"),
    doublesEachLevel: rareIf(hasFigure),
    divisor: rareIf(hasFigure),
    hitPoints: "rare",
    from: "rare",
  };
}

export function deedOutline(deed: ItemAction): Outline {
  const labels = deed.roll === "chance" ? { target: formPhrase("Label.Chance") } : {};
  return { sentences: sentencesOf(deed), fields: fieldsOf(deed), labels };
}
