// The counters that sheets and the tracker show, and their buttons, which are edits by hand and make no card.

import { leavesOf } from "../../engine/core/changes/paths";
import { Queue } from "../../engine/core/queue";
import type { Creature } from "../../engine/core/snapshot";
import { nameOf, phrase, type Text } from "../../engine/core/text";
import { partOf } from "../../engine/rules/parts/part";
import { gistOf } from "../../engine/rules/parts/wording";
import type { EffectIcon } from "../../foundry/base/effect-modules";
import { gameOf } from "../../foundry/base/games";
import { textOf } from "../../foundry/base/html";
import { templatePath } from "../../foundry/base/system";
import { editDocument } from "../../foundry/commands/edit";
import { identify, owns } from "../../foundry/world/identity";
import { worldStore } from "../../foundry/world/store";
import { localize, signed } from "../../foundry/world/wording";
import { CATALOG } from "../rules/catalog/catalog";
import { bleedingDie, durationOf } from "../rules/counters";
import { clashingCounters, counterName, countersOf, impliedAmong, inForce } from "../rules/in-force";
import { steppedCounter } from "../rules/manual-actions";
import { banesPhrase, type Counter, type Definition } from "../rules/shapes";
import { iconOf } from "./statuses";

const edits = new Queue();

/** What an effect does, for one that nobody has described. */
function summaryOf({ bonuses, traits }: Definition): string {
  const figures = bonuses.map(({ stat, value, per }): Text => {
    const values = { stat: banesPhrase(`Stat.${stat}`), value: signed(value) };
    return per
      ? banesPhrase("Summary.Scaled", { ...values, per: banesPhrase(`Figure.${per}`) })
      : banesPhrase("Summary.Flat", values);
  });
  return localize([...figures, ...traits.map((trait) => banesPhrase(`Trait.${trait}`))]);
}

function textFor(definition: Definition, description = ""): string {
  const listed = CATALOG.has(definition.key)
    ? localize(banesPhrase(`Effect.${definition.key}.Text`))
    : summaryOf(definition);
  return textOf(description).trim() || listed;
}

/** What a part has left: its modifier, or what it does each turn. */
function partsText(creature: Creature, { system: { bonuses, parts } }: Counter): string {
  const vocabulary = gameOf(creature)?.rules.parts.vocabulary;
  const modifiers = bonuses.map((bonus) => partOf({ kind: "modifier", when: "worn", ...bonus }));
  return vocabulary ? localize([...modifiers, ...parts].map((part) => gistOf(part, vocabulary))) : "";
}

/** The figure on a counter: its Rounds or, for one that bleeds, its die. */
function figureOf(counter: Counter): string | undefined {
  const { definition, rounds } = counter.system;
  if (!definition.traits.includes("bleeds")) return rounds?.toString();
  return localize(banesPhrase("Duration.Die", { faces: bleedingDie(counter) }));
}

export function counterIcons(creature: Creature): EffectIcon[] {
  return countersOf(creature).map((counter) => {
    const { key, kind } = counter.system.definition;
    const values = { effect: counterName(creature, counter), time: durationOf(counter) };
    return {
      img: counter.img ?? iconOf(key),
      hint: localize(phrase("Tracker.Lasting", values)),
      left: figureOf(counter),
      tone: kind === "bane" ? "bad" : "good",
    };
  });
}

function counterView(creature: Creature, counter: Counter, isClashing: boolean): object {
  const { definition, description, source } = counter.system;
  const label = localize(counterName(creature, counter));
  const from = identify(source)
    ? localize(banesPhrase("Counter.From", { who: nameOf({ uuid: source }) }))
    : "";
  return {
    uuid: counter.uuid,
    img: counter.img ?? iconOf(definition.key),
    kind: definition.kind,
    label,
    hint: localize(
      banesPhrase("Counter.Hint", {
        effect: label,
        duration: durationOf(counter),
        text: textFor(definition, description) || partsText(creature, counter),
        from,
      }),
    ),
    left: figureOf(counter) ?? "∞",
    isClashing,
  };
}

/** The list of a creature's Banes and Boons, as HTML for a sheet or a tracker row. */
export async function renderCounters(creature: Creature): Promise<string> {
  const counters = countersOf(creature);
  if (counters.length === 0) return "";
  const clashing = clashingCounters(creature);
  return foundry.applications.handlebars.renderTemplate(templatePath("banes-and-boons/counters"), {
    isEditable: owns(creature.uuid),
    counters: counters.map((counter) => counterView(creature, counter, clashing.includes(counter))),
    implied: impliedAmong(inForce(creature)).map(({ definition, label }) => ({
      kind: definition.kind,
      label: localize(label),
      hint: textFor(definition),
    })),
  });
}

/** With no step, it removes the counter. */
function editCounter(uuid: string, step?: number): Promise<void> {
  return edits.add(async () => {
    const counter = worldStore.read(uuid) as Counter | undefined;
    if (!counter) return;
    const values = step === undefined ? null : steppedCounter(counter.system, step);
    if (values) await editDocument(uuid, Object.fromEntries(leavesOf(values, "system.")));
    else await worldStore.write([{ kind: "delete", uuid, entry: counter }]);
  });
}

export function removeCounter(uuid: string): Promise<void> {
  return editCounter(uuid);
}

/** The action of a counter's minus, plus and remove. */
export function stepCounter(button: HTMLElement): Promise<void> {
  const uuid = button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
  const { step } = button.dataset;
  return editCounter(uuid, step ? Number(step) : undefined);
}
