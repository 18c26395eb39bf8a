import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/engine/core/limits";
import { readCreatures } from "../../src/engine/rules/stat-blocks/read";
import { wordingFaultsIn } from "../support/language";
import { adventura, darkFantasy, darkWoods, GAMES, imported, wrap } from "../support/stat-blocks";

const TITLES = {
  "dark-woods": "THE DARK WOODS",
  adventura: "Adventura",
  "dark-fantasy": "Dark Fantasy Core Set",
};

function only(text, notation) {
  const { creatures, problems } = imported(text, notation);
  expect([creatures.length, problems]).toEqual([1, []]);
  return creatures[0];
}

describe.each(GAMES)("the example of %s", (id, notation, example) => {
  const paste = `${example}\n\n${example.replace("Bog Hound", "Fen Stalker")}`;
  const clean = imported(paste, notation);

  test("is understood whole, and is the one in the docs", () => {
    expect(clean.problems).toEqual([]);
    expect(clean.creatures).toMatchObject([
      { name: "Bog Hound", description: ["A peat-stained dog that trails carts."], unread: [] },
      { name: "Fen Stalker" },
    ]);
    expect(clean.creatures[0].items[0].description).toEqual(["It holds on."]);
    expect(readFileSync("docs/importing.md", "utf8")).toContain(example);
  });

  test.each([
    ["with CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with no blank lines", (text) => text.replace("\n\n", "\n")],
    ["double spaced", (text) => text.replaceAll("\n", "\n\n")],
    ["with tabs and no-break spaces", (text) => text.replaceAll("; ", ";\t").replaceAll(" ", "\u00a0")],
    ["with ligatures", (text) => text.replaceAll("st", "\ufb06")],
    ["with bullets", (text) => text.replace(/^(?=.)/gm, "• ")],
    ["as Markdown", (text) => text.replace(/^([A-Z]\w+):/gm, "**$1:**").replace(/^(?=Bog|Fen)/gm, "## ")],
    [
      "with every long word broken",
      (text) => text.replace(/(?<![\w-])([a-zA-Z][a-z]{3})(?=[a-z]{3})(?<!Stal)/g, "$1-\n"),
    ],
    [
      "with a word broken over a page",
      (text) => text.replaceAll("trails", `tra-\n\n47\n${TITLES[id]}\n\nils`),
    ],
    ["with page numbers", (text) => text.replaceAll("\n", "\n47\n")],
    ["with the book's title on each page", (text) => text.replaceAll("\n", `\n${TITLES[id]} | 47\n`)],
    ["with a chapter's head", (text) => text.replaceAll("\n", "\nChapter 4: Things That Bite\n")],
    [
      "with a head of its own beside page numbers",
      (text) => text.replaceAll("carts.\n", "carts.\n47\nMarsh Folk\n"),
    ],
    ["with a head after form feeds", (text) => text.replaceAll("carts.\n", "carts.\n\fMarsh Folk\n")],
    [
      "with a head that holds the page number",
      (text) =>
        text
          .replace("carts.\n", "carts.\nFolk of the Marsh 47\n")
          .replace("on.\n", "on.\n48 Folk of the Marsh\n"),
    ],
    ["with a head inside brackets", (text) => text.replace(/(\([^;]*;) /, "$1\n47\nMarsh Folk\n")],
  ])("is read the same %s", (_, retype) => {
    expect(retype(paste)).not.toBe(paste);
    expect(imported(retype(paste), notation)).toEqual(clean);
  });

  test("is read the same wrapped at any width", () => {
    for (let width = 20; width <= 110; width++)
      expect(imported(wrap(paste, width), notation), wrap(paste, width)).toEqual(clean);
  });

  test("lists the heads that it left out", () => {
    expect(readCreatures(`${TITLES[id]}\n${paste}`, notation).heads).toEqual([TITLES[id]]);
  });

  test("cut up at random gives a result, and problems that can be worded", () => {
    const scrap = fc.constantFrom(
      ...paste.split(/(?=[ \n])/),
      "\n",
      "(",
      ")",
      "[",
      '"',
      ":",
      ",",
      "\t",
      "-\n",
      "47",
      "\nCreature: ",
      "Name,Kind\n",
    );
    const property = fc.property(
      fc.array(fc.oneof(scrap, scrap, fc.string()), { maxLength: 60, size: "max" }),
      (scraps) => {
        const text = scraps.join("");
        expect(wordingFaultsIn(readCreatures(text, notation).problems)).toEqual([]);
        for (const [line] of imported(text, notation).problems)
          expect(text.split("\n")[line - 1].trim()).not.toBe("");
      },
    );
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test("is refused past a limit", () => {
    const refusals = [
      [" ".repeat(LIMITS.pastedCharacters + 1), "Limit.pastedCharacters"],
      ["Creature: Rat\n".repeat(LIMITS.importedCreatures + 1), "Limit.importedCreatures"],
      [`Rat\n${"bite (melee vs Agi; reach)\n".repeat(LIMITS.importedItems + 1)}`, "Limit.importedItems"],
    ];
    for (const [text, key] of refusals) expect(() => readCreatures(text, notation)).toThrow(key);
  });
});

describe("a hyphen at a line's end", () => {
  test("is dropped from keywords and from attributes", () => {
    const text =
      "Spider\nAgility 12, Perception 9, Strength 14, Coordi-\nnation -1, Toughness 22, Power 2d6\nweb (ranged vs Agi; hit: immobi-\nlized 1 turn)";
    expect(only(text, darkWoods)).toMatchObject({
      system: { attributes: { coordination: -1, power: "2d6" }, isEstimated: false, hp: { value: 22 } },
      items: [{ system: { keywords: "ranged vs Agi; hit: immobilized 1 turn" } }],
    });
  });

  test.each([
    ["Half-\nblind and two-\nheaded.", "Half-blind and two-headed."],
    ["A will-o'-the-\nwisp of the Anglo-\nSaxons.", "A will-o'-the-wisp of the Anglo-Saxons."],
    ["Peat-stained fur, peat-\nstained teeth.", "Peat-stained fur, peat-stained teeth."],
    ["IT IS IMMOBI-\nLIZED.", "IT IS IMMOBILIZED."],
  ])("in %j is read as %j", (typed, text) => {
    expect(only(`Creature: Rat\nDescription: ${typed}`, adventura).description).toEqual([text]);
  });
});

describe("labelled lines", () => {
  test.each([
    "Level: 3; Health: 22; STR: -1; Fly speed: 8",
    "level 3, hp 22, str −1, fly 8 squares",
    "CL = 3 | HP = 22 | Strength = -1 | Fly = 8",
    "Class: Devil, Level: 3, Health: 22, STR: -1, Fly: 8",
    "Level\tHealth\tSTR\tFly\n3\t22\t-1\t8",
    "Level: 3 Health: 22 STR: -1 Fly speed: 8",
    "Level\n3\nHealth:\n22\nStats: STR -1\nFly\nspeed: 8.",
  ])("may be typed %j", (typed) => {
    expect(only(`Imp\n${typed}`, adventura).system).toMatchObject({
      level: 3,
      hp: { value: 22, max: 22 },
      attributes: { strength: -1 },
      speeds: { fly: 8, land: 6 },
    });
  });

  test.each([
    "Weapon: Bite (attack +4; damage 1d6+1; stabbing; hit: pull 5 ft)",
    "Weapon: Bite (+4 to hit, 1d6+1 stabbing, hit: pull 5 ft)",
    "Attack: Bite; attack: 4; damage: 1d6+1 stabbing damage; pull 1 square",
    "Weapon: Bite, +4 to hit, 1d6+1 stabbing, pull 5 ft",
    "Weapons:\n- Bite (attack +4; damage 1d6+1; stabbing; hit: pull 5 ft)",
    "Bite (attack +4; damage 1d6+1; stabbing; hit: pull 5 ft)",
  ])("may give a weapon as %j", (typed) => {
    const system = {
      attack: 4,
      damage: "1d6+1",
      damageType: "stabbing",
      addsStrength: false,
      parts: [{ kind: "pull", value: 5 }],
    };
    expect(only(`Wolf\nHP: 8\n${typed}`, darkFantasy).items).toMatchObject([{ name: "Bite", system }]);
  });

  test("tell Adventura's POWER from a Power, and a bare name from a whole item", () => {
    const [{ stated, items }] = readCreatures(
      "Imp\nPower: 5\nPower: Spark (1d6 fire)\nWeapons: Longsword, Shortbow",
      adventura,
    ).creatures;
    expect(stated).toEqual({ power: 5 });
    expect(items.map(({ name, isBare }) => [name, isBare])).toEqual([
      ["Spark", false],
      ["Longsword", true],
      ["Shortbow", true],
    ]);
  });

  test("give defences as parts, and a token's side by size", () => {
    expect(only("Golem\nSize: huge\nImmune to: poison, stunned\nResists fire", darkFantasy)).toMatchObject({
      space: 3,
      system: {
        parts: [{ kind: "immunity", against: "poison" }, { against: "stunned" }, { kind: "resistance" }],
      },
    });
  });

  test("do not lose the next line or the next creature to a clause or a bracket", () => {
    const text = "Imp\nParts: resists fire\nAlignment: evil\nPower: Spark (1d6\n\nBat\nHealth: 3";
    expect(imported(text, adventura).creatures).toMatchObject([
      { system: { parts: [{ against: "fire" }] }, unread: ["Alignment: evil", "Spark (1d6"] },
      { name: "Bat", system: { hp: { max: 3 } } },
    ]);
  });

  test("that are not understood are listed, kept, and cost nothing else", () => {
    const text =
      "Imp\nLevel: three; Health: 9; Kind: demon\nAlignment: evil\nHealth: 12\nWeapon: Claw (1d4; glows)\nPower: Spark (1d6\nParts: resists fire; hit: stunned 500 turns";
    const { creatures, problems } = imported(text, adventura);
    expect(problems).toEqual([
      [2, "Level: three", "NotANumber"],
      [2, "Kind: demon", "NotOneOf"],
      [3, "Alignment: evil", "Unknown"],
      [4, "Health: 12", "Twice"],
      [5, "Claw: glows", "Unknown"],
      [6, "Spark (1d6", "UnclosedBracket"],
      [7, "hit: stunned 500 turns", "partTurns"],
    ]);
    expect(creatures).toMatchObject([
      {
        system: { hp: { max: 9 }, parts: [{ against: "fire" }] },
        items: [{ system: { damage: "1d4" } }],
        unread: problems.map(([, typed]) => typed),
      },
    ]);
  });
});

describe("The Dark Woods", () => {
  test("keeps what the book's notation could not use with its creature", () => {
    const text =
      "Rat\nAgi 12, Per 9,\nStr 14, Crd 0\nbite (melee vs Agi)\n\nBat\nbite (melee vs Agi): Nip.\n\nTurn the page for more.";
    expect(imported(text, darkWoods).creatures).toMatchObject([
      { unread: ["Agi 12 Per 9 Str 14 Crd 0"], system: { isEstimated: true } },
      { unread: ["Turn the page for more."] },
    ]);
  });

  test("reads printed and labelled creatures in one paste, and only the labelled are whole", () => {
    const text = "Rat\ngrab (melee vs Agi)\n\nCreature: Bat\nKind: animal\nclaw 2 (melee vs Agi)\nLuck: 3";
    expect(readCreatures(text, darkWoods).creatures.map(({ isPartial }) => isPartial)).toEqual([true, false]);
    expect(imported(text, darkWoods)).toMatchObject({
      creatures: [
        { items: [{ system: { category: "innate" } }] },
        { items: [{ name: "claw", system: { rank: 2 } }] },
      ],
      problems: [[7, "Luck: 3", "Unknown"]],
    });
  });
});

const TABLES = [
  [
    darkWoods,
    ["Agi", "Tgh", "Abilities"],
    ["12", "18", "bite (melee vs Agi; hit: prone), howl 2 (effect)"],
    { attributes: { agility: 12 }, hp: { value: 18 } },
  ],
  [
    adventura,
    ["Dodge", "Health", "Weapons"],
    ["12", "18", "bite (1d6; attack +1), howl (1d4)"],
    { dodge: 12, hp: { value: 18 } },
  ],
  [
    darkFantasy,
    ["AC", "Hit Points", "Weapon 1"],
    ["12", "18", "bite (1d6; attack +1), howl (1d4)"],
    { typed: { armourClass: 12 }, hp: { value: 18 } },
  ],
];

describe.each(TABLES)("table %#", (notation, labels, cells, system) => {
  const rows = [
    ["Name", "Habitats", ...labels],
    ["Rat, Giant", "swamp, ruins", ...cells],
    ["Bat", "-", ...cells],
  ];
  const joined = (delimiter, table = rows) =>
    table
      .map((row) =>
        row.map((cell) => (/[,;\n]/.test(cell) && delimiter !== "\t" ? `"${cell}"` : cell)).join(delimiter),
      )
      .join("\n");
  const clean = imported(joined("\t"), notation);

  test("gives one creature a row", () => {
    expect(clean).toMatchObject({
      problems: [],
      creatures: [
        {
          name: "Rat, Giant",
          system: { ...system, profile: { habitats: ["swamp", "ruins"] } },
          items: [{ name: "bite" }, { name: "howl" }],
        },
        { name: "Bat", system },
      ],
    });
  });

  test.each([
    ["commas", joined(",")],
    ["commas and spaces", joined(", ")],
    ["semicolons and Excel's hint", `\ufeffsep=;\r\n${joined(";").replaceAll("\n", "\r\n")}`],
    ["empty rows and a second header", joined(",", [rows[0], rows[1], [], ["", "", ""], rows[0], rows[2]])],
    [
      "its columns in another order",
      joined(
        "\t",
        rows.map((row) => row.toReversed()),
      ),
    ],
    ["whole numbers as decimals", joined("\t").replaceAll("\t12", "\t12.00")],
    ["items on lines of their own", joined(",").replaceAll("), ", ")\n")],
    [
      "Markdown's bars",
      [rows[0], rows[0].map(() => "---"), ...rows.slice(1)].map((row) => `| ${row.join(" | ")} |`).join("\n"),
    ],
  ])("is read the same with %s", (_, text) => expect(imported(text, notation)).toEqual(clean));

  test("reads a grouped number, leaves out a row of sums, and gives no names without their column", () => {
    const { creatures, problems } = imported(
      `${joined("\t").replaceAll("\t18", "\t1,800")}\nTotal\t\t24\t3600`,
      notation,
    );
    expect(creatures.map(({ system: { hp } }) => hp.max)).toEqual([1800, 1800]);
    expect(problems).toEqual([[4, "Total, 24, 3600", "SumRow"]]);
    const nameless = joined(
      ",",
      rows.map((row) => row.slice(1)),
    ).replace("Weapon 1", "Weapon");
    expect(imported(nameless, notation).creatures).toMatchObject([
      { name: "", system },
      { name: "", system },
    ]);
  });

  test("lists a title, an unknown column and a row with too many cells", () => {
    const text = `My monsters\n${joined(",", [
      [...rows[0], "Loot"],
      [...rows[1], "a\nring"],
      [...rows[2], "1", "000"],
    ])}`;
    const { creatures, problems } = imported(text, notation);
    expect(problems.map(([line, , reason]) => [line, reason])).toEqual([
      [1, "NoCreature"],
      [2, "UnknownColumn"],
      [5, "TooManyCells"],
    ]);
    expect(creatures).toMatchObject([{ system, unread: ["Loot: a ring"] }, { items: [] }]);
  });
});
