import { describe, expect, test } from "vitest";
import { leavesOf, valueAt } from "../../../src/engine/core/changes/paths";
import { EntryLayout } from "../../../src/games/dark-fantasy/foundry/entry-form/layout";
import * as blanks from "../../../src/games/dark-fantasy/rules/blanks";
import { GRANT_KINDS } from "../../../src/games/dark-fantasy/rules/entries";
import { ARMOUR, CLASS, GEAR, SKILL, WEAPON } from "../../../src/games/dark-fantasy/rules/shapes";
import { readLanguage } from "../../../tools/language";
import { readSources } from "../../../tools/packs/sources";
import { homemade, pack, skill, technique } from "../../support/dark-fantasy-packed";
import { wordingFaultsIn } from "../../support/language";

const { TRIVIUM } = readLanguage("en");
const ROWS = {
  bonuses: blanks.blankBoost(),
  grants: blanks.blankGrant(),
  deeds: blanks.blankItemAction(),
  requires: blanks.blankRequirement(),
};

function worded(text) {
  if (Array.isArray(text)) return text.map(worded).join(", ");
  if (typeof text !== "object") return text;
  return valueAt(TRIVIUM, text.key).replace(/\{(\w+)\}/g, (_blank, name) => worded(text.values[name]));
}

function fieldsetsOf(entry, isUnfolded = false) {
  const { main, details } = new EntryLayout(entry, () => isUnfolded);
  return [...main, ...details].flatMap(({ fieldsets }) => fieldsets);
}

const pathsOf = (entry, isUnfolded) => fieldsetsOf(entry, isUnfolded).flatMap(({ paths }) => paths);

function fieldsIn(entry, prefix, isUnfolded) {
  const paths = pathsOf(entry, isUnfolded).filter((path) => path.startsWith(prefix));
  return paths.map((path) => path.slice(prefix.length));
}

function sentenceAt(entry, prefix) {
  const { sentences } = fieldsetsOf(entry).find(({ paths }) => paths[0]?.startsWith(prefix));
  return sentences.map(worded).join(" ");
}

const withRow = (type, list, row) => homemade(type, "Thing", { [list]: [{ ...ROWS[list], ...row }] });

function weaponWith({ rider, area, ...fields }) {
  const weapon = homemade(WEAPON, "Thing", fields);
  Object.assign(weapon.system.rider, rider);
  Object.assign(weapon.system.area, area);
  return weapon;
}

describe("every packed entry", () => {
  const documents = readSources("dark-fantasy").flatMap(({ slug }) => pack(slug));
  const entries = documents
    .flatMap((document) => document.items ?? document)
    .filter(({ type }) => type in blanks.BLANK_ITEMS);

  /** The parts form, the description and the character's own sheet edit these. */
  const ELSEWHERE = /^(parts|limits|description|claimed|isOn|lender|blocks|blockHours)\b/;

  function changedPaths({ type, system }) {
    const changed = (values, blank, prefix) =>
      [...leavesOf(values)]
        .filter(([path, value]) => JSON.stringify(value) !== JSON.stringify(valueAt(blank, path)))
        .map(([path]) => prefix + path);
    return changed(system, blanks.BLANK_ITEMS[type](), "")
      .flatMap((path) =>
        path in ROWS ? system[path].flatMap((row, at) => changed(row, ROWS[path], `${path}.${at}.`)) : path,
      )
      .filter((path) => !ELSEWHERE.test(path));
  }

  test("has a box for each value that it sets, and no box twice", () => {
    expect(entries.length).toBeGreaterThan(700);
    const faults = entries.flatMap((entry) => {
      const paths = pathsOf(entry, true);
      const isDrawn = (path) =>
        paths.some((drawn) => `${path}.`.startsWith(`${drawn}.`) || drawn.startsWith(`${path}.`));
      // A bow deals the damage of its arrow.
      const counts = (path) => !(entry.system.kind === "launcher" && /^damage/.test(path));
      const missing = changedPaths(entry).filter((path) => counts(path) && !isDrawn(path));
      const twice = paths.filter((path, at) => paths.indexOf(path) !== at);
      return [...missing, ...twice].map((path) => `${entry.name}: ${path}`);
    });
    expect(faults).toEqual([]);
  });

  test("can be put into words", () => {
    const texts = entries.flatMap((entry) =>
      fieldsetsOf(entry, true).map(({ sentences, labels }) => [sentences, labels]),
    );
    expect(wordingFaultsIn(texts)).toEqual([]);
  });
});

describe("a deed", () => {
  test("starts with five fields, and gains a figure once something reads it", () => {
    const fieldsFor = (deed) => fieldsIn(withRow(SKILL, "deeds", deed), "deeds.0.");
    expect(fieldsFor({})).toEqual(["name", "isOnOthers", "roll", "save", "effect"]);
    expect(fieldsFor({ roll: "skill", save: "mental" })).not.toContain("base");
    expect(fieldsFor({ save: "mental" })).toContain("base");
    expect(fieldsFor({ effect: "Blessed", stats: ["attack"] })).toContain("base");
  });

  test("says what it does", () => {
    expect(sentenceAt(skill("Insults"), "deeds.0.")).toBe(
      "Roll this skill, to beat the targets' highest Willpower. Its figure is 0, less 1 for every 3 by which the " +
        "roll passes. Each target gains “Insulted” for the fight. That adds the figure to All rolls.",
    );
  });
});

describe("a weapon", () => {
  test("shows the fields of its kind", () => {
    const fieldsFor = (kind) => pathsOf(weaponWith({ kind }));
    expect(fieldsFor("melee")).not.toContain("rangeIncrement");
    expect(fieldsFor("launcher")).toEqual(expect.arrayContaining(["rangeIncrement", "missile"]));
    expect(fieldsFor("natural")).not.toContain("price");
  });

  test("asks about an area only once it has a shape", () => {
    const area = { shape: "burst", save: "fire", target: 12 };
    const fireball = weaponWith({ kind: "natural", reach: "60", area });
    expect(fieldsIn(weaponWith({}), "area.", true)).toEqual(["shape"]);
    expect(sentenceAt(fireball, "area.")).toBe(
      "A burst with a radius of 15 feet, aimed up to 60 feet away. " +
        "There is no roll to hit, and a Fire save that beats 12 halves the damage.",
    );
  });

  test("is offered a state, a push and damage each round only for a rider that no part could be", () => {
    const offered = (rider) =>
      fieldsIn(weaponWith({ rider }), "rider.", true).filter((field) =>
        ["state", "push", "damageEachRound"].includes(field),
      );
    expect(pathsOf(weaponWith({})).filter((path) => path.startsWith("rider."))).toEqual([]);
    expect(offered({})).toEqual([]);
    expect(offered({ state: "prone", save: "crushing" })).toEqual(["state"]);
    expect(offered({ chance: 30 })).toEqual(["state", "push", "damageEachRound"]);
  });

  test("says what its rider does", () => {
    expect(sentenceAt(technique("Circle Sweep"), "rider.")).toBe(
      "On a hit: Prone until removed. A check of Agility avoids that, and cuts the damage to 4 + @strength.",
    );
  });
});

test("only a shield is asked about blocks", () => {
  const hasBlock = (kind) => pathsOf(homemade(ARMOUR, "Thing", { kind }), true).includes("block");
  expect([hasBlock("light"), hasBlock("shield")]).toEqual([false, true]);
});

test("a modifier folds away what it does not use", () => {
  const ring = withRow(GEAR, "bonuses", { stat: "dodge", value: -2, from: 3, every: 2 });
  expect(fieldsIn(ring, "bonuses.0.")).toEqual(["stat", "value", "from", "every"]);
  expect(sentenceAt(ring, "bonuses.0.")).toBe("−2 to Dodge. It comes at level 3, and again every 2 levels.");
});

test.each(GRANT_KINDS)("a grant of %s is worded, and is folded away on gear but not on a class", (kind) => {
  const grant = { kind, of: ["Alchemy"], isAll: true };
  const [{ sentences, labels }] = fieldsetsOf(withRow(CLASS, "grants", grant)).filter((set) => set.sentences);
  expect(wordingFaultsIn([sentences, labels])).toEqual([]);
  expect(fieldsIn(withRow(CLASS, "grants", grant), "grants.0.")).toContain("kind");
  expect(fieldsIn(withRow(GEAR, "grants", grant), "grants.0.")).toEqual([]);
});
