import { describedBy, forcesMovement } from "../../../banes-and-boons/rules/catalog/catalog";
import { termsOfDrop } from "../../../banes-and-boons/rules/dropping";
import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import { HARM_FACTORS, numberIn, type IntentOf } from "../../../engine/core/intents";
import { typedBonus } from "../../../engine/core/modifiers";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { nameOf, phrase } from "../../../engine/core/text";
import { ELEMENTS } from "../../../engine/rules/parts/part";
import type { Choice } from "../../../engine/rules/views";
import { LIGHTS } from "./attacks/cover";
import { fixedDefense } from "./attacks/defense";
import { judge, rollAgainst, rollD20 } from "./checks";
import { giveBaneOrBoon, posturesOf, takePosture } from "./effects";
import { isQuickRow } from "./fighters";
import { figuresOf } from "./figures";
import { isDead } from "./health/bands";
import { dealDamage, heal } from "./health/damage";
import { setDead } from "./health/derived-state";
import { forceMove } from "./map/forced-moves";
import { SENSES } from "./map/lighting";
import { crossZones } from "./map/zones";
import { choice, optionsOf } from "./powers/choices";
import type { ActionContext, AdventuraItem, Fighter } from "./shapes";
import { CHECKS, DEFENSES, gamePhrase, isOneOf, SKILLS, statName } from "./terms";
import { occasionOf } from "./tiles";
import { rollInitiative } from "./turns/order";

/** The one "type" of Damage that the book tells apart. */
export const UNMITIGATED = "unmitigated";

export function* harm(
  context: ActionContext,
  target: Fighter,
  { amount, mode, damageType }: IntentOf<"harm">,
): Resolving {
  if (mode === "healing") return heal(context, target, amount);
  yield* dealDamage(context, target, Math.floor(amount * HARM_FACTORS[mode]), {
    type: isOneOf(ELEMENTS, damageType) ? damageType : undefined,
    ignoresMitigation: damageType === UNMITIGATED,
  });
}

function setUnaware(context: ActionContext, fighter: Fighter, isUnaware: boolean): void {
  if (isUnaware) takePosture(context, fighter, "unaware", {});
  else for (const posture of posturesOf(fighter, "unaware")) context.ledger.delete(fighter, posture);
  context.report.change(gamePhrase(isUnaware ? "Map.Unaware" : "Map.Aware", { who: nameOf(fighter) }));
}

export function setState(context: ActionContext, { actor, state, active }: IntentOf<"state">): void {
  if (state !== "dead" && state !== "unaware") throw new Refusal(phrase("Refusal.Malformed"));
  const fighter = context.creature(actor);
  context.report.title = gamePhrase(`State.${state}`);
  if (state === "unaware") setUnaware(context, fighter, active);
  else if (active !== isDead(fighter)) setDead(context, fighter, active);
}

export function* applyEffect(
  context: ActionContext,
  target: Fighter,
  item: AdventuraItem,
  intent: IntentOf<"drop">,
): Resolving {
  if (item.type !== BANE_OR_BOON) throw new Refusal(phrase("Refusal.MissingItem"));
  const source = intent.source ? context.creature(intent.source) : undefined;
  const terms = termsOfDrop(item, intent, source && !isQuickRow(source) ? figuresOf(source) : undefined);
  const squares = forcesMovement(item.system) ? numberIn(intent.choices, "squares") : undefined;
  // Forced movement is over at once, and leaves a counter only if it is given Rounds or no distance.
  if (!squares || terms.rounds !== null) yield* giveBaneOrBoon(context, target, describedBy(item), terms);
  if (!squares) return;
  const way = item.system.traits.includes("forcedAway") ? "away" : "near";
  yield* forceMove(context, target, { way, squares, source: intent.source, options: intent }, crossZones);
}

export function choicesForCheck({ stat }: IntentOf<"check">): Choice[] {
  if (!isOneOf(SKILLS, stat)) return [];
  const substitution = choice("sss", { least: 0 });
  if (stat !== "perception") return [substitution];
  return [
    choice("sense", { options: optionsOf("Sense", SENSES.slice(1)), blank: gamePhrase("Sense.sight") }),
    choice("light", {
      options: optionsOf("Light", ["regular", ...LIGHTS]),
      blank: gamePhrase("Scene.AsShown"),
    }),
    choice("distance", { least: 1 }),
    substitution,
  ];
}

/** A roll of one figure on the sheet. Initiative that has not been rolled yet goes into the tracker. */
export function* rollFromSheet(context: ActionContext, intent: IntentOf<"check">): Resolving {
  const { stat, dc, choices } = intent;
  if (!isOneOf(CHECKS, stat)) throw new Refusal(phrase("Refusal.Malformed"));
  const roller = context.creature(intent.actor);
  context.report.title = statName(stat);
  if (stat === "initiative" && roller.combatant?.initiative === null)
    return yield* rollInitiative(context, roller);

  const fixed = isOneOf(DEFENSES, stat) && fixedDefense(context, roller, stat, typedBonus(intent));
  if (fixed && dc !== undefined) judge(fixed, dc);
  if (fixed) return;

  const { extra = [], ...occasion } = occasionOf(context.snapshot, roller, stat, choices);
  const check = {
    id: "check",
    roller,
    stat,
    ...occasion,
    label: statName(stat),
    extra: [...extra, ...typedBonus(intent)],
    steps: numberIn(choices, "sss"),
  };
  yield* dc === undefined ? rollD20(context, check) : rollAgainst(context, check, dc);
}
