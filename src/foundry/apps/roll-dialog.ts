import { readFormula } from "../../engine/formula";
import type { IntentOf } from "../../engine/intents";
import { readWholeNumber } from "../../engine/numbers";
import type { Choice } from "../../engine/ruleset";
import { nameOf, say, type Text } from "../../engine/text";
import { word, wordOptions } from "../wording";
import { fillForm, type FormValues } from "./form-dialog";

type Use = IntentOf<"use">;
type Check = IntentOf<"check">;

export interface Wording {
  title: Text;
  submit: Text;
}

function typedIn(values: FormValues, name: string): string {
  return String(values[name] ?? "").trim();
}

function bonusValues({ bonus }: Use | Check): FormValues {
  return { bonusLabel: bonus?.label, bonusValue: bonus?.value.toString() };
}

function readBonus(values: FormValues): Use["bonus"] {
  const typed = typedIn(values, "bonusValue");
  if (!typed) return undefined;
  return {
    label: typedIn(values, "bonusLabel"),
    value: readWholeNumber(typed, { field: say("Dialog.Bonus") }),
  };
}

/** `candidates` are the creatures that may be ticked as targets. With none, the targets are not up for change. */
export function askAboutUse(
  intent: Use,
  choices: readonly Choice[],
  wording: Wording,
  candidates: readonly string[] = [],
): Promise<Use | null> {
  const choiceValues = Object.entries(intent.choices ?? {}).map(
    ([id, value]) => [`choice-${id}`, value] as const,
  );
  const targetValues = candidates.map(
    (uuid, index) => [`target-${index}`, intent.targets.includes(uuid)] as const,
  );
  return fillForm({
    ...wording,
    template: "dialogs/roll",
    values: {
      ...bonusValues(intent),
      extraDamage: intent.extraDamage,
      ...Object.fromEntries([...choiceValues, ...targetValues]),
    },
    context: (values) => ({
      values,
      isUse: true,
      targets: candidates.map((uuid, index) => ({
        name: `target-${index}`,
        label: word(nameOf({ uuid })),
        value: values[`target-${index}`],
      })),
      choices: choices.map(({ id, label, options, isRequired }) => ({
        name: `choice-${id}`,
        label: word(label),
        value: values[`choice-${id}`],
        options:
          options &&
          wordOptions(isRequired ? options : [{ id: "", label: say("Dialog.Unchanged") }, ...options]),
      })),
    }),
    read(values) {
      const extraDamage = typedIn(values, "extraDamage") || undefined;
      if (extraDamage) readFormula(extraDamage);
      const chosen = choices.flatMap(({ id }) => {
        const value = values[`choice-${id}`];
        return value ? [[id, value] as const] : [];
      });
      const targets =
        candidates.length > 0
          ? candidates.filter((_uuid, index) => values[`target-${index}`])
          : intent.targets;
      return {
        ...intent,
        targets,
        choices: Object.fromEntries(chosen),
        bonus: readBonus(values),
        extraDamage,
      };
    },
  });
}

export function askAboutCheck(intent: Check, wording: Wording): Promise<Check | null> {
  return fillForm({
    ...wording,
    template: "dialogs/roll",
    values: { ...bonusValues(intent), dc: intent.dc?.toString() },
    context: (values) => ({ values }),
    read(values) {
      const typed = typedIn(values, "dc");
      const dc = typed ? readWholeNumber(typed, { field: say("Dialog.Dc") }) : undefined;
      return { ...intent, dc, bonus: readBonus(values) };
    },
  });
}
