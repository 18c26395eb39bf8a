// The counters that sheets and the tracker show, and their buttons, which edit by hand.

import { stepped } from "../../banes-and-boons/by-hand";
import { CATALOG } from "../../banes-and-boons/catalog/catalog";
import { bleedingDie, durationOf } from "../../banes-and-boons/counters";
import {
  clashingCounters,
  counterName,
  countersOf,
  impliedAmong,
  inForce,
} from "../../banes-and-boons/in-force";
import { speak, type Counter, type Definition } from "../../banes-and-boons/shapes";
import type { Change } from "../../engine/changes/change";
import type { Creature } from "../../engine/snapshot";
import { nameOf, type Text } from "../../engine/text";
import { identify, owns } from "../documents/identity";
import { worldStore } from "../documents/store";
import { textOf } from "../html";
import { attempt } from "../notices";
import { templatePath } from "../system";
import { signed, word } from "../wording";
import { Queue } from "../writer/queue";
import { iconOf } from "./statuses";

const edits = new Queue();

/** What an effect does, for one that nobody has described. */
function summaryOf({ bonuses, traits }: Definition): string {
  const figures = bonuses.map(({ stat, value, per }): Text => {
    const values = { stat: speak(`Stat.${stat}`), value: signed(value) };
    return per
      ? speak("Summary.Scaled", { ...values, per: speak(`Figure.${per}`) })
      : speak("Summary.Flat", values);
  });
  return word([...figures, ...traits.map((trait) => speak(`Trait.${trait}`))]);
}

function textFor(definition: Definition, description = ""): string {
  const listed = CATALOG.has(definition.key)
    ? word(speak(`Effect.${definition.key}.Text`))
    : summaryOf(definition);
  return textOf(description).trim() || listed;
}

function counterView(bearer: Creature, counter: Counter, isClashing: boolean): object {
  const { definition, description, rounds, source } = counter.system;
  const label = word(counterName(bearer, counter));
  const from = identify(source) ? word(speak("Counter.From", { who: nameOf({ uuid: source }) })) : "";
  const bleeds = definition.traits.includes("bleeds");
  return {
    uuid: counter.uuid,
    img: counter.img ?? iconOf(definition.key),
    kind: definition.kind,
    label,
    hint: word(
      speak("Counter.Hint", {
        effect: label,
        duration: durationOf(counter),
        text: textFor(definition, description),
        from,
      }),
    ),
    left: bleeds ? word(speak("Duration.Die", { faces: bleedingDie(counter) })) : (rounds ?? "∞"),
    isClashing,
  };
}

/** The list of a creature's Banes and Boons, as HTML for a sheet or a tracker row. */
export function renderCounters(bearer: Creature): Promise<string> | string {
  const counters = countersOf(bearer);
  if (counters.length === 0) return "";
  const clashing = clashingCounters(bearer);
  return foundry.applications.handlebars.renderTemplate(templatePath("banes-and-boons/counters"), {
    isEditable: owns(bearer.uuid),
    counters: counters.map((counter) => counterView(bearer, counter, clashing.includes(counter))),
    implied: impliedAmong(inForce(bearer)).map(({ definition, label }) => ({
      kind: definition.kind,
      label: word(label),
      hint: textFor(definition),
    })),
  });
}

/** With no step, it removes the counter. */
function editCounter(uuid: string, step?: number): Promise<void> {
  return edits.add(async () => {
    const counter = worldStore.read(uuid) as Counter | undefined;
    if (!counter) return;
    const values = step === undefined ? null : stepped(counter.system, step);
    const sets = Object.entries(values ?? {}).map(([key, after]): Change => ({
      kind: "set",
      uuid,
      path: `system.${key}`,
      before: null,
      after,
    }));
    await worldStore.write(values ? sets : [{ kind: "delete", uuid, entry: counter }]);
  });
}

export function removeCounter(uuid: string): Promise<void> {
  return editCounter(uuid);
}

/** The action of a counter's minus, plus and remove. */
export async function stepCounter(_event: Event, button: HTMLElement): Promise<void> {
  const uuid = button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
  const { step } = button.dataset;
  await attempt(() => editCounter(uuid, step ? Number(step) : undefined));
}
