import type { Text } from "../../../../engine/core/text";
import type { Rider } from "../../rules/entries";
import { statName } from "../../rules/stats";
import { gamePhrase } from "../../rules/terms";
import { formPhrase, mainIf, rareIf, type Outline } from "./fieldsets";
import { changeOf } from "./gains";

/** It does something that no part can. Only then does the form offer it a state, a push or lasting harm. */
export function goesBeyondParts(rider: Rider): boolean {
  const { chance, contest, check, targetFrom, sparesDamage, halvesDamage, speedLost, timesDice } = rider;
  const hasOwnResistance = chance < 100 || Boolean(contest || check || targetFrom);
  const hasOwnCourse = speedLost > 0 || timesDice !== "" || rider.delay > 0 || rider.endsWithHold;
  return hasOwnResistance || hasOwnCourse || sparesDamage || halvesDamage;
}

function resultsOf({ state, bonuses, speedLost, damageEachRound }: Rider): Text[] {
  return [
    ...(state ? [gamePhrase(`State.${state}`)] : []),
    ...bonuses.map(changeOf),
    ...(speedLost > 0 ? [formPhrase("Rider.SpeedLost", { speedLost })] : []),
    ...(damageEachRound.length > 0 ? [formPhrase("Rider.EachRound", { amounts: damageEachRound })] : []),
  ];
}

function durationOf({ rounds, timesDice, endsWithHold }: Rider): Text {
  if (timesDice)
    return formPhrase(rounds > 1 ? "Rider.DiceTimesRounds" : "Rider.DiceRounds", { dice: timesDice, rounds });
  if (rounds > 0) return formPhrase(rounds > 1 ? "Rider.Rounds" : "Rider.OneRound", { rounds });
  return formPhrase(endsWithHold ? "Rider.WhileHeld" : "UntilRemoved");
}

function resistanceOf({ save, target, targetFrom, check }: Rider): Text | undefined {
  if (!save) return check ? formPhrase("Rider.Check", { attribute: statName(check) }) : undefined;
  const against = targetFrom ? formPhrase("Rider.Attackers", { attribute: statName(targetFrom) }) : target;
  return formPhrase("Rider.Save", { save: gamePhrase(`Save.${save}`), against });
}

function avoidanceKey({ sparesDamage, damageIfAvoided, halvesDamage }: Rider): string {
  if (sparesDamage) return damageIfAvoided ? "Rider.AvoidsMost" : "Rider.AvoidsAll";
  return halvesDamage ? "Rider.Halves" : "Rider.Avoids";
}

function sentencesOf(rider: Rider): Text[] {
  const { push, chance, contest, delay, damageIfAvoided: damage } = rider;
  const [results, roll] = [resultsOf(rider), resistanceOf(rider)];
  return [
    ...(results.length > 0 ? [formPhrase("Rider.Leaves", { results, until: durationOf(rider) })] : []),
    ...(delay > 0 ? [formPhrase("Rider.Delay", { delay })] : []),
    ...(chance < 100 ? [formPhrase("Chance", { chance })] : []),
    ...(contest ? [formPhrase("Rider.Contest", { attribute: statName(contest) })] : []),
    ...(roll ? [formPhrase(avoidanceKey(rider), { roll, damage })] : []),
    ...(push ? [formPhrase("Rider.Push", { push })] : []),
  ];
}

export function riderOutline(rider: Rider): Outline {
  const { save, check, contest, chance, targetFrom, sparesDamage, timesDice } = rider;
  const isBeyondParts = goesBeyondParts(rider);
  const lasts = resultsOf(rider).length > 0;
  const isAvoidable = chance < 100 || Boolean(save || check || contest);
  const sentences = sentencesOf(rider);
  return {
    sentences: sentences.length > 0 ? sentences : [formPhrase("Rider.None")],
    fields: {
      state: mainIf(isBeyondParts),
      push: rareIf(isBeyondParts),
      damageEachRound: rareIf(isBeyondParts),
      speedLost: "rare",
      rounds: mainIf(lasts),
      timesDice: "rare",
      ...(timesDice && { rollsOn: "rare" }),
      delay: "rare",
      endsWithHold: "rare",
      chance: "rare",
      contest: "rare",
      save: lasts ? "main" : "rare",
      ...(save && !targetFrom && { target: "main" }),
      ...(save ? { targetFrom: "rare" } : { check: "rare" }),
      sparesDamage: rareIf(isAvoidable),
      ...(sparesDamage ? { damageIfAvoided: "rare" } : { halvesDamage: rareIf(isAvoidable) }),
    },
  };
}
