import type { Choices, IntentOf } from "../../engine/core/intents";
import { LIMITS } from "../../engine/core/limits";
import { readWholeNumber } from "../../engine/core/numbers";
import { Refusal } from "../../engine/core/refusal";
import { nameOf, phrase, tidy } from "../../engine/core/text";
import { gameOf, gameWithId, type GameModule } from "../../foundry/base/games";
import { submitIntent, type CardId } from "../../foundry/commands/submit";
import { fillForm, type FormValues } from "../../foundry/dialogs/form-dialog";
import { requireOwner } from "../../foundry/gm/authority";
import { canSee, identityOf } from "../../foundry/world/identity";
import { actorAt } from "../../foundry/world/lookup";
import { withErrorNotice } from "../../foundry/world/notices";
import { quickRowAt } from "../../foundry/world/quick-rows";
import { selectedActors } from "../../foundry/world/selection";
import { creatureOf, entryOf } from "../../foundry/world/snapshot";
import { combatOf } from "../../foundry/world/tokens";
import { localize } from "../../foundry/world/wording";
import { figuresNeededBy, forcesMovement, needsRating } from "../rules/catalog/catalog";
import { termsOfDrop } from "../rules/dropping";
import { counterOf, NO_FIGURES } from "../rules/in-force";
import { banesPhrase, FIGURES, type Definition, type EffectItem } from "../rules/shapes";
import { removeCounter } from "./counters";
import { byLabel, effectItems } from "./library";
import { keyOfStatus } from "./statuses";

const NO_DURATION = ["", "∞"];

/** The creatures that could be the Source: those in the encounter or on the map, in a game whose figures fit. */
function sourcesFor(target: string): { sources: Actor.Implementation[]; likely: string } {
  const actor = actorAt(target);
  const combat = quickRowAt(target)?.parent ?? (actor && combatOf(actor));
  const gameDef = actor ? gameOf(actor) : combat && gameWithId(combat.marker.ruleset);
  const about = [...(combat?.combatants ?? []), ...(canvas.scene?.tokens ?? [])].flatMap(
    (placed) => placed.actor ?? [],
  );
  const sources = [...new Set(about)].filter(
    (other) => gameOf(other) === gameDef && canSee(identityOf(other)),
  );
  const likely = [...selectedActors(), combat?.marker.active].find(
    (uuid) => uuid !== target && sources.some((other) => other.uuid === uuid),
  );
  return { sources, likely: likely ?? "" };
}

/** With no effect picked yet, every figure is offered. */
function numbersAskedFor(definition: Definition | undefined): string[] {
  if (!definition) return [...FIGURES, "rating", "squares"];
  return [
    ...figuresNeededBy(definition),
    ...(needsRating(definition) ? ["rating"] : []),
    ...(forcesMovement(definition) ? ["squares"] : []),
  ];
}

function readChoices(values: FormValues, asked: readonly string[]): Choices {
  const choices: Choices = {};
  const rounds = tidy(String(values.rounds ?? ""));
  if (!NO_DURATION.includes(rounds))
    choices.rounds = readWholeNumber(rounds, {
      field: banesPhrase("Add.Rounds"),
      min: 1,
      max: LIMITS.rounds,
    });
  for (const id of asked) {
    const typed = tidy(String(values[id] ?? ""));
    if (typed)
      choices[id] = readWholeNumber(typed, {
        field: banesPhrase(`Figure.${id}`),
        min: id === "squares" ? 1 : undefined,
      });
  }
  return choices;
}

/**
 * Asks for an effect's Rounds and its Source, and applies it. With no item, it asks for the effect too.
 * With its Rounds given, or null for no end, it asks only if the effect needs a figure.
 */
export async function addBaneOrBoon(
  homeGame: GameModule,
  targets: string[],
  item?: Item.Implementation,
  rounds?: number | null,
): Promise<CardId> {
  for (const target of targets) requireOwner(game.user, target);
  const items = item ? [item] : [...(await effectItems()).values()];
  const definition = item && entryOf<EffectItem>(item).system;
  const asked = numbersAskedFor(definition);
  if (item && rounds !== undefined && asked.length === 0)
    return submitIntent({ kind: "drop", item: item.uuid, targets, choices: rounds ? { rounds } : {} });

  const { sources, likely } = sourcesFor(targets[0] ?? "");
  const hasFigures = sources.some((source) => gameOf(source) === homeGame);

  const intent = await fillForm<IntentOf<"drop">>({
    title: banesPhrase("Add.Title", {
      effect: item?.name ?? banesPhrase("Add.Any"),
      who: targets.map((uuid) => nameOf({ uuid })),
    }),
    submit: banesPhrase("Add.Submit"),
    template: "banes-and-boons/add",
    values: { source: likely, effect: item?.uuid, rounds: rounds?.toString() },
    context: (values) => ({
      values,
      effects: !item && byLabel(items.map(({ uuid, name }) => ({ value: uuid, label: name }))),
      takesRounds: !definition?.traits.includes("bleeds"),
      sources: [
        { value: "", label: localize(banesPhrase("Add.NoSource")) },
        ...byLabel(sources.map((source) => ({ value: source.uuid, label: identityOf(source).name }))),
      ],
      numbers: asked.map((id) => ({ id, label: localize(banesPhrase(`Figure.${id}`)), value: values[id] })),
      hasFigures,
    }),
    read(values) {
      const chosen = item ?? items.find(({ uuid }) => uuid === values.effect);
      if (!chosen) throw new Refusal(phrase("Refusal.MissingItem"));
      const source = String(values.source ?? "") || undefined;
      const drop = {
        kind: "drop",
        item: chosen.uuid,
        targets,
        source,
        choices: readChoices(values, asked),
      } as const;
      // Tried here, so that a missing figure brings the form back with all that was typed.
      termsOfDrop(entryOf<EffectItem>(chosen), drop, source && hasFigures ? NO_FIGURES : undefined);
      return drop;
    },
  });
  return intent ? submitIntent(intent) : undefined;
}

export function toggleBaneOrBoon(
  homeGame: GameModule,
  uuid: string,
  statusId: string,
  isActive: boolean,
): Promise<void> {
  return withErrorNotice(async () => {
    const key = keyOfStatus(statusId);
    const actor = actorAt(uuid);
    const counter = actor && counterOf(creatureOf(actor), key);
    if (isActive) await addBaneOrBoon(homeGame, [uuid], (await effectItems()).get(key));
    else if (counter) await removeCounter(counter.uuid);
  });
}
