import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/ai/simulation";
import { readDecimal, sum } from "../../src/engine/core/numbers";
import { BANDS, DIFFICULTIES, isInBand } from "../../src/engine/encounters/difficulty";
import { sizeOf } from "../../src/engine/encounters/groups";
import { MOST_FIGHTS, suggest } from "../../src/engine/encounters/suggest";
import { Forecast } from "../../src/engine/forecast/forecast";
import { mergeTallies } from "../../src/engine/forecast/tally";
import { packedActors } from "../support/line-ups";
import { candidatesIn, tableFor } from "../support/suggestions";

const FACTOR = 1.2;

function creature(uuid, threat, role, kind = "humanoid", habitats = ["forest"]) {
  return { uuid, profile: { kind, size: "medium", role, habitats, threat } };
}

const CANDIDATES = [
  creature("goblin", 0.3, "skirmisher"),
  creature("archer", 0.6, "artillery"),
  creature("bandit", 0.8, "soldier"),
  creature("shaman", 1.2, "support"),
  creature("ogre", 2.5, "brute", "giant"),
  creature("wolf", 0.5, "skirmisher", "animal"),
  creature("cow", 0.5, "bystander", "animal"),
  creature("zombie", 0.4, "brute", "undead", ["swamp"]),
  creature("wight", 1.5, "controller", "undead", ["swamp", "ruins"]),
  creature("dragon", 20, "brute", "dragon", ["mountains"]),
];

/** A made-up game, in which the ratings are off by up to a fifth and the odds fall less steeply than is supposed. */
function trueChance(group, strength) {
  const threats = group.map(({ candidate, count, steps }) => {
    const error = 0.8 + 0.1 * (candidate.uuid.length % 5);
    return count * candidate.profile.threat * error * FACTOR ** steps;
  });
  return 1 / (1 + (sum(threats) / strength) ** 5);
}

function playerFor(strength, seed, { drawn = "" } = {}) {
  const dice = seededDice(seed);
  return async (group, fights, from) => {
    const rolls = dice({ count: fights - (from?.fights ?? 0), faces: 1000 });
    const isDrawn = group.some(({ candidate }) => candidate.uuid === drawn);
    const won = isDrawn ? 0 : rolls.filter((roll) => roll <= 1000 * trueChance(group, strength)).length;
    return { fights, wins: (from?.wins ?? 0) + won, draws: isDrawn ? fights : 0, health: [fights] };
  };
}

function ask(details, strength = 4, options = {}) {
  const usual = {
    candidates: CANDIDATES,
    heroes: 4,
    difficulty: "fair",
    kind: "",
    habitat: "forest",
    seed: 1,
  };
  const request = { ...usual, threatFactor: FACTOR, ...details };
  return suggest(request, playerFor(strength, request.seed, options));
}

const namesIn = ({ group }) => group.map(({ candidate }) => candidate.uuid);

describe("a suggestion", () => {
  test("lies in its band, for parties that are weaker or stronger than their number says", async () => {
    const hits = [];
    for (let seed = 0; seed < 24; seed++) {
      const [difficulty, strength] = [DIFFICULTIES[seed % 4], [2.5, 4, 9][seed % 3]];
      const found = await ask({ difficulty, seed }, strength);
      expect(found.fightsInAll).toBeLessThanOrEqual(MOST_FIGHTS + 20);
      expect(sizeOf(found.group)).toBeLessThanOrEqual(8);
      expect(namesIn(found)).not.toContain("cow");
      hits.push(isInBand(BANDS[difficulty], trueChance(found.group, strength)));
    }
    expect(hits.filter(Boolean).length).toBeGreaterThanOrEqual(21);
  });

  test("keeps to the habitat or the kind", async () => {
    for (const wanted of [{ habitat: "swamp" }, { habitat: "", kind: "undead" }])
      expect(["zombie", "wight"]).toEqual(expect.arrayContaining(namesIn(await ask(wanted))));
  });

  test("is fixed by its seed, and leaves out the last one's creatures", async () => {
    const first = await ask({});
    expect(await ask({})).toEqual(first);
    const second = await ask({ avoid: namesIn(first) });
    expect(namesIn(second).filter((name) => namesIn(first).includes(name))).toEqual([]);
  });

  test("gives up a creature against which no fight ends", async () => {
    for (const seed of [1, 2, 3])
      expect(namesIn(await ask({ habitat: "swamp", seed }, 4, { drawn: "wight" }))).toEqual(["zombie"]);
  });

  test("says so when nothing fits, and gives the nearest", async () => {
    const found = await ask({ habitat: "mountains", heroes: 2 }, 2);
    expect(found).toMatchObject({ isInBand: false, group: [{ count: 1, steps: -5 }] });
    expect(found.fightsInAll).toBeLessThan(300);
  });

  test.each([
    [{ habitat: "desert" }, "Encounters.NoCandidates"],
    [{ heroes: 0 }, "Encounters.NoHeroes"],
  ])("is refused for %o", async (details, key) => {
    await expect(ask(details)).rejects.toMatchObject({ reason: { key } });
  });

  test("is checked by real fights", async () => {
    const ruleset = "dark-woods";
    const party = packedActors(ruleset)
      .heroes.slice(5, 7)
      .map(({ name }) => name);
    const forecastOf = (group, seed) => {
      const { ruleset: rules, snapshot } = tableFor(ruleset, party, 0, group);
      return new Forecast(rules, snapshot, seed);
    };
    const play = async (group, fights, from) => {
      const played = from?.fights ?? 0;
      const chunk = forecastOf(group, 1).playChunk(played, fights - played);
      return from ? mergeTallies(from, chunk) : chunk;
    };
    const wishes = {
      difficulty: "hard",
      kind: "undead",
      habitat: "",
      seed: 1,
      heroes: 2,
      threatFactor: FACTOR,
    };
    const { group, isInBand: isFound } = await suggest(
      { ...wishes, candidates: candidatesIn(ruleset) },
      play,
    );
    const { wins } = forecastOf(group, 2).run(100);
    expect(isFound).toBe(true);
    // The band, and the margin of 100 fights on each side of it.
    expect(wins).toBeGreaterThan(40);
    expect(wins).toBeLessThan(85);
  }, 120_000);
});

describe("a typed threat", () => {
  const read = (typed) => readDecimal(typed, { field: "Threat", min: 0 });

  test.each([" 0.5 ", ".5", "0,5", "1/2", "½", "０.５", "2 / 4"])("%s is a half", (typed) => {
    expect(read(typed)).toBe(0.5);
  });

  test.each(["lots", "", "1/0", "1,000", "1.2.3", "-1"])("%s is refused", (typed) => {
    expect(() => read(typed)).toThrow();
  });
});
