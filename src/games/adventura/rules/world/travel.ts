import type { Choices } from "../../../../engine/core/intents";
import type { Choice } from "../../../../engine/rules/views";
import { speedOf } from "../figures";
import { isDown } from "../health/bands";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { escalatingTn } from "./escalating";
import { COUNTRIES, kilometers, PACES, ROUTES } from "./movement";
import { chosenTerm, keysOf } from "./step";

const USUAL = { pace: "walk", country: "open", route: "none" };

function termChoice(id: keyof typeof USUAL, group: string, terms: readonly string[]): Choice {
  const options = terms.map((term) => ({ id: term, label: gamePhrase(`Screen.${group}.${term}`) }));
  return { id, label: gamePhrase(`Travel.${id}`), options, initial: USUAL[id], isRequired: true };
}

export const TRAVEL_CHOICES = [
  termChoice("pace", "Pace", keysOf(PACES)),
  termChoice("country", "Country", keysOf(COUNTRIES)),
  termChoice("route", "Route", keysOf(ROUTES)),
];

/** Says how far they get, and calls for the last hour's check. Whoever is down is carried. */
export function setOut(context: ActionContext, travellers: Fighter[], hours: number, chosen: Choices): void {
  const choices = { ...USUAL, ...chosen };
  const pace = chosenTerm(choices, "pace", keysOf(PACES));
  const country = chosenTerm(choices, "country", keysOf(COUNTRIES));
  const route = chosenTerm(choices, "route", keysOf(ROUTES));
  const walkers = travellers.filter((traveller) => !isDown(traveller));
  if (walkers.length === 0) return;

  const speed = Math.min(...walkers.map((walker) => speedOf(walker)));
  const km = Number(kilometers({ pace, speed, hours, country, route }).toFixed(1));
  context.report.note(gamePhrase("Note.Travelled", { speed, km }));
  const tn = escalatingTn(pace, hours);
  for (const { uuid } of walkers) {
    context.report.offers.push({
      who: uuid,
      label: gamePhrase("Travel.Endurance", { tn }),
      intent: { kind: "check", actor: uuid, stat: "endurance", dc: tn },
    });
  }
}
