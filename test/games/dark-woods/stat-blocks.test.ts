import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/engine/core/limits";
import { Refusal } from "../../../src/engine/core/refusal";
import { readAbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import { readStatBlocks } from "../../../src/games/dark-woods/rules/stat-blocks/read";

const HOUND = { agility: 12, perception: 9, strength: 14, coordination: -1, toughness: 22, power: "2d6+1" };
const MOTH = { agility: 15, perception: 11, strength: 0, coordination: 2, toughness: 1, power: "2" };
const INLINE = "Agi 12, Per 9, Str 14, Crd -1, Tgh 22, Pwr 2d6+1";
const HEADER = "Agi\tPer\tStr\tCrd\tTgh\tPwr";
const VALUES = "12\t9\t14\t-1\t22\t2d6+1";
const POINTS = "(12 Pts)\t(9 Pts)\t(14 Pts)\t(-3 Pts)\t(22 Pts)\t(23 Pts)";
const BITE = "bite (melee vs Str): Snap.";

const CREATURES = [
  {
    name: "Bog Hound",
    description:
      "A peat-stained dog (some say a ghost) that trails carts. It has one weakness (salt): a pinch sends it home.",
    typed: `${HEADER}\n${VALUES}\n${POINTS}`,
    attributes: HOUND,
    abilities: [
      "worry the heel 2 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn): It won't let go (ever).",
      "eerie marsh light (glows green; smells of eggs): Travelers follow it. Few of them come back with dry feet.",
      "wet coat (effect; cannot be disarmed): Nothing sticks to it",
    ],
  },
  {
    name: "Moth, Lantern",
    description: "",
    typed: "Agi 15, Per 11, Str 0, Crd +2, Tgh 1, Pwr 2",
    attributes: MOTH,
    abilities: ["dust, scales, and soot 1 (1 use/rank; near area; ranged vs Per; -½ Pwr): Everyone sneezes."],
  },
  {
    name: "Toll Keeper",
    description: 'He sits by the bridge and calls everyone "cousin" until they have paid him twice over.',
    typed: "",
    attributes: null,
    abilities: ["pole (melee vs Agi; reach)", "haggling (expertise): Nobody crosses for free."],
  },
];

const NAMES = CREATURES.map(({ name }) => name);
const CLEAN = {
  blocks: CREATURES.map(({ typed, abilities, ...block }) => ({
    ...block,
    abilities: abilities.map(readAbilityLine),
  })),
  unused: [[], [], []],
  problems: [],
  heads: [],
};

function pasteOf(order = ["name", "description", "typed", "abilities"]) {
  const paragraphs = CREATURES.flatMap((creature) => order.flatMap((part) => creature[part]));
  return paragraphs.filter(Boolean).join("\n\n");
}

const PASTE = pasteOf();

function wrap(text, width) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}})[ \t]`, "g"), "$1\n");
}

function withoutBlanks(text) {
  return text.replace(/\n+/g, "\n");
}

function inLowerCase(result) {
  return JSON.stringify(result).toLowerCase();
}

function problemsIn(pasted) {
  return readStatBlocks(pasted).problems.map(({ line, reason }) => [line, reason.key.split(".").at(-1)]);
}

function namesIn(pasted, known = []) {
  return readStatBlocks(pasted, known).blocks.map(({ name }) => name);
}

describe.each([
  ["known", NAMES],
  ["unknown", []],
])("creatures with %s names", (_, known) => {
  test.each([
    ["as printed", (text) => text],
    ["with spaces for tabs", (text) => text.replaceAll("\t", "   ")],
    ["with tabs for spaces", (text) => text.replaceAll(" ", "\t")],
    ["with CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`],
    ["with CR", (text) => text.replaceAll("\n", "\r")],
    ["without blank lines", withoutBlanks],
    ["with more blank lines", (text) => `\n${text.replaceAll("\n", "\n \n")}`],
    ["with 1/2", (text) => text.replaceAll("½", "1/2")],
    ["with minus signs", (text) => text.replaceAll("-", "\u2212")],
    ["with curly quotes", (text) => text.replaceAll("'", "\u2019").replace(/"(\w+)"/, "\u201c$1\u201d")],
    ["with bullets", (text) => text.replace(/^(?=.)/gm, "• ")],
    ["with dashes", (text) => text.replace(/^(?=[a-z])/gm, "- ")],
    [
      "as Markdown",
      (text) => text.replace(/^([a-z][^(]*) \(/gm, "**$1** (").replace(/^(?=Bog|Toll)/gm, "## "),
    ],
    ["in a code fence", (text) => ["```text", text, "```"].join("\n")],
    ["with soft hyphens at line ends", (text) => text.replace("weakness", "weak\u00ad\nness")],
    [
      "with a title before the first ability",
      (text) => text.replace(/^(?=worry|dust|pole)/gm, "Abilities: "),
    ],
    ["with page numbers", (text) => text.replaceAll("\n\n", "\n\n47\n\n")],
    ["with page numbers inside paragraphs", (text) => wrap(text, 60).replaceAll("\n", "\nPage 47\n")],
    ["with a page number in a table", (text) => text.replace(HEADER, `${HEADER}\n47`)],
    ["with section titles", (text) => text.replace(/^(?=worry|dust|pole)/gm, "Abilities:\n")],
    ["with descriptions below the keywords", (text) => text.replace(/^([a-z].*?\):) /gm, "$1\n")],
  ])("are read %s", (_, retype) => {
    expect(readStatBlocks(retype(PASTE), known)).toEqual(CLEAN);
  });

  test.each([
    ["before the description", ["name", "typed", "description", "abilities"]],
    ["after the abilities", ["name", "description", "abilities", "typed"]],
  ])("may have their attributes %s", (_, order) => {
    for (const text of [pasteOf(order), withoutBlanks(wrap(pasteOf(order), 60))]) {
      expect(readStatBlocks(text, known)).toEqual(CLEAN);
    }
  });

  test.each([
    ["as it is", (text) => text],
    ["without blank lines", withoutBlanks],
    ["double spaced", (text) => text.replace(/\n+/g, "\n\n")],
  ])("are read wrapped at any width, %s", (_, respace) => {
    for (let width = 16; width <= 110; width++) {
      const text = respace(wrap(PASTE, width));
      expect(readStatBlocks(text, known), text).toEqual(CLEAN);
    }
  });

  test.each(["toUpperCase", "toLowerCase"])("are read after %s", (recase) => {
    for (const text of [PASTE, withoutBlanks(PASTE), wrap(PASTE, 40), withoutBlanks(wrap(PASTE, 80))]) {
      expect(inLowerCase(readStatBlocks(text[recase](), known)), text).toBe(inLowerCase(CLEAN));
    }
  });
});

describe("names", () => {
  test("take their known spelling", () => {
    expect(namesIn(PASTE.toUpperCase(), NAMES)).toEqual(NAMES);
  });

  test.each(["bog hound", "BOG HOUND", "Bog hound", "Hound (Elite)", "The Hound That Waits", "Hound 2"])(
    "may be written %s",
    (name) => {
      const pasted = `${name}\nA wet dog.\n${BITE}\n${name}\n${INLINE}\n${BITE}`;
      expect(namesIn(pasted)).toEqual([name, name]);
      expect(problemsIn(pasted)).toEqual([]);
    },
  );

  test.each(["Moth,\nLantern", "Moth, Lantern (87 Pts)", "Name: Moth, Lantern", `Moth, Lantern: ${INLINE}`])(
    "are found in %j",
    (typed) => expect(namesIn(`${typed}\n${BITE}`)).toEqual(["Moth, Lantern"]),
  );

  test("may follow one another", () => {
    expect(namesIn("Pup\nYearling\nOld Dog\nAll three bark.")).toEqual(["Pup", "Yearling", "Old Dog"]);
  });

  test("are not short descriptions", () => {
    const { blocks } = readStatBlocks(`Bog Hound\nA wet dog\n${BITE}`);
    expect(blocks).toMatchObject([{ name: "Bog Hound", description: "A wet dog" }]);
  });

  test("may stand above a description that has no capital", () => {
    const { blocks } = readStatBlocks(`Bog Hound\na wet dog.\n${BITE}`);
    expect(blocks).toMatchObject([{ name: "Bog Hound", description: "a wet dog." }]);
  });

  test("are not other statistics", () => {
    const { blocks } = readStatBlocks(`Bog Hound\n${INLINE}\nHP 22\n${BITE}`);
    expect(blocks).toMatchObject([
      { name: "Bog Hound", description: "HP 22", abilities: [{ name: "bite" }] },
    ]);
  });

  test("are blank where attributes or abilities come alone", () => {
    expect(namesIn(BITE)).toEqual([""]);
    expect(namesIn(`${HEADER}\n${VALUES}\n\n${HEADER}\n${VALUES}`)).toEqual(["", ""]);
  });
});

describe("attributes", () => {
  test.each([
    INLINE,
    `${INLINE}.`,
    `Attributes: ${INLINE}`,
    `${INLINE}, 87 Pts`,
    `${INLINE}\nCharacter Point Value: 87`,
    `${INLINE}, Character Point\nValue: 87 Pts`,
    `87 Pts\n${INLINE}`,
    INLINE.replaceAll(" ", "\n"),
    INLINE.replaceAll(", ", "\n- "),
    INLINE.replaceAll(" ", ""),
    INLINE.replaceAll(",", " (12 Pts),"),
    "Power: 2d6 + 1; Toughness: 22; Coordination: - 1; Strength: 14; Perception: 9 and Agility: 12",
    "Agi 12, Per 9, Str 14, Crd\n- 1, Tgh 22, Pwr 2D6\n+ 1",
    `${HEADER}\n${VALUES}`,
    `${HEADER}\n${VALUES}\n${POINTS.replace(/\d+/g, "5")}`,
    `${HEADER}\n${VALUES}\n${POINTS}`.replaceAll("\t", "\n"),
    `| ${HEADER} |\n|---|:-:|---|---|---|---|\n| ${VALUES} |\n| ${POINTS} |`.replaceAll("\t", " | "),
    "Agi Per Str\n12 9 14\nCrd Tgh Pwr\n-1 22 2d6 + 1",
    "Pwr Agi Per Str Crd Tgh\n2d6 + 1 12 9 14 -1 22",
  ])("are read from %j", (typed) => {
    const blocks = [{ name: "", description: "", attributes: HOUND, abilities: [] }];
    expect(readStatBlocks(typed)).toEqual({ blocks, unused: [[]], problems: [], heads: [] });
  });

  test("do not take a signed Coordination for Power's pips", () => {
    const { blocks } = readStatBlocks("Agi Per Str Tgh Pwr Crd\n12 9 14 22 2d6 +1");
    expect(blocks[0].attributes).toEqual({ ...HOUND, power: "2d6", coordination: 1 });
  });

  test.each([
    [INLINE.replace(" Tgh 22,", ""), 2, "MissingAttributes"],
    [INLINE.replace("22", "0"), 2, "OutOfRange"],
    [INLINE.replace("12", "-1"), 2, "OutOfRange"],
    [INLINE.replace("12", "twelve"), 2, "NotANumber"],
    [INLINE.replace("12", "1.5"), 2, "NotANumber"],
    [INLINE.replace("22", "1,000"), 2, "ValueCount"],
    [INLINE.replace("2d6+1", "2d8"), 2, "BadPower"],
    [HEADER, 2, "ValueCount"],
    [`${HEADER}\n12 9 14 22 2d6`, 3, "ValueCount"],
    [`${HEADER}\n12 9 14 1 1 2 2d6`, 3, "ValueCount"],
    [`${HEADER}\tTotal\n${VALUES}\t87`, 3, "ValueCount"],
    [`${HEADER}\n12 9 ? 1 22 2d6`, 3, "NotANumber"],
  ])("are left out of %j", (typed, line, reason) => {
    const pasted = `Bog Hound\n${typed}\n${BITE}`;
    expect(readStatBlocks(pasted).blocks).toMatchObject([
      { attributes: null, abilities: [{ name: "bite" }] },
    ]);
    expect(problemsIn(pasted)).toEqual([[line, reason]]);
  });

  test("that are missing are named", () => {
    const [{ reason }] = readStatBlocks("Agi 12, Per 9, Str 14, Crd 0").problems;
    const missing = [{ key: "DarkWoods.Attribute.toughness" }, { key: "DarkWoods.Attribute.power" }];
    expect(reason.values).toEqual({ missing });
  });
});

describe("problems", () => {
  test.each([
    ["SecondAttributes", INLINE.replace("12", "3")],
    ["StrayText", "Turn the page for more dogs."],
    ["StrayFigures", VALUES],
    ["NoBrackets", "claw 2 melee vs Agi: Scratch."],
    ["UnclosedBracket", "claw 2 (melee vs Agi: Scratch."],
    ["NoName", "(melee vs Agi): Scratch."],
    ["TwoBrackets", "claw (melee vs Agi) (reach): Scratch."],
    ["OutOfRange", "claw 0 (melee vs Agi): Scratch."],
  ])("%s costs only its own line", (reason, text) => {
    const pasted = `Bog Hound\n${INLINE}\n${BITE}\n\n${text}\n${BITE}`;
    const { blocks, problems } = readStatBlocks(pasted);
    expect(blocks).toMatchObject([{ attributes: HOUND, abilities: [{ name: "bite" }, { name: "bite" }] }]);
    expect(problemsIn(pasted)).toEqual([[5, reason]]);
    expect(problems[0].text).toBe(text.replaceAll("\t", " "));
  });

  test.each([
    ["NoCreature", 1, `Here are my dogs.\nBog Hound\n${BITE}`],
    ["StrayFigures", 1, `${INLINE}, Luck 3`],
    ["BuriedAbility", 2, `Bog Hound\n${BITE} claw (melee vs Agi): Scratch.`],
    ["BuriedAbility", 2, "Bog Hound\nbite (melee vs Str), claw (melee vs Agi)"],
    ["BuriedAttributes", 2, `Bog Hound\nIt has ${INLINE} and fleas.`],
    ["MaybeAbility", 5, `Bog Hound\n\n${BITE}\n\nwet coat\n\n${BITE}`],
    [
      "MaybeName",
      4,
      `hound\nbite (melee vs str; hit: grabbed\n1 turn): it holds on and on and on\nmoth\n${BITE.toLowerCase()}`,
    ],
  ])("%s is listed", (reason, line, pasted) => {
    expect(problemsIn(pasted)).toEqual([[line, reason]]);
  });

  test("a paste past the limit is refused", () => {
    expect(() => readStatBlocks(" ".repeat(LIMITS.pastedCharacters + 1))).toThrow(Refusal);
  });
});

test("any text gives a result, with problems on its own lines", () => {
  const scrap = fc.constantFrom(...PASTE.split(/(?=[ \t\n])/), "\n", "(", ")", ":", "47", INLINE);
  const scraps = fc.array(fc.oneof(scrap, scrap, fc.string({ unit: "grapheme" })), { maxLength: 60 });
  const property = fc.property(scraps, (parts) => {
    const pasted = parts.join("");
    for (const { line } of readStatBlocks(pasted, NAMES).problems) {
      expect(pasted.split("\n")[line - 1].trim()).not.toBe("");
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test("a pile of accents does not stall the reader", () => {
  expect(namesIn(`Hound${"\u0301\u0323".repeat(100_000)}\n${BITE}`)).toHaveLength(1);
});
