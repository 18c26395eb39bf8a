import { readFormula } from "../../engine/core/formula";
import { targetsOf, type Choices, type Configurable } from "../../engine/core/intents";
import { readWholeNumber } from "../../engine/core/numbers";
import { Refusal } from "../../engine/core/refusal";
import { nameOf, phrase, type Text } from "../../engine/core/text";
import type { Choice } from "../../engine/rules/views";
import { localize, localizeOptions } from "../world/wording";
import { fillForm, type FormValues } from "./form-dialog";

export interface Wording {
  title: Text;
  submit: Text;
}

function typedIn(values: FormValues, name: string): string {
  return String(values[name] ?? "").trim();
}

function initialValues(
  intent: Configurable,
  choices: readonly Choice[],
  candidates: readonly string[],
): FormValues {
  const values: FormValues = { bonusLabel: intent.bonus?.label, bonusValue: intent.bonus?.value.toString() };
  if (intent.kind === "use") values.extraDamage = intent.extraDamage;
  if (intent.kind === "check") values.dc = intent.dc?.toString();
  for (const { id, initial, isRequired } of choices) {
    // Once choices have been made, one that is left out was declined, unless it cannot be.
    const value = intent.choices?.[id] ?? (isRequired || !intent.choices ? initial : undefined);
    values[`choice-${id}`] = typeof value === "number" ? String(value) : value;
  }
  for (const [index, uuid] of candidates.entries())
    values[`target-${index}`] = targetsOf(intent).includes(uuid);
  return values;
}

function choiceView(
  { id, label, options, blank, least, isText, isRequired }: Choice,
  values: FormValues,
): object {
  const none = { id: "", label: blank ?? phrase("Dialog.Unchanged") };
  return {
    name: `choice-${id}`,
    label: localize(label),
    value: values[`choice-${id}`],
    isTyped: least !== undefined || isText,
    options: options && localizeOptions(isRequired ? options : [none, ...options]),
  };
}

function readChoices(choices: readonly Choice[], values: FormValues): Choices {
  const chosen: Choices = {};
  for (const { id, label, least, isText, isRequired } of choices) {
    const name = `choice-${id}`;
    const value = least !== undefined || isText ? typedIn(values, name) : values[name];
    if (least !== undefined && (value || isRequired))
      chosen[id] = readWholeNumber(String(value), { field: label, min: least });
    else if (value) chosen[id] = value;
    else if (isText && isRequired) throw new Refusal(phrase("Refusal.Blank", { field: label }));
  }
  return chosen;
}

function readBonus(values: FormValues): Configurable["bonus"] {
  const typed = typedIn(values, "bonusValue");
  if (!typed) return undefined;
  return {
    label: typedIn(values, "bonusLabel"),
    value: readWholeNumber(typed, { field: phrase("Dialog.Bonus") }),
  };
}

/** What only one kind of intent has. */
function readFieldsOfKind({ kind }: Configurable, values: FormValues): object {
  const extraDamage = typedIn(values, "extraDamage") || undefined;
  const dc = typedIn(values, "dc");
  if (extraDamage) readFormula(extraDamage);
  if (kind === "check") return { dc: dc ? readWholeNumber(dc, { field: phrase("Dialog.Dc") }) : undefined };
  return kind === "use" ? { extraDamage } : {};
}

/** `candidates` are the creatures that may be ticked as targets. With none, the targets are not up for change. */
export function askAbout<Given extends Configurable>(
  intent: Given,
  choices: readonly Choice[],
  wording: Wording,
  candidates: readonly string[] = [],
): Promise<Given | null> {
  return fillForm({
    ...wording,
    template: "dialogs/roll",
    values: initialValues(intent, choices, candidates),
    context: (values) => ({
      values,
      kind: intent.kind,
      takesBonus: intent.actor !== undefined && !choices.some(({ barsBonus }) => barsBonus),
      choices: choices.map((choice) => choiceView(choice, values)),
      targets: candidates.map((uuid, index) => ({
        name: `target-${index}`,
        label: localize(nameOf({ uuid })),
        value: values[`target-${index}`],
      })),
    }),
    read: (values) => ({
      ...intent,
      ...readFieldsOfKind(intent, values),
      ...(candidates.length > 0 && {
        targets: candidates.filter((_uuid, index) => values[`target-${index}`]),
      }),
      choices: { ...unshown(intent.choices, choices), ...readChoices(choices, values) },
      bonus: readBonus(values),
    }),
  });
}

/** The choices that came with an intent and that the dialog does not show. */
function unshown(given: Choices = {}, shown: readonly Choice[]): Choices {
  return Object.fromEntries(Object.entries(given).filter(([key]) => !shown.some(({ id }) => id === key)));
}
