import { baneOptions } from "../../../../banes-and-boons/rules/parts";
import { ELEMENT_OPTIONS, type Words } from "../../../../engine/rules/parts/vocabulary";
import { gamePhrase, STATES, STATS } from "../terms";

/** These follow from Hit Points, so a part can ask for them and cannot give them. */
const OF_HEALTH = ["dying", "healthy", "injured"];

export const WORDS: Words = {
  unit: "m",
  square: 2,
  damageTypes: ELEMENT_OPTIONS,
  states: [
    ...STATES.map((id) => ({ id, label: gamePhrase(`State.${id}`), isDerived: OF_HEALTH.includes(id) })),
    ...baneOptions(STATES, false),
  ],
  stats: STATS.map((id) => ({ id, label: gamePhrase(`Stat.${id}`) })),
  saves: [],
  aliases: { crd: "coordination", agi: "agility", per: "perception", str: "strength", defence: "defense" },
};
