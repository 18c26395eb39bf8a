import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { describe, expect, test } from "vitest";
import { CATALOG } from "../../src/banes-and-boons/rules/catalog/catalog";
import { STATS } from "../../src/banes-and-boons/rules/shapes";
import { ACTIONS } from "../../src/games/adventura/rules/actions/actions";
import { defensiveKeywordOf } from "../../src/games/adventura/rules/attacks/reactions";
import { blankFighter, blankTurn } from "../../src/games/adventura/rules/blanks";
import { isPower } from "../../src/games/adventura/rules/fighters";
import { readAmount } from "../../src/games/adventura/rules/powers/amounts";
import { adventuraRules } from "../../src/games/adventura/rules/ruleset";
import { HERO, NPC } from "../../src/games/adventura/rules/shapes";
import * as terms from "../../src/games/adventura/rules/terms";
import { readLanguage } from "../../tools/language";
import { documentsOf } from "../../tools/packs/build";
import { filledIn } from "../../tools/packs/filling";
import { readArt, readSources } from "../../tools/packs/sources";
import INVENTORY from "../support/adventura-inventory.json" with { type: "json" };
import { TestTable } from "../support/table";

const effects = documentsOf("banes-and-boons-effects");
const actions = documentsOf("adventura-actions");
const items = documentsOf("adventura-sample-items");
const heroes = documentsOf("adventura-sample-heroes");
const creatures = documentsOf("adventura-sample-creatures");
const fighters = [...heroes, ...creatures];
const everyItem = [...items, ...fighters.flatMap((fighter) => fighter.items)];
const powers = everyItem.filter(isPower);
/** The bestiary's entries are only corrections, and it has tests of its own. */
const sources = [...readSources("banes-and-boons"), ...readSources("adventura")].filter(
  ({ kind }) => kind !== "bestiary",
);

const namesOf = (documents) => documents.map(({ name }) => name).sort();
const iconsOf = ({ entries }) => entries.map(({ icon }) => icon);

describe("the Banes and Boons", () => {
  test.each([
    ["Banes", INVENTORY.banes],
    ["Boons", INVENTORY.boons],
  ])("the folder of %s holds those that the book names [AD-100]", (folder, names) => {
    expect(namesOf(effects.filter((effect) => effect.folder === folder))).toEqual(names.toSorted());
  });

  test("each is the catalog's definition, with a description and an icon named after its key", () => {
    for (const { img, system } of effects) {
      const { description, ...definition } = system;
      expect(definition).toEqual(CATALOG.get(system.key));
      expect(description).toMatch(/^<p>.+\.<\/p>$/);
      expect(img).toBe(`systems/trivium/icons/banes-and-boons/effects/${system.key.toLowerCase()}.svg`);
    }
  });

  test.each(effects)("the description of $name gives each of its flat figures", ({ system }) => {
    const figures = system.description.match(/\d+/g)?.map(Number) ?? [];
    const isPrinted = ({ stat, per }) => !per && !/Dice$|^acas$|^secondaries$/.test(stat);
    const flat = system.bonuses.filter(isPrinted).map(({ value }) => Math.abs(value));
    expect(figures).toEqual(expect.arrayContaining(flat));
  });
});

describe("the actions", () => {
  test("the pack holds those that the book names, which are all that the rules know but a move", () => {
    expect(namesOf(actions)).toEqual(INVENTORY.actions.toSorted());
    expect(["move", ...actions.map(({ system }) => system.action)].sort()).toEqual(
      [...ACTIONS.keys()].sort(),
    );
  });

  test("each cost has one folder", () => {
    const filings = actions.map(({ folder, system }) => `${ACTIONS.get(system.action).cost}: ${folder}`);
    expect([...new Set(filings)].sort()).toEqual([
      "fullRound: Full Round Actions",
      "nonaction: Nonactions",
      "primary: Primary Actions",
      "secondary: Secondary Actions",
    ]);
  });

  test("a move has a description too", () => {
    expect(readLanguage("en").TRIVIUM.Adventura.Action.move.Text).toMatch(/speed/);
  });
});

describe("the icons", () => {
  // An adventure shows a map in place of an icon.
  const withIcons = sources.filter(({ kind }) => kind !== "adventure");

  test.each(withIcons)("no two in $label are the same", (source) => {
    expect(new Set(iconsOf(source)).size).toBe(source.entries.length);
  });

  test("every one exists", () => {
    const art = ["banes-and-boons", "adventura"].flatMap((game) => Object.values(readArt(game).icons));
    expect([...withIcons.flatMap(iconsOf), ...art].filter((icon) => !gameIcons.icons[icon])).toEqual([]);
  });
});

describe("the samples", () => {
  const packed = items.filter(isPower).map(({ system }) => system);

  test("each says that it is Trivium's own, and so does its pack", () => {
    const labels = sources.filter(({ slug }) => slug.startsWith("sample-")).map(({ label }) => label);
    expect(labels).toEqual(Array(3).fill(expect.stringContaining("Trivium's examples")));
    for (const { system } of [...everyItem, ...fighters]) expect(system.description).toContain("own example");
  });

  test("every formula can be read", () => {
    const formulas = powers.flatMap(({ system }) => [system.damage, system.healing]).filter(Boolean);
    expect(formulas).toContain("2d6 + POWER");
    for (const formula of formulas) expect(() => readAmount(formula), formula).not.toThrow();
  });

  test("every effect, statistic and material that they name exists", () => {
    for (const { system } of everyItem) {
      for (const { key } of system.effects ?? []) expect([...CATALOG.keys()]).toContain(key);
      for (const { stat } of system.grants ?? []) expect(STATS).toContain(stat);
      for (const { stat } of system.bonuses) expect(terms.GEAR_STATS).toContain(stat);
      expect(["", ...terms.MATERIALS]).toContain(system.material ?? "");
    }
  });

  test.each([
    ["area", ["", ...terms.AREAS]],
    ["keywords", terms.KEYWORDS],
    ["defense", ["", "choice", ...terms.DEFENSES]],
    ["range", terms.RANGES],
    ["cost", terms.COSTS],
    ["isGranted", [true, false]],
    ["needsFocus", [true, false]],
  ])("they show every value of %s, and no other", (field, values) => {
    expect(new Set(packed.flatMap((system) => system[field]))).toEqual(new Set(values));
  });

  test("they show a Zone, flat Damage, unnamed bonuses, Bleeding, Knockback and an effect on the user", () => {
    const inflicted = packed.flatMap((system) => system.effects);
    expect(packed.some(({ zoneRounds }) => zoneRounds > 0)).toBe(true);
    expect(packed.some(({ damage }) => /^\d+$/.test(damage))).toBe(true);
    expect(packed.some(({ grants }) => grants.length > 0)).toBe(true);
    expect(inflicted.map(({ key }) => key)).toEqual(expect.arrayContaining(["bleeding", "knockback"]));
    expect(inflicted.map(({ on }) => on)).toContain("user");
  });

  test("a Power with a defensive keyword is a reaction", () => {
    expect(powers.filter(({ system }) => system.isReaction)).toEqual(powers.filter(defensiveKeywordOf));
  });

  test("there are four heroes, and eight creatures that players cannot browse", () => {
    expect(heroes.map(({ type }) => type)).toEqual(Array(4).fill(HERO));
    expect(creatures.map(({ type }) => type)).toEqual(Array(8).fill(NPC));
    expect(sources.filter(({ hidden }) => hidden).map(({ slug }) => slug)).toEqual([
      "encounter-tables",
      "sample-creatures",
      "treasure-tables",
      "adventure",
    ]);
  });

  test.each(["absorption", "resistance", "reflection", "retaliationScore"])("a creature has %s", (field) => {
    expect(creatures.some(({ system }) => system[field] > 0)).toBe(true);
  });

  test("some creatures have no Morale, and a token is as wide as its Space", () => {
    expect(creatures.map(({ system }) => system.morale)).toContain(null);
    expect(new Set(fighters.map(({ system }) => system.space))).toEqual(new Set([1, 2]));
    for (const { system, prototypeToken } of fighters) expect(prototypeToken.width).toBe(system.space);
  });

  test("a misspelled field stops the build", () => {
    expect(() => filledIn(blankFighter(), { skills: { stelth: {} } }, "Imp")).toThrow(/Imp.*stelth/);
  });
});

describe("in a fight", () => {
  function seated(document, place, held) {
    const uuid = `Actor.${place}`;
    const combatant = { uuid: `Combatant.${place}`, defeated: false, initiative: 2 - place, place };
    return {
      ...structuredClone(document),
      uuid,
      items: held.map((item) => ({ ...structuredClone(item), uuid: `${uuid}.Item.0` })),
      effects: [],
      side: place === 0 ? "party" : "opposition",
      seat: "gm",
      combatant: { ...combatant, system: { adventura: blankTurn() } },
    };
  }

  const usable = new Map(powers.filter((one) => !defensiveKeywordOf(one)).map((one) => [one.name, one]));

  test.each([...usable.values()])("$name changes whomever it lands on", (power) => {
    const snapshot = {
      creatures: [seated(heroes[0], 0, [power]), seated(creatures[0], 1, [])],
      encounter: { uuid: "Combat.fight", round: 0, seats: [], system: { turn: 0, active: "" } },
      party: null,
      scene: {},
      options: { enemyMorale: false, fallingDie: 6, ownEffects: {} },
    };
    for (const { system } of snapshot.creatures) system.hp = { value: 100, max: 200 };
    const highestFaces = { roll: ({ count, faces }) => Array(count).fill(faces) };
    const table = new TestTable(adventuraRules, snapshot, highestFaces);
    table.act({ kind: "turn", encounter: "Combat.fight", turn: 0, step: "start" });
    table.act({ kind: "use", actor: "Actor.0", item: "Actor.0.Item.0", targets: ["Actor.1"] });

    const isOnUser = power.system.range === "personal" && !power.system.area;
    const bearer = table.snapshot.creatures[isOnUser ? 0 : 1];
    expect([bearer.system.hp.value, bearer.effects]).not.toEqual([100, []]);
  });
});
