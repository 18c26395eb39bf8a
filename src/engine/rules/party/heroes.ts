// What the games' party rules have in common.

import { numberIn, type Choices } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Creature, Shapes } from "../../core/snapshot";
import { phrase, phrasesIn, type Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Choice } from "../views";
import { presentMembers } from "./members";
import type { Coin, PartyProcedure, PartyRules } from "./party-rules";

const SKILLS_SHOWN = 3;

export const heroPhrase = phrasesIn("Heroes");

export function coinOf(id: string, worth: number): Coin {
  return {
    id,
    worth,
    label: heroPhrase(`Coin.${id}.Label`),
    counted: (count) => heroPhrase(`Coin.${id}.${count === 1 ? "One" : "Several"}`, { count }),
  };
}

/** For a game that has no money of its own: one kind of coin, stored as one number. */
export function plainPurse<S extends Shapes & { actor: { coins: number } }>(): Pick<
  PartyRules<S>,
  "coins" | "purseOf" | "changePurse"
> {
  return {
    coins: [coinOf("coins", 1)],
    purseOf: ({ system }) => system.coins,
    changePurse(context, owner: Creature & { system: { coins: number } }, amount) {
      context.ledger.edit(owner, { system: { coins: owner.system.coins + amount } });
    },
  };
}

export function restOf(game: string, id: string): PartyProcedure {
  return { id, label: heroPhrase(`Rest.${game}.${id}.Label`), hint: heroPhrase(`Rest.${game}.${id}.Hint`) };
}

export function signedFigure(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function bestSkills(skills: { label: Text; total: number }[]): { label: Text; value: string }[] {
  const best = skills.toSorted((one, other) => other.total - one.total).slice(0, SKILLS_SHOWN);
  return best.map(({ label, total }) => ({ label, value: signedFigure(total) }));
}

/** A count of something to reward, which starts at none. */
export function rewardChoice(id: string, label: Text): Choice {
  return { id, label, least: 0, initial: 0, isRequired: true };
}

export function chosenReward(choices: Choices, id: string): number {
  const count = numberIn(choices, id) ?? 0;
  if (count < 0) throw new Refusal(phrase("Refusal.Malformed"));
  return count;
}

/** Experience is for those who were there, and who lived. */
export function earnersAmong<S extends Shapes>(
  { snapshot }: ActionContext<S>,
  members: Creature<S>[],
  isDead: (member: Creature<S>) => boolean,
): Creature<S>[] {
  const present = presentMembers(snapshot);
  return members.filter((member) => present.includes(member) && !isDead(member));
}
