// Reads Adventura's cards.

import { rollsOf, saidIn } from "./outcomes";

export const FORCED = { isForced: true };

/** Every phrase on a card, by the last word of its key. */
export const said = (outcome) => ["change", "note", "announcement"].flatMap((kind) => saidIn(outcome, kind));

/** The values of the first phrase on a card whose key ends in this word. */
export const valuesOf = ({ report }, word) =>
  report.lines.find(({ text }) => text?.key?.endsWith(`.${word}`))?.text.values;

export const totalsOf = (outcome) => rollsOf(outcome).map(({ total }) => total);

/** The Target Numbers on a card. */
export const tnsOf = (outcome) => rollsOf(outcome).flatMap(({ against }) => against?.total ?? []);

/** The names of those who are offered an Advantage Caused Attack. */
export const acasOffered = ({ report }) =>
  report.offers.filter(({ intent }) => intent?.choices?.aca).map(({ who }) => who.split(".").at(-1));

/** Who is offered which spend, such as "Bo bodyBlock". */
export const spendersOf = ({ report }) =>
  report.offers
    .filter(({ spend }) => spend)
    .map(({ who, spend }) => `${who.split(".").at(-1)} ${spend.kind}`);
