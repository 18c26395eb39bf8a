// Trivium's own magic items, spells and Powers, each played through the rules. Every card is worded on the way.
import { describe, expect, test } from "vitest";
import { ActionContext } from "../../src/engine/rules/action-context";
import { defenceAgainst } from "../../src/engine/rules/parts/defences";
import { lightOf } from "../../src/engine/rules/parts/holders";
import { isOnUse, isResult, PART_FAMILIES } from "../../src/engine/rules/parts/part";
import { describePart } from "../../src/engine/rules/parts/wording";
import { modifiersOf } from "../../src/games/adventura/rules/figures";
import { HERO, POWER } from "../../src/games/adventura/rules/shapes";
import { bonusTo } from "../../src/games/dark-fantasy/rules/bonuses";
import { Catalog } from "../../src/games/dark-fantasy/rules/building/catalog";
import { waresOf } from "../../src/games/dark-fantasy/rules/building/equipment";
import { skillsForSale } from "../../src/games/dark-fantasy/rules/building/training";
import { SKILL } from "../../src/games/dark-fantasy/rules/shapes";
import { documentsOf } from "../../tools/packs/build";
import { weapon } from "../support/dark-fantasy-packed";
import { wordingFaultsIn } from "../support/language";
import { aimAt, onMap, squareOf } from "../support/map";
import { PartsDuel } from "../support/parts";

const PACKED = {
  adventura: documentsOf("adventura-sample-items"),
  "dark-fantasy": documentsOf("dark-fantasy-sample-items"),
};

const BONUS_TO = {
  adventura: (fighter, stat) => modifiersOf(fighter, [stat]).reduce((total, { value }) => total + value, 0),
  "dark-fantasy": bonusTo,
};

const FACES = { hit: 17, critical: 20, miss: 1 };
const named = (game, name) => PACKED[game].find((item) => item.name === name);
const isUsable = ({ system }) => ("damage" in system && !system.isReaction) || system.parts.some(isOnUse);

/** Ann has only this item, with whatever shoots it or it shoots. Bo is undead, and both are hurt. */
function duelWith(game, item) {
  const duel = new PartsDuel(game);
  const [ann, bo] = [duel.table.get("Ann"), duel.table.get("Bo")];
  const partner = { ammunition: "Shortbow", launcher: "Hunting Arrow" }[item.system.kind];
  ann.items = [item, ...(partner ? [weapon(partner)] : [])].map((held, index) => ({
    ...structuredClone(held),
    uuid: `Actor.Ann.Item.${index}`,
  }));
  duel.weapon = ann.items[item.system.kind === "ammunition" ? 1 : 0];
  if (item.system.parts.some(({ kind }) => kind === "range"))
    onMap(duel.table, { Ann: [0, 0], Bo: [3, 0] }, { scale: duel.vocabulary.square });
  bo.system.profile.kind = "undead";
  for (const { system } of [ann, bo]) system.hp = { value: 500, max: 1000 };
  // An area that only helps falls on allies alone.
  if (game === "adventura") Object.assign(bo, { type: HERO, side: "party" });
  return duel;
}

function use(duel, face) {
  const { area, range, parts } = duel.weapon.system;
  const isArea = area?.shape ?? (area && area !== "trap");
  const isOnMap = isArea || parts.some(({ kind }) => kind === "area");
  // The first d20 of anything but an attack is its target's save.
  const isAttack = duel.vocabulary.usageOf(duel.weapon) === "attack" && !area?.shape;
  duel.rolling({ face: isAttack ? face : 2 });
  if (range === "personal") return duel.use(duel.weapon, []);
  return isOnMap
    ? duel.use(duel.weapon, [], { aim: aimAt(squareOf(duel.table, "Bo")) })
    : duel.use(duel.weapon, ["Bo"]);
}

function strikeAnn(duel) {
  const [{ uuid: item }] = duel.passTo("Bo").table.get("Bo").items;
  duel
    .rolling({ face: FACES.hit })
    .table.act({ kind: "use", actor: "Actor.Bo", item, targets: ["Actor.Ann"] });
}

function stateOf({ table }) {
  return ["Ann", "Bo"].map((name) => ({
    hp: table.hp(name),
    square: squareOf(table, name),
    effects: table
      .get(name)
      .effects.map(({ name: called, system }) => [called, system.state, system.definition?.key]),
  }));
}

/** How the two are left by whatever sets this part off. */
function outcomeOf(game, item, { when, onlyIf }) {
  const duel = duelWith(game, item);
  if (onlyIf && onlyIf !== "undead") duel.table.give("Bo", onlyIf, { from: "Ann" });
  if (when.startsWith("struck")) strikeAnn(duel);
  else if (when === "turnStart") duel.passTo("Bo").passTo("Ann");
  else use(duel, FACES[when] ?? FACES.hit);
  return stateOf(duel);
}

describe.each(Object.keys(PACKED))("in %s", (game) => {
  const items = PACKED[game];

  test("each says that it is a model-written example, and its parts can be worded", () => {
    const { vocabulary } = new PartsDuel(game);
    for (const { system } of items) {
      expect(system.description).toMatch(/own example\. It is model-written/);
      expect(
        wordingFaultsIn(system.parts.map((part) => describePart(part, vocabulary, system.parts))),
      ).toEqual([]);
    }
  });

  test("none is text alone", () => {
    const isAutomated = (item) =>
      isUsable(item) || item.system.isReaction || item.system.parts.length + item.system.bonuses.length > 0;
    expect(items.filter((item) => !isAutomated(item))).toEqual([]);
  });

  test.each(items.filter(isUsable))("$name is on the action bar, and its use changes someone", (item) => {
    const duel = duelWith(game, item);
    const { ruleset, snapshot } = duel.table;
    const context = new ActionContext(structuredClone({ ...snapshot, idSeed: "" }));
    const listed = ruleset.actions(context, context.creature("Actor.Ann"));
    expect(listed.find(({ id }) => id === duel.weapon.uuid)).toMatchObject({ whyNot: null });

    const before = stateOf(duel);
    use(duel, FACES.hit);
    expect(stateOf(duel)).not.toEqual(before);
  });

  const results = items.flatMap((item) =>
    item.system.parts
      .filter((part) => isResult(part) && part.when !== "worn")
      .map((part) => [item.name, part.kind, part.when, item, part]),
  );

  test.each(results)("%s: its %s on %s makes a difference", (_name, _kind, _when, item, part) => {
    const others = item.system.parts.filter((other) => other !== part);
    const without = { ...item, system: { ...item.system, parts: others } };
    const isItsOnlyUse = part.when === "use" && !isUsable(without);
    const otherwise = isItsOnlyUse ? stateOf(duelWith(game, item)) : outcomeOf(game, without, part);
    expect(outcomeOf(game, item, part)).not.toEqual(otherwise);
  });

  test("whoever wears one has its modifiers, its defences and its light", () => {
    for (const item of items) {
      const { table } = duelWith(game, item);
      const ann = table.get("Ann");
      const holders = table.ruleset.parts.holdersOf(ann);
      for (const { stat, value } of item.system.bonuses)
        expect(BONUS_TO[game](ann, stat), item.name).toBe(value);
      for (const { kind, against, value } of item.system.parts) {
        if (PART_FAMILIES.defences.includes(kind))
          expect(defenceAgainst(holders, against), item.name).toBe(kind);
        if (kind === "light") expect(lightOf(holders), item.name).toBe(value);
      }
    }
  });

  test("a healing potion heals whoever drinks it, and is gone", () => {
    const duel = duelWith(game, named(game, game === "adventura" ? "Healing Potion" : "Healing Draught"));
    duel.rolling().use(duel.weapon, []);
    expect(duel.table.hp("Ann")).toBe(game === "adventura" ? 508 : 506);
    expect(duel.table.get("Ann").items).toEqual([]);
  });
});

describe("Adventura", () => {
  const powers = PACKED.adventura.filter(({ type }) => type === POWER);

  test("has 25 magic items, and 40 Powers with 10 or more at each level that has a Base Power Rating", () => {
    const magic = PACKED.adventura.filter(({ folder }) => /^(Magic|Potions)/.test(folder));
    const counts = [1, 7, 15, 21].map(
      (level) => powers.filter(({ system }) => system.level === level).length,
    );
    expect(magic.length).toBeGreaterThanOrEqual(25);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(10);
  });

  test("an Ember Burst is fire, which a Drakescale Coat halves", () => {
    const lostBy = (...worn) => {
      const duel = duelWith("adventura", named("adventura", "Ember Burst"));
      duel.table.get("Bo").items.push(...worn.map((item) => ({ ...item, uuid: "Actor.Bo.Item.worn" })));
      duel.rolling({ face: FACES.hit }).use(duel.weapon, ["Bo"]);
      return 500 - duel.table.hp("Bo");
    };
    expect([lostBy(), lostBy(named("adventura", "Drakescale Coat"))]).toEqual([6, 3]);
  });
});

describe("Dark Fantasy", () => {
  const items = PACKED["dark-fantasy"];

  test("has 25 items with a price, which no new character can buy", () => {
    const catalog = new Catalog(items, []);
    expect(items.filter(({ system }) => system.price > 0).length).toBeGreaterThanOrEqual(25);
    expect([...waresOf(catalog), ...skillsForSale(catalog)]).toEqual([]);
  });

  test.each([
    ["fails", 2, 12],
    ["passes", 19, 6],
  ])("whoever %s a save against a Fireball", (_verdict, face, lost) => {
    const duel = duelWith("dark-fantasy", named("dark-fantasy", "Fireball"));
    duel.rolling({ face }).use(duel.weapon, [], { aim: aimAt([5, 0]) });
    expect([duel.table.hp("Ann"), duel.table.hp("Bo")]).toEqual([500, 500 - lost]);
  });

  test("a spell that is still being studied cannot be cast", () => {
    const spell = items.find(({ type }) => type === SKILL);
    const duel = duelWith("dark-fantasy", { ...spell, system: { ...spell.system, level: 0 } });
    expect(() => use(duel)).toThrow(/NotLearned/);
  });
});
