import { oddsOfChoice, type ChoiceOdds } from "../../../engine/ai/reactions";
import { seededDice, Simulation } from "../../../engine/ai/simulation";
import { applyTo, invert } from "../../../engine/core/changes/change";
import { actorOf } from "../../../engine/core/intents";
import { phrase } from "../../../engine/core/text";
import { restoreCircumstances } from "../../../engine/referee/circumstances";
import { isReaction } from "../../../engine/referee/offers";
import type { Card } from "../../cards/cards";
import { owns } from "../../world/identity";
import { snapshotFor } from "../../world/snapshot-for";
import { localize, percent, signed } from "../../world/wording";
import { maySeeOdds } from "../canvas/odds";

/** The bonus and the odds of each answer, by its id, and of each offer, by its index. */
export type ChoiceNotes = Record<string, string[]>;

function notesOn({ bonus, toBeHit }: ChoiceOdds, maySee: boolean): string[] {
  return [
    ...(bonus === undefined ? [] : [signed(bonus)]),
    ...(toBeHit !== null && maySee
      ? [localize(phrase("Prompt.Avoids", { chance: percent(1 - toBeHit) }))]
      : []),
  ];
}

/** The action is played again in a snapshot with each choice, keeping the dice that it has had. */
export async function choiceNotes({ record }: Card): Promise<ChoiceNotes> {
  const { intent, changes, asOf, script, spends, question, offers } = record;
  const rewind = invert(changes);
  const { gameDef, snapshot } = await snapshotFor(intent, rewind);
  applyTo(snapshot, rewind);
  if (asOf) restoreCircumstances(snapshot, asOf);

  const simulation = new Simulation(gameDef.rules, snapshot, seededDice(1));
  const maySee = maySeeOdds(actorOf(intent) ?? "");
  const notesWith = (begun: Simulation["begun"], chooser: string): string[] => {
    simulation.begun = begun;
    return notesOn(oddsOfChoice(simulation, record, chooser), maySee);
  };

  const notes: ChoiceNotes = {};
  for (const { id: option } of question?.options ?? []) {
    if (!question?.defender) break;
    const answers = [...script.answers, { id: question.id, option }];
    notes[option] = notesWith({ script: { ...script, answers }, spends }, question.defender);
  }
  for (const [index, offer] of offers.entries()) {
    if ("spend" in offer && isReaction(offer, intent) && owns(offer.who))
      notes[index] = notesWith({ script, spends: [...spends, offer.spend] }, offer.who);
  }
  return notes;
}
