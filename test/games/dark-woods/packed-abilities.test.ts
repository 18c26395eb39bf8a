import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { keywordsOf, usesLeft } from "../../../src/games/dark-woods/rules/abilities/ability";
import { documentsOf } from "../../../tools/packs/build";
import {
  CHECKED_CLAUSES,
  expectOutcome,
  expectPaid,
  legalStage,
  statesOn,
} from "../../support/dark-woods-actions";
import { NOT_AUTOMATED } from "../../support/dark-woods-not-automated";
import { FOE, PACKED, stage } from "../../support/dark-woods-packed";
import { PASSIVE_TRIALS, passiveRulesOf } from "../../support/dark-woods-passives";
import { attackOf, clausesOf, sceneFor, usesOf } from "../../support/dark-woods-printed";
import { intentsOffered, rollsOf, saidIn, whyRefused } from "../../support/outcomes";

const PASSIVE = /^(effect|expertise|persona|specialty)/;
const ON_OTHER_CARDS = /to your attack|re-roll|spell interrupted|failed ranged attack/;
const LISTED = Object.values(NOT_AUTOMATED).flat();

const passives = PACKED.filter(({ keywords }) => PASSIVE.test(keywords));
const actions = PACKED.filter(({ keywords }) => !PASSIVE.test(keywords) && !ON_OTHER_CARDS.test(keywords));

const trialsOf = ({ keywords }) =>
  passiveRulesOf(keywords).map((rule) =>
    PASSIVE_TRIALS.flatMap(([pattern, trial]) => {
      const match = pattern.exec(rule);
      return match ? [(entry) => trial(entry, ...match.slice(1))] : [];
    }),
  );

function testEach(entries, trial) {
  if (entries.length === 0) throw new Error("No packed ability fits this trial.");
  for (const entry of entries) test(entry.title, () => trial(entry));
}

const saying = (pattern, entries = PACKED) => entries.filter(({ keywords }) => pattern.test(keywords));

describe("an action does what its line says", () => {
  testEach(actions, (entry) => {
    for (const face of attackOf(entry.keywords) ? [2, 17, 18] : [17]) expectOutcome(entry, face);
  });
});

describe("a passive ability changes a roll or a defense", () => {
  testEach(
    passives.filter((entry) => trialsOf(entry).flat().length > 0),
    (entry) =>
      trialsOf(entry)
        .flat()
        .forEach((trial) => trial(entry)),
  );
});

describe("an action is refused without its conditions", () => {
  testEach(saying(/while |\barmed|dead target/, actions), (entry) => {
    const reasons = ["MustBe", "MustNotBe", "NeitherIs", "Disarmed", "NotInEncounter"];
    expect(reasons).toContain(whyRefused(legalStage(entry, "conditions").use));
  });
});

describe("an action needs its environment [DWR-35]", () => {
  testEach(actions.filter(sceneFor), (entry) => {
    const { table, use } = legalStage(entry, "scene");
    if (!["fly", "winged boots"].includes(entry.name)) return expect(whyRefused(use)).toBe("WrongTerrain");
    use();
    expect(table.states("User")).toEqual([]);
  });
});

describe("a killing blow that falls short does nothing [DWR-41]", () => {
  testEach(saying(/drops to 0 HP|damage < HP/), (entry) => {
    const { table, ability, use } = stage(entry);
    use(["Foe"]);
    expect([table.hp("Foe"), usesLeft(ability)]).toEqual([FOE.Tgh, usesOf(entry)]);
  });
});

describe("a second stun lasts", () => {
  testEach(saying(/if already stunned/), (entry) => {
    const { table, use } = stage(entry, { foe: { states: ["stunned"] } });
    use(["Foe"]);
    expect(statesOn(table, "Foe")).toContain("stunned permanently");
  });
});

describe("only dark magic creatures are turned", () => {
  testEach(saying(/only dark magic/), (entry) => {
    expect(whyRefused(() => stage(entry, { foe: { isDarkMagic: false } }).use(["Foe"]))).toBe("NoFitTarget");
  });
});

describe("the merged share damage", () => {
  testEach(saying(/merge with/), (entry) => {
    const { table, attributes, use } = stage(entry);
    use(["Foe"]);
    table.harm("Foe", 8);
    expect([table.hp("User"), table.hp("Foe")]).toEqual([attributes.toughness - 4, FOE.Tgh - 4]);
  });
});

describe("an ability on another action's card", () => {
  const ARMED = { abilities: ["dart (ranged vs Agi)", "sleep (ranged vs Per)"] };

  /** Passes the turn to a foe, who attacks with this face on the d20. */
  function foeAttacks(table, ability, face, target = "User") {
    table.turn();
    table.d20 = face;
    const outcome = table.use("Foe", ability, [target]);
    table.d20 = 17;
    return outcome;
  }

  describe("strikes a second time", () => {
    testEach(saying(/second attack/), (entry) => {
      const { table, power, use } = stage(entry);
      use(["Second"]);
      table.act(intentsOffered(foeAttacks(table, "strike", 2))[0]);
      expect(table.hp("Foe")).toBe(FOE.Tgh - power);
    });
  });

  describe("avenges a ward", () => {
    testEach(saying(/melee attack vs target/), (entry) => {
      const { table, power, use } = stage(entry);
      use(["Second"]);
      table.act(intentsOffered(foeAttacks(table, "strike", 2, "Second"))[0]);
      expect(table.hp("Foe")).toBe(FOE.Tgh - power);
    });
  });

  describe("returns a missile", () => {
    testEach(saying(/failed ranged attack/), (entry) => {
      const { table, power } = stage(entry, { foe: ARMED });
      table.act(intentsOffered(foeAttacks(table, "dart", 2))[0]);
      expect([table.hp("Foe"), statesOn(table, "User")]).toEqual([FOE.Tgh - power, ["disarmed 1 turn"]]);
    });
  });

  describe("interrupts a spell", () => {
    testEach(saying(/spell interrupted/), (entry) => {
      const staged = stage(entry, { foe: ARMED });
      const outcome = staged.table.spend(foeAttacks(staged.table, "sleep", 17), "interrupt");
      expect(saidIn(outcome, "note")).toContain("Interrupted");
      expect(staged.table.hp("User")).toBe(staged.attributes.toughness);
      expectPaid(entry, staged);
    });
  });

  describe("shields from an attack", () => {
    testEach(saying(/or target defending/), (entry) => {
      const staged = stage(entry, { foe: ARMED });
      const outcome = staged.table.spend(foeAttacks(staged.table, "dart", 17), "shield");
      expect(rollsOf(outcome)[0].against.total).toBe(staged.attributes.agility + 5);
      expectPaid(entry, staged);
    });
  });

  describe.each([
    ["adds to Power", /to your attack/, "smite", [], 9],
    ["re-rolls a d20", /re-roll a d20/, "fate", [2], 0],
    ["re-rolls damage", /re-roll damage/, "destiny", [6, 5], 11],
  ])("%s", (_what, pattern, kind, faces, damage) => {
    testEach(saying(pattern), (entry) => {
      const staged = stage(entry);
      const hit = staged.table.use("User", "strike", ["Foe"]);
      staged.table.willRoll(...faces).spend(hit, kind);
      expect(staged.table.hp("Foe")).toBe(FOE.Tgh - damage);
      expectPaid(entry, staged);
    });
  });
});

describe("what is left to the table", () => {
  const namesOf = (entries) => [...new Set(entries.map(({ name }) => name))].sort();

  function isUntried(entry) {
    if (passives.includes(entry)) return trialsOf(entry).some((trials) => trials.length === 0);
    const doesNothing = /^(action|1 use\/rank)$/.test(entry.keywords);
    return (
      doesNothing ||
      clausesOf(entry.keywords).some((clause) => !CHECKED_CLAUSES.some((known) => known.test(clause)))
    );
  }

  test("is listed, and nothing else is", () => {
    const partly = PACKED.filter((entry) => isUntried(entry) || keywordsOf(entry.item).reminders.length > 0);
    expect(namesOf(partly)).toEqual(LISTED.toSorted());
  });

  test("is named in docs/not-automated.md, in the same groups", () => {
    const page = readFileSync(new URL("../../../docs/not-automated.md", import.meta.url), "utf8");
    const rows = page.split("\n").map((row) => [...row.matchAll(/`([^`]+)`/g)].map(([, name]) => name));
    expect(rows.filter((names) => names.length > 0)).toEqual(Object.values(NOT_AUTOMATED));
  });
});

test("no packed line has a clause that the grammar cannot read", () => {
  const others = [
    ...documentsOf("dark-woods-basic-actions"),
    ...documentsOf("dark-woods-characters").flatMap(({ items }) => items),
  ];
  const abilities = [...PACKED.map(({ item }) => item), ...others.filter(({ system }) => system.keywords)];
  expect(abilities.length).toBeGreaterThan(600);
  expect(abilities.flatMap((ability) => keywordsOf(ability).unread)).toEqual([]);
});
