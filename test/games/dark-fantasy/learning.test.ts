import { describe, expect, test } from "vitest";
import { runToEnd } from "../../../src/engine/core/resolving";
import { claimHeld, hasUnclaimed } from "../../../src/games/dark-fantasy/rules/building/advancing";
import { CharacterBuilder } from "../../../src/games/dark-fantasy/rules/building/character-builder";
import { blankDraft } from "../../../src/games/dark-fantasy/rules/building/draft";
import { steppedLevel } from "../../../src/games/dark-fantasy/rules/building/skill-levels";
import { idOf } from "../../../src/games/dark-fantasy/rules/fighters";
import { syncDerivedState } from "../../../src/games/dark-fantasy/rules/health/derived-state";
import { SKILL } from "../../../src/games/dark-fantasy/rules/shapes";
import { camp } from "../../support/dark-fantasy";
import { lowestFaces, packedCatalog } from "../../support/dark-fantasy-building";
import { homemade, packed, skill } from "../../support/dark-fantasy-packed";

test.each([
  [1, 1],
  [5, 1],
  [6, 0],
])("after a rest of %i hours from midnight, %i point is still spent", (hours, spent) => {
  const table = camp({ spent: { ipbs: 1 } });
  table.take("Ann", "rest", [], { hours });
  expect(table.get("Ann").system.spent.ipbs).toBe(spent);
});

test.each([
  ["basic", 1, 1, 1],
  ["apprentice", 2, 1, 3],
  ["apprentice", 3, 1, 3],
  ["proficiency", 9, 1, 10],
  ["proficiency", 0, -1, 0],
])("a %s skill at level %i, stepped by %i, is at %i", (variety, level, step, stepped) => {
  expect(steppedLevel(homemade(SKILL, "Knots", { variety, level }), step)).toBe(stepped);
});

test("a status cannot be stepped below what is on loan", () => {
  expect(steppedLevel(packed("statuses", "Feared", { level: 2, lent: 2 }), -1)).toBe(2);
});

describe("undoing a study", () => {
  const levels = (table) => table.get("Ann").items.map(({ name, system }) => `${name} ${system.level}`);

  function studyAndClaim(subject, ...known) {
    const table = camp({ items: [subject, ...known] });
    const ann = table.get("Ann");
    const choices = { skill: idOf(ann.items[0]), pace: "wits" };
    const study = table.willRoll(...Array(11).fill(1)).take("Ann", "study", [], choices, { isForced: true });
    const builder = new CharacterBuilder(ann, packedCatalog(), blankDraft());
    runToEnd(claimHeld(builder, ann.items[0].uuid), lowestFaces);
    ann.items = builder.fighter.items;
    return { table, study };
  }

  function undo({ table, study }) {
    table.undo(study);
    table.play(syncDerivedState, "Ann");
    return levels(table);
  }

  const artist = packed("suites", "Artist", { level: 0 });

  test("takes back a suite's skills, and leaves those that came before it as they were", () => {
    const played = studyAndClaim(artist, skill("Drawing", 1), skill("Painting", 0));
    played.table.play(syncDerivedState, "Ann");
    expect(levels(played.table)).toEqual(expect.arrayContaining(["Calligraphy 1", "Painting 1"]));
    expect(undo(played)).toEqual(["Artist 0", "Drawing 1", "Painting 0"]);
    const suite = played.table.item("Ann", "Artist");
    expect(hasUnclaimed({ ...suite, system: { ...suite.system, level: 1 } })).toBe(true);
  });

  test("leaves a skill that has been raised since", () => {
    const played = studyAndClaim(artist);
    played.table.item("Ann", "Painting").system.level = 2;
    expect(undo(played)).toEqual(["Artist 0", "Painting 2"]);
  });

  test("takes back what a skill brought", () => {
    const played = studyAndClaim(skill("Holistic Healing", 0));
    expect(levels(played.table).length).toBeGreaterThan(1);
    expect(undo(played)).toEqual(["Holistic Healing 0"]);
  });
});
