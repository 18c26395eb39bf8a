import { numberIn, type IntentOf } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import type { Creature } from "../../engine/core/snapshot";
import type { ActionContext } from "../../engine/rules/action-context";
import type { PartHolder } from "../../engine/rules/parts/holders";
import { describedBy, figuresNeededBy, withImplied } from "./catalog/catalog";
import { inflict, requireRounds, type EffectTerms } from "./counters";
import { NO_FIGURES } from "./in-force";
import { powerRating } from "./rating";
import {
  banesPhrase,
  FIGURES,
  type Definition,
  type EffectItem,
  type Figures,
  type Stat,
  type Trait,
} from "./shapes";

/** The parts of an effect that the other two games automate. Each says what these mean in it. */
const WORKING_IN_EVERY_GAME: (Stat | Trait)[] = [
  ...([
    "attack",
    "defense",
    "dodge",
    "resolve",
    "toughness",
    "d20",
    "initiative",
    "turnDamage",
    "turnHealing",
  ] as const),
  ...([
    "attackDice",
    "strayAttackDice",
    "attackedDice",
    "speed",
    "halfSpeed",
    "doubleSpeed",
    "noSpeed",
  ] as const),
  ...(["bleeds", "endsOnAttack"] as const),
];

/** The terms of a dropped effect. A typed figure wins over the Source's own, which only some games have. */
export function termsOfDrop(
  item: EffectItem,
  { choices, source }: IntentOf<"drop">,
  ofSource?: Figures,
): EffectTerms {
  const rounds = requireRounds(choices?.rounds ?? null);
  const lacking = figuresNeededBy(item.system).find(
    (figure) => !ofSource && numberIn(choices, figure) === undefined,
  );
  if (lacking)
    throw new Refusal(
      banesPhrase("Refusal.NeedsFigure", { effect: item.name, figure: banesPhrase(`Figure.${lacking}`) }),
    );

  const figures = { ...(ofSource ?? NO_FIGURES) };
  for (const figure of FIGURES) figures[figure] = numberIn(choices, figure) ?? figures[figure];
  // Only a Power makes Bleeding harder to stop, so a dropped one has a rating only if it was typed.
  const isRated = ofSource && !item.system.traits.includes("bleeds");
  const usual = isRated ? powerRating({ level: 1, power: figures.power }, [item.system.baseModifier]) : null;
  return { rounds, source, figures, rating: numberIn(choices, "rating") ?? usual };
}

/** The parts of an effect that another game leaves to the GM. `also` are any that it automates beyond the usual. */
export function remindersOf(definition: Definition, also: readonly string[] = []): string[] {
  const keys = withImplied(definition).flatMap(({ bonuses, traits }) => [
    ...bonuses.map(({ stat }) => `Stat.${stat}`),
    ...traits.map((trait) => `Trait.${trait}`),
  ]);
  const working = [...WORKING_IN_EVERY_GAME, ...also, "moraleCeiling"];
  return [...new Set(keys)].filter((key) => !working.some((part) => key.endsWith(`.${part}`)));
}

/** Applies a dropped Bane or Boon in a game that has none of its own. */
export function applyOutsideAdventura(
  context: ActionContext,
  bearer: Creature,
  item: EffectItem,
  intent: IntentOf<"drop">,
  { holders, also }: { holders: readonly PartHolder[]; also?: readonly string[] },
): void {
  inflict(context, bearer, describedBy(item), termsOfDrop(item, intent), holders);
  const parts = remindersOf(item.system, also).map((key) => banesPhrase(key));
  if (parts.length > 0 && bearer.uuid === intent.targets.at(-1))
    context.report.note(banesPhrase("Note.Reminder", { parts }));
}
