import fc from "fast-check";
import { HARM_MODES } from "../../src/engine/intents";
import { activeCreature, ENDINGS } from "../../src/engine/snapshot";
import { abilitiesOf, isSpentOnRolls, keywordsOf } from "../../src/games/dark-woods/rules/abilities/ability";
import { borrowable } from "../../src/games/dark-woods/rules/abilities/borrow";
import { isPassive } from "../../src/games/dark-woods/rules/keywords/read";
import { MANEUVERS } from "../../src/games/dark-woods/rules/maneuvers";
import { DAMAGE_TYPES, DEFENSES, ENVIRONMENTS, STATES, STATS } from "../../src/games/dark-woods/rules/terms";
import { armorItem, DarkWoodsTable, effectItem } from "./dark-woods";
import { BOOK_KEYWORDS } from "./dark-woods-keywords";
import { seededFaces } from "./dice";

const oneOf = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const oneIn = (count) => between(1, count).map((number) => number === count);
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const index = fc.nat(999);
const pick = (list, number) => list[number % list.length];

/** The lists that act on other actions' cards are few, so they are drawn more often than their share. */
const REACTIVE = BOOK_KEYWORDS.filter((list) =>
  /reaction|to your attack|or dying|grabbed or prone/.test(list),
);

/** These names give a line each category and quirk. */
const NAMES = ["claw", "bow", "sleep", "torch", "fly", "regeneration"];

const ability = fc
  .tuple(oneOf(NAMES), between(1, 3), fc.oneof(oneOf(BOOK_KEYWORDS), oneOf(REACTIVE)))
  .map(([name, rank, list]) => `${name} ${rank} (${list})`);

const fighter = record({
  side: oneOf(["PC", "NPC"]),
  seat: oneOf(["left", "right", "gm"]),
  Crd: between(-2, 8),
  Tgh: between(1, 40),
  Pwr: oneOf(["1", "1d6+2", "3d6"]),
  AP: between(0, 25),
  isDarkMagic: fc.boolean(),
  abilities: listOf(ability, 4, 7),
});

const effect = record({
  state: oneOf(["", ...STATES]),
  until: oneOf(ENDINGS),
  turns: between(1, 2),
  bonuses: listOf(record({ stat: oneOf(STATS), value: between(-5, 5) }), 0, 1),
});

/** A step names things by number, and `intentFor` looks them up in the fight as it then stands. */
const step = record({
  kind: oneOf([
    "use",
    "use",
    "use",
    "use",
    "use",
    "turn",
    "turn",
    "turn",
    "check",
    "maneuver",
    "harm",
    "state",
    "drop",
  ]),
  actor: index,
  isOutOfTurn: oneIn(5),
  isForced: oneIn(3),
  targets: fc.oneof(listOf(index, 1, 1), listOf(index, 1, 1), listOf(index, 0, 3)),
  number: index,
  toggle: fc.boolean(),
  effect,
  offers: listOf(index, 0, 3),
});

export const randomFight = record({
  seed: fc.integer(),
  fighters: listOf(fighter, 2, 3),
  setting: record({
    environment: fc.subarray([...ENVIRONMENTS]),
    noMap: fc.boolean(),
    d6Checks: oneIn(4),
    nonrandomDamage: oneIn(4),
    criticalDamage: fc.boolean(),
    skipFallen: fc.boolean(),
  }),
  steps: listOf(step, 20, 40),
});

export function tableFor({ seed, fighters, setting }) {
  const table = new DarkWoodsTable(
    fighters.map((given, number) => ({ name: `F${number}`, ...given })),
    setting,
  );
  table.dice = seededFaces(seed);
  table.answer = ({ options }) => options[table.dice.roll({ count: 1, faces: options.length })[0] - 1].id;
  return table;
}

function useIntent(user, targets, { number, toggle }) {
  const borrowed = targets[0] && pick(borrowable(user, targets[0]), number);
  const choices = {
    basicAttack: pick(["strike", "distract", "grab"], number),
    borrowed: borrowed?.uuid ?? "",
    damageType: pick(["", ...DAMAGE_TYPES], number),
    ambush: toggle,
    cover: !toggle,
  };
  const extraDamage = pick(["", "", "", "", "1d4-3", "", "", "", "", "", "oops"], number);
  // Most uses are of something that can be used, or refusals would crowd out the outcomes.
  const usable = abilitiesOf(user).filter(
    (item) => !isPassive(keywordsOf(item)) && !isSpentOnRolls(keywordsOf(item)),
  );
  const counters = usable.filter((item) => keywordsOf(item).trigger);
  const attacks = usable.filter((item) => keywordsOf(item).attack);
  const pool = [...user.items, ...usable, ...attacks, ...attacks, ...Array(6).fill(counters).flat()];
  return { item: pick(pool, number).uuid, choices, extraDamage };
}

/** The intent that a step stands for, legal or not, with the item that it drops. */
export function intentFor(snapshot, step) {
  const { kind, number, toggle } = step;
  const { creatures, encounter } = snapshot;
  const user = (!step.isOutOfTurn && activeCreature(snapshot)) || pick(creatures, step.actor);
  const others = creatures.filter((creature) => creature !== user);
  const aimedAt = step.targets.map((target) => pick([...others, ...others, user], target));
  const actor = user.uuid;
  const targets = aimedAt.map(({ uuid }) => uuid);
  const dropped = pick([effectItem(step.effect), armorItem(4), user.items.at(-1)], number);
  const usualStep = encounter.round === 0 ? "start" : "next";

  const fields = {
    use: () => ({ actor, targets, ...useIntent(user, aimedAt, step) }),
    check: () => ({
      actor,
      stat: pick([...DEFENSES, "coordination", "power", "restDice", "luck"], number),
      dc: toggle ? 12 : undefined,
    }),
    maneuver: () => ({ actor, id: pick(MANEUVERS, number) }),
    harm: () => ({
      targets,
      amount: number % 25,
      mode: pick(HARM_MODES, number),
      damageType: toggle ? "fire" : "",
    }),
    state: () => ({ actor, state: pick(STATES, number), active: toggle }),
    drop: () => ({ targets, item: dropped.uuid }),
    turn: () => ({
      encounter: encounter.uuid,
      turn: encounter.system.turn,
      step: ["pick", "pick", "end", "start"][number % 20] ?? usualStep,
      ...(step.isOutOfTurn && { actor }),
    }),
  };
  return { intent: { kind, ...fields[kind]() }, dropped: kind === "drop" ? structuredClone(dropped) : null };
}
