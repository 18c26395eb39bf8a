import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import { phrase } from "../../../../engine/core/text";
import type { Keywords } from "../keywords/keywords";
import { readKeywords } from "../keywords/read";
import { ABILITY, type Ability, type Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { keywordsOf } from "./ability";

/** The basic attacks, which abilities such as rage are made through. */
export const BASIC_ATTACKS: Record<string, string> = {
  strike: "melee vs Agi",
  distract: "melee vs Per; target: distracted 1 turn, +2 to hit you",
  grab: "melee vs Str; -½ Pwr; hit: grabbed 1 turn",
};

export type UseOptions = Pick<IntentOf<"use">, "choices" | "bonus" | "extraDamage" | "aim">;

/** One use of an ability. */
export interface Use {
  user: Fighter;
  ability: Ability;
  keywords: Readonly<Keywords>;
  options: UseOptions;
}

export function findAbility(fighter: Fighter, uuid: unknown): Ability {
  const item = fighter.items.find((candidate) => candidate.uuid === uuid);
  if (item?.type !== ABILITY) throw new Refusal(phrase("Refusal.MissingItem"));
  return item;
}

export function movesTarget({ consequences }: Keywords): boolean {
  return consequences.some(({ kind }) => kind === "fling");
}

/** A willing creature is only moved, with no roll and no damage. */
function onTheWilling(keywords: Keywords): Keywords {
  return { ...keywords, attack: undefined, consequences: [{ kind: "fling", when: "target" }] };
}

export function useOf(user: Fighter, ability: Ability, options: UseOptions = {}): Use {
  const keywords = keywordsOf(ability);
  if (options.choices?.willing === true && movesTarget(keywords))
    return { user, ability, keywords: onTheWilling(keywords), options };
  if (!keywords.traits.includes("throughBasicAttack")) return { user, ability, keywords, options };

  const chosen = String(options.choices?.basicAttack);
  if (!Object.hasOwn(BASIC_ATTACKS, chosen)) throw new Refusal(gamePhrase("Refusal.NoBasicAttack"));
  return {
    user,
    ability,
    options,
    keywords: readKeywords(`${BASIC_ATTACKS[chosen]}; ${ability.system.keywords}`),
  };
}

export function isToggled({ options }: Use, toggle: "darkness" | "ambush"): boolean {
  return options.choices?.[toggle] === true;
}
