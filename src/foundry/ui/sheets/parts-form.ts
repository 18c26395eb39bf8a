// The one form that adds and edits parts, on any game's items and creatures.
import { readFormula } from "../../../engine/core/formula";
import { requireWithin } from "../../../engine/core/limits";
import { readWholeNumber } from "../../../engine/core/numbers";
import type { Option } from "../../../engine/core/resolving";
import { isOneOf, phrase, tidy, type Text } from "../../../engine/core/text";
import {
  completed,
  fieldsOf,
  kindsFor,
  newPart,
  triggersFor,
  type PartField,
} from "../../../engine/rules/parts/fields";
import {
  ENDS,
  PART_FAMILIES,
  PERIODS,
  RECIPIENTS,
  storedParts,
  type Part,
  type PartKind,
} from "../../../engine/rules/parts/part";
import { optionsFor, type Usage, type Vocabulary } from "../../../engine/rules/parts/vocabulary";
import { describePart, isCharges } from "../../../engine/rules/parts/wording";
import type { Context } from "../../base/application";
import { requireGameOf } from "../../base/games";
import { templatePath } from "../../base/system";
import { localize, localizeOptions } from "../../world/wording";
import { readControl, type Control } from "./field-input";

export const PARTS_PART = { template: templatePath("sheets/parts") };

const PART_CONTROL = /^system\.parts\.(\d+)\.(\w+)$/;
const LENGTHS: PartKind[] = ["push", "pull", "light", "range", "area"];
const MOST_LENGTH = 1_000;

export interface PartCarrier {
  type: string;
  documentName: string;
  system: object;
  _source: { system: object };
}

interface Form {
  vocabulary: Vocabulary;
  usage: Usage;
  parts: readonly Part[];
}

function formOf({ type, documentName, _source: { system } }: PartCarrier): Form {
  const { vocabulary } = requireGameOf({ type }).rules.parts;
  const usage = documentName === "Actor" ? "creature" : (vocabulary.usageOf({ type, system }) ?? "passive");
  return { vocabulary, usage, parts: storedParts({ system }) };
}

function named(family: string, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: phrase(`Parts.${family}.${id}`) }));
}

/** A trigger that the item's rewording has ruled out is still listed while it is the one that is set. */
function choicesFor(field: PartField, part: Part, { vocabulary, usage }: Form): Option[] | undefined {
  if (field === "when") {
    const triggers = named("When", [...new Set([...triggersFor(part.kind, usage), part.when])]);
    const always = { id: "worn", label: phrase("Parts.Always") };
    return triggers.map((trigger) => (trigger.id === "worn" && usage === "creature" ? always : trigger));
  }
  if (field === "on") return named(part.when.startsWith("struck") ? "OnStruck" : "On", RECIPIENTS);
  if (field === "until") return named("Until", ENDS);
  if (field === "per") return named("Per", PERIODS);
  if (!isOneOf(["damageType", "state", "stat", "against", "save", "onlyIf"], field)) return undefined;
  const mayBeBlank = isOneOf(["damageType", "save", "onlyIf"], field) && part.kind !== "condition";
  return [
    ...named("Blank", mayBeBlank ? [field] : []).map((blank) => ({ ...blank, id: "" })),
    ...optionsFor(field, vocabulary),
  ];
}

function labelFor(field: PartField, { kind }: Part, { unit }: Vocabulary): Text {
  if (field !== "value") return phrase(`Parts.Field.${field}`);
  return LENGTHS.includes(kind) ? phrase(`Parts.Unit.${unit}`) : phrase(`Parts.Value.${kind}`);
}

function partView(form: Form, part: Part, index: number): object {
  const fields = fieldsOf(part, form.vocabulary).filter(
    (field) => field !== "per" || !isCharges(part, form.parts),
  );
  const controls = fields.map((field) => {
    const choices = choicesFor(field, part, form);
    return {
      name: `system.parts.${index}.${field}`,
      label: localize(labelFor(field, part, form.vocabulary)),
      value: part[field],
      options: choices && localizeOptions(choices),
      isCheck: typeof part[field] === "boolean",
      isShort: typeof part[field] === "number" || field === "dice",
    };
  });
  const isIdle = fields.includes("when") && !triggersFor(part.kind, form.usage).includes(part.when);
  return { sentence: localize(describePart(part, form.vocabulary, form.parts)), controls, isIdle };
}

/** What the form's template reads, as `partsForm`. */
export function partsFormView(document: PartCarrier): Context {
  const form = formOf(document);
  const { vocabulary, usage, parts } = form;
  const all =
    usage === "creature"
      ? parts
      : vocabulary.partsOf({ type: document.type, system: document._source.system });
  const families = Object.entries(PART_FAMILIES).map(([family, kinds]) => ({
    label: localize(phrase(`Parts.Family.${family}`)),
    kinds: localizeOptions(
      named(
        "Kind",
        kindsFor(usage).filter((kind) => isOneOf(kinds, kind)),
      ),
    ),
  }));
  return {
    hint: localize(phrase(`Parts.Hint.${usage}`)),
    typed: all
      .filter((part) => !parts.includes(part))
      .map((part) => localize(describePart(part, vocabulary, all))),
    parts: parts.map((part, index) => partView(form, part, index)),
    families: families.filter(({ kinds }) => kinds.length > 0),
    hasUses: all.some(({ kind }) => kind === "uses"),
    hasRecharge: all.some(({ kind }) => kind === "recharge"),
  };
}

export function partAdded(document: PartCarrier, kind: PartKind): Context {
  const { vocabulary, usage, parts } = formOf(document);
  requireWithin("parts", parts.length + 1);
  return { "system.parts": [...parts, newPart(kind, usage, vocabulary)] };
}

function readPartControl(control: Control, field: PartField, part: Part, document: PartCarrier): unknown {
  if (field === "dice") {
    readFormula(control.value);
    return tidy(control.value).replace(/^\+ ?/, "");
  }
  if (field === "creature") return tidy(control.value);
  if (field !== "value" || part.kind === "modifier")
    return readControl(control, document.system, part[field]);
  const label = labelFor(field, part, formOf(document).vocabulary);
  return readWholeNumber(control.value, {
    field: label,
    min: 1,
    max: part.kind === "recharge" ? 6 : MOST_LENGTH,
  });
}

/** Undefined for a control that is not one of the form's. */
export function partEdited(document: PartCarrier, control: Control): Context | undefined {
  const [, index, field] = PART_CONTROL.exec(control.name) ?? [];
  if (!field) return undefined;
  const { vocabulary, parts } = formOf(document);
  const edited = (part: Part): Part =>
    completed({ ...part, [field]: readPartControl(control, field as PartField, part, document) }, vocabulary);
  return { "system.parts": parts.map((part, place) => (place === Number(index) ? edited(part) : part)) };
}
