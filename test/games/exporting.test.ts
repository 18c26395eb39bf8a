import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyOf, leavesOf } from "../../src/engine/core/changes/paths";
import { kindsFor, newPart } from "../../src/engine/rules/parts/fields";
import { withStated } from "../../src/engine/rules/stat-blocks/fields";
import { kindWithType } from "../../src/engine/rules/stat-blocks/notation";
import { writeCreature } from "../../src/engine/rules/stat-blocks/write";
import { documentsOf } from "../../tools/packs/build";
import { readSources } from "../../tools/packs/sources";
import { GAMES, imported, wrap } from "../support/stat-blocks";

/** What a Dark Woods pack stores only because characters have it, at the values that a new sheet has. */
const CHARACTER_FIELDS = {
  form: "",
  actionPoints: 0,
  budget: 100,
  paidValue: null,
  companions: [],
  burns: 0,
  litFor: 0,
};

/** The state of a fight, and what only a character has. */
const NOT_CARRIED = new RegExp(
  `^(${[
    "(hp|lp)\\.value|hp\\.max|limits|usesSpent|isPaid|isLoaded|lent|lender",
    "isRallied|isStabilized|retaliation|mends|lastFullRest|sustaining|hazards|fall",
    "shock|wounds|isTreated|burned|fatigue|rested|studying|spent",
    "experience|attributePoints|savePoints|earnedReputation|contacts|debt|income",
  ].join("|")})($|\\.)`,
);

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'", "#x60": "`", "#x3D": "=" };

function paragraphsIn(html = "") {
  const paragraphs = html.split(/<\/?p>/).filter(Boolean);
  return paragraphs.map((text) => text.replace(/&(#?\w+);/g, (_, name) => ENTITIES[name]));
}

function asText({ name, type, system: { description, ...system } }) {
  return { name, type, system, description: paragraphsIn(description) };
}

function packCreatures(id, notation) {
  const packs = readSources(id).filter(({ kind }) => /creature|bestiary/.test(kind));
  const documents = packs.flatMap(({ slug }) => copyOf(documentsOf(`${id}-${slug}`)));
  return documents
    .filter(({ type }) => type === notation.creatureType)
    .map((document) => {
      const { type, ...creature } = asText(document);
      // A pack may leave out a field, which the data model then fills in.
      const items = document.items.map(asText).map((item) => {
        const blank = kindWithType(item.type, notation).blank(item.name, item.system);
        return { ...item, system: { ...blank, ...item.system } };
      });
      return { ...creature, space: document.prototypeToken.width, items, unread: [] };
    });
}

/** Any value that the field's own reader accepts from one of many spellings. */
function valuesFor({ format, isRepeated }, spellings) {
  const values = spellings.flatMap((typed) => {
    try {
      return [format.read(typed, "")];
    } catch {
      return [];
    }
  });
  const value = fc.constantFrom(...values);
  return isRepeated ? fc.array(value, { maxLength: 2 }) : value;
}

const AWKWARD = [
  "none",
  "12",
  "a; b",
  "x (y",
  "Power: 3",
  '"quoted"',
  "it’s — ½",
  "**bold**",
  "end-",
  "a ¶ b",
  "[x]",
  "Bestiary",
];
const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom(...AWKWARD),
      fc.string({ minLength: 1 }),
      fc.string({ unit: "grapheme", minLength: 1 }),
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((pieces) => pieces.join(" ").trim())
  .filter((text) => text !== "");

const SPELLINGS = [
  ...[
    "0",
    "1",
    "7",
    "-3",
    "250",
    "0.5",
    "none",
    "yes",
    "no",
    "2d6",
    "1d6 + 2",
    "1d4 + @level",
    "3 * @strength",
    "2d8 + POWER",
  ],
  ...AWKWARD.map((text) => JSON.stringify(text)),
  ...[
    "undead",
    "large",
    "brute",
    "swamp, water",
    "fire",
    "cold +2, fire -1",
    "stealth +3 rank 2",
    "low light, heat",
    "frost walk",
  ],
  ...[
    "secondary",
    "ranged",
    "cube",
    "resolve",
    "unblockable, defeat defense",
    "steel",
    "trip",
    "spell",
    "diving",
    "mends burns",
  ],
  ...[
    "slowed 2 rounds [on user]",
    '"own-key" until removed [base modifier 3]',
    "+2 to damage",
    "-1 to initiative",
    "+1 to damage [per level]",
  ],
  ...[
    '+2 to attack [when "charging; mounted"; on Melee Weapon, #mystic; from 3]',
    "Howl [on others; save mental; stats attack, dodge]",
  ],
  ...[
    "raise [of Stealth; count 1d4; optional]",
    "Stealth, Climb [level 2]",
    "Luck [value +2]",
    "natural",
    "bow",
    "off",
    "cone",
    "prone",
    "poison",
  ],
  ...["wits", "wits 12", "heavy", "elf", "attack only", "mystic", "basic", "first", "1d4, 2"],
];

function statedFor(fields) {
  const values = fields.map((field) => [field.path, valuesFor(field, SPELLINGS)]);
  return fc.record(Object.fromEntries(values), { requiredKeys: [], noNullPrototype: true });
}

function partsFor(usage, vocabulary) {
  const parts = kindsFor(usage).map((kind) => ({
    ...newPart(kind, usage, vocabulary),
    ...(kind === "summons" && { creature: "Rat, Giant (Old)" }),
  }));
  return fc.subarray(parts, { maxLength: 4 });
}

function itemsOf(kind, { vocabulary }) {
  const keywords = fc.oneof(fc.constantFrom("melee vs Agi; hit: prone", "effect", ""), anyText);
  const own = fc.record({
    name: anyText,
    stated: statedFor([...kind.fields, ...(kind.rank ? [kind.rank] : [])]),
    keywords,
    description: fc.array(anyText, { maxLength: 2 }),
  });
  return own.chain(({ name, stated: fields, keywords: typed, description }) => {
    const stated = kind.keywordsPath ? { ...fields, keywords: typed } : fields;
    const item = { name, type: kind.type, description, system: withStated(kind.blank(name, stated), stated) };
    const usage = vocabulary.usageOf(item);
    if (!usage) return fc.constant(item);
    return partsFor(usage, vocabulary).map((parts) => ({ ...item, system: { ...item.system, parts } }));
  });
}

function creaturesOf(notation) {
  return fc
    .record({
      name: anyText,
      stated: statedFor(notation.lines.flat()),
      parts: partsFor("creature", notation.vocabulary),
      description: fc.array(anyText, { maxLength: 2 }),
      items: fc.array(fc.oneof(...notation.items.map((kind) => itemsOf(kind, notation))), { maxLength: 4 }),
    })
    .map(({ name, stated: { space = 1, ...stated }, parts, description, items }) => {
      const blank = notation.blank();
      const system = withStated(blank, { ...stated, parts, ...("space" in blank && { space }) });
      const health = withStated(system, notation.whenNew(Object.fromEntries(leavesOf(system))));
      return {
        name,
        space,
        description,
        items,
        unread: [],
        system: { ...health, ...("isEstimated" in system && { isEstimated: system.isEstimated }) },
      };
    });
}

describe.each(GAMES)("a creature of %s as text", (id, notation) => {
  const creatures = packCreatures(id, notation);
  const withDefaults = (creature) => ({
    ...creature,
    system: { ...(id === "dark-woods" && CHARACTER_FIELDS), ...creature.system },
  });
  const text = creatures.map((creature) => writeCreature(creature, notation)).join("\n\n");

  test("imports again unchanged, for every creature in the packs", () => {
    const again = imported(text, notation);
    expect(again.problems).toEqual([]);
    expect(creatures.length).toBeGreaterThanOrEqual(113);
    for (const [index, creature] of creatures.entries())
      expect(withDefaults(again.creatures[index])).toEqual(creature);
  });

  test.each([32, 47, 80])("does so too when its lines are wrapped at %i", (width) => {
    const again = imported(wrap(text, width), notation);
    expect(again.problems).toEqual([]);
    for (const [index, creature] of creatures.entries())
      expect(withDefaults(again.creatures[index])).toEqual(creature);
  });

  test("imports again unchanged, whatever it holds", () => {
    const property = fc.property(creaturesOf(notation), (creature) => {
      const written = writeCreature(creature, notation);
      expect(imported(written, notation), written).toEqual({ creatures: [creature], problems: [] });
    });
    fc.assert(property, { seed: 17, numRuns: 150, endOnFailure: true });
  });

  test("has a label for every stored field, but for those that the docs list", () => {
    const lacking = (blank, fields, ...others) =>
      leavesOf(blank)
        .map(([path]) => path)
        .filter((path) => !NOT_CARRIED.test(path) && !["parts", ...others].includes(path))
        .filter((path) => !fields.some((field) => `${path}.`.startsWith(`${field.path}.`)));
    expect(lacking(notation.blank(), notation.lines.flat())).toEqual([]);
    for (const { blank, fields, rank, keywordsPath } of notation.items)
      expect(lacking(blank("name", { keywords: "" }), fields, rank?.path, keywordsPath)).toEqual([]);
  });
});
