// The forms of this game's sheets, drawn from the paths of their fields.

import { valueAt } from "../../../../engine/core/changes/paths";
import { readFormula } from "../../../../engine/core/formula";
import type { Option } from "../../../../engine/core/resolving";
import { tidy, type Text } from "../../../../engine/core/text";
import { templatePath } from "../../../../foundry/base/system";
import { updateFor, type Control } from "../../../../foundry/ui/sheets/field-input";
import { localize, localizeOptions } from "../../../../foundry/world/wording";
import { unknownAmong, vocabularyAt, type Known } from "../../rules/building/vocabulary";
import { optionsOf } from "../../rules/choices";
import { namesStat } from "../../rules/queries";
import { STAT_OPTIONS } from "../../rules/stat-groups";
import { statName, STATS } from "../../rules/stats";
import { gamePhrase } from "../../rules/terms";
import { readAmount } from "../../rules/combat/amounts";
import type { Fieldset, Section } from "../entry-form/fieldsets";
import type { Terms, TermsByPath } from "../models/choices";
import { ROWS } from "../models/models";

/** The fields below each of these are named for an attribute, a save, a damage type or a pool. */
const NAMED_BY: Record<string, string | undefined> = {
  attributes: "Stat",
  attributePoints: "Stat",
  dice: "Stat",
  averages: "Stat",
  spent: "Stat",
  savePoints: "Save",
  "typed.saves": "Save",
  "typed.resistances": "DamageType",
};

/** Where a choice that is left blank means more than "none". */
const BLANK_NAMES: Record<string, string | undefined> = {
  load: "Sheet.AsCarried",
  "area.shape": "EntryForm.Area.OneTarget",
  "area.save": "Guard.dodge",
};

const FORMULAS = /^system\.(dice\.\w+|grants\.\d+\.count)$/;
const OPTIONAL_FORMULAS = /^system\.(damage|bonuses\.\d+\.dice|rider\.timesDice)$/;
const AMOUNTS = /^system\.(reach|rider\.push|rider\.damageIfAvoided)$/;

/** A titled set of fields. A path to a branch stands for all that is in it, and one to a list for its rows. */
export interface Group {
  title?: string;
  paths: string[];
}

export interface Source {
  system: object;
  terms: TermsByPath;
  /** With this, a field that names things offers them. */
  known?: Known;
}

/** Many rows offer the same hundreds of names, so each list is drawn once in a form. */
class NameLists {
  readonly #prefix = foundry.utils.randomID();
  readonly #lists = new Map<string, { id: string; names: string[] }>();

  get all(): object[] {
    return [...this.#lists.values()];
  }

  idOf(names: string[]): string {
    const key = names.join();
    const list = this.#lists.get(key) ?? { id: `names-${this.#prefix}-${this.#lists.size}`, names };
    this.#lists.set(key, list);
    return list.id;
  }
}

type Drawing = Source & { lists: NameLists };

function labelAt(path: string): Text {
  const split = path.lastIndexOf(".");
  const group = NAMED_BY[path.slice(0, Math.max(0, split))];
  return group
    ? gamePhrase(`${group}.${path.slice(split + 1)}`)
    : gamePhrase(`Field.${path.replaceAll(".", "_")}`);
}

/** A stat is offered by its label where the rules can read that, and otherwise by its id. */
function spellingOf(stat: string): string {
  const label = localize(statName(stat));
  return namesStat(label, stat) ? label : stat;
}

function namingAt({ system, known, lists }: Drawing, path: string, field: Text): object | undefined {
  const vocabulary = known && vocabularyAt(system, path, known);
  if (!vocabulary) return undefined;
  const { stats = [], words = [], entries = [] } = vocabulary;
  const names = unknownAmong([valueAt(system, path) as string | string[]].flat(), vocabulary);
  const offered = [...new Set([...stats.map(spellingOf), ...words, ...entries.map(({ name }) => name)])];
  return {
    offered: lists.idOf(offered),
    warning: names.length > 0 && localize(gamePhrase("Sheet.Unknown", { field, names })),
  };
}

function optionsAmong({ group, terms }: Terms): Option[] {
  return terms === STATS ? STAT_OPTIONS : optionsOf(group, terms);
}

function boxAt(source: Drawing, path: string, labels: Fieldset["labels"]): object {
  const { system, terms } = source;
  const value = valueAt(system, path);
  const field = path.replace(/\.\d+/, "");
  const choices = terms[field];
  const label = labels?.[path.slice(path.lastIndexOf(".") + 1)] ?? labelAt(field);
  const blank = choices?.canBeBlank
    ? [{ id: "", label: gamePhrase(BLANK_NAMES[field] ?? "Choice.none") }]
    : [];
  return {
    name: `system.${path}`,
    label: localize(label),
    value: Array.isArray(value) ? value.join(", ") : value,
    isCheck: typeof value === "boolean",
    isWide: Array.isArray(value) || /(stat|when|name|effect|concept|languages|style)$/.test(path),
    ...namingAt(source, path, label),
    options: choices && localizeOptions([...blank, ...optionsAmong(choices)]),
  };
}

function boxesAt(source: Drawing, path: string, labels: Fieldset["labels"]): object[] {
  const value = valueAt(source.system, path);
  const isBranch = typeof value === "object" && value !== null && !Array.isArray(value);
  return isBranch
    ? Object.keys(value).flatMap((key) => boxesAt(source, `${path}.${key}`, labels))
    : [boxAt(source, path, labels)];
}

function sectionView(source: Drawing, { title, list, fold, fieldsets }: Section): object {
  return {
    title: title && localize(gamePhrase(`Group.${title}`)),
    list: list && `system.${list}`,
    hint: list && localize(gamePhrase(`Hint.${title}`)),
    fold,
    fieldsets: fieldsets.map(({ sentences = [], paths, labels, fold: more }) => ({
      sentence: sentences.map((sentence) => localize(sentence)).join(" "),
      boxes: paths.flatMap((path) => boxesAt(source, path, labels)),
      more,
    })),
  };
}

export function sectionOf(system: object, { title, paths }: Group): Section {
  const [list = ""] = paths;
  if (!ROWS[list]) return { title, fieldsets: [{ paths }] };
  const rows = valueAt(system, list) as object[];
  return { title, list, fieldsets: rows.map((_row, index) => ({ paths: [`${list}.${index}`] })) };
}

export function renderForm(source: Source, sections: readonly Section[]): Promise<string> {
  const lists = new NameLists();
  return foundry.applications.handlebars.renderTemplate(templatePath("dark-fantasy/form"), {
    sections: sections.map((section) => sectionView({ ...source, lists }, section)),
    lists: lists.all,
  });
}

/** Checks a formula, and reads a typed list. Undefined for a control that needs no more than any sheet does. */
export function updateFromText(source: object, control: Control): Record<string, unknown> | undefined {
  const { name, value } = control;
  if (FORMULAS.test(name) || (OPTIONAL_FORMULAS.test(name) && value.trim())) readFormula(value);
  if (AMOUNTS.test(name) && value.trim()) readAmount(value);
  if (!Array.isArray(valueAt(source, name))) return undefined;
  const listed = value
    .split(/[,;\n]/)
    .map(tidy)
    .filter(Boolean);
  if (name === "system.rider.damageEachRound") for (const formula of listed) readFormula(formula);
  return updateFor(source, name, listed);
}
