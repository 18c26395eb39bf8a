import { ELEMENTS } from "../../src/engine/rules/parts/part";
import fc from "fast-check";
import { HARM_MODES } from "../../src/engine/core/intents";
import { activeCreature, ENDINGS } from "../../src/engine/core/snapshot";
import { abilitiesOf, isSpentOnRolls, keywordsOf } from "../../src/games/dark-woods/rules/abilities/ability";
import { borrowable } from "../../src/games/dark-woods/rules/abilities/borrow";
import { isPassive } from "../../src/games/dark-woods/rules/keywords/read";
import { MANEUVERS } from "../../src/games/dark-woods/rules/maneuvers";
import { GM_PROCEDURES, OWN_PROCEDURES } from "../../src/games/dark-woods/rules/party/procedures";
import { DEFENSES, ENVIRONMENTS, STATES, STATS } from "../../src/games/dark-woods/rules/terms";
import { armorItem, camp, DarkWoodsTable, effectItem } from "./dark-woods";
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

/** Lines that the draw above never gives, or too seldom. */
const RARE_LINES = [
  "wild transformation (action; AP varies; you: change form)",
  "wolf form 2 (action; you: change form)",
  "don (action: merge with an unarmored humanoid you can reach, then split damage equally)",
  "split (1 use; action; while injured; become two creatures with half HP, rounded down)",
  "pan flute (1 use; action; summon a random fey)",
  "divining rod 2 (1 use/rank; action; DC 15 event check; success: sense the direction of something)",
  "poisoner's kit (1 use/rank; action; food or drink causes a +2 vs Str casualty check)",
  "healer's kit (expertise)",
  "bucking (melee vs Per; reaction to melee attack against you: second attack)",
  "kind (persona; not envious)",
];

const form = (name) =>
  record({ name: fc.constant(name), Tgh: between(1, 12), abilities: listOf(ability, 1, 2) });

const fighter = record({
  side: oneOf(["PC", "PC", "NPC", "NPC", "ally"]),
  away: oneIn(8),
  seat: oneOf(["left", "right", "gm"]),
  Crd: between(-2, 8),
  Tgh: between(1, 40),
  Pwr: oneOf(["1", "1d6+2", "3d6"]),
  AP: between(0, 45),
  isDarkMagic: fc.boolean(),
  abilities: fc
    .tuple(listOf(ability, 4, 7), fc.subarray(RARE_LINES, { maxLength: 4 }))
    .map((lists) => lists.flat()),
  forms: fc.tuple(form("wolf"), form("bear")),
  companions: fc.subarray(["F0", "F1", "F2", "F3"], { minLength: 2 }),
});

const effect = record({
  state: oneOf(["", ...STATES]),
  until: oneOf(ENDINGS),
  turns: between(1, 2),
  bonuses: listOf(record({ stat: oneOf(STATS), value: between(-5, 5) }), 0, 1),
});

/** A step names things by number, and `intentFor` looks them up in the fight as it then stands. */
function stepOf(weights) {
  return record({
    kind: oneOf(Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    actor: index,
    isOutOfTurn: oneIn(5),
    isForced: oneIn(3),
    targets: fc.oneof(listOf(index, 1, 1), listOf(index, 1, 1), listOf(index, 0, 3)),
    number: index,
    toggle: fc.boolean(),
    effect,
    offers: listOf(index, 0, 3),
  });
}

const setting = record({
  environment: fc.subarray([...ENVIRONMENTS]),
  scene: fc.subarray([...ENVIRONMENTS], { maxLength: 2 }),
  event: record({ important: fc.subarray(["healer's kit"]), rivals: fc.subarray(["Actor.F0"]) }),
  noMap: fc.boolean(),
  d6Checks: oneIn(4),
  nonrandomDamage: oneIn(4),
  criticalDamage: fc.boolean(),
  skipFallen: fc.boolean(),
});

export const randomFight = record({
  seed: fc.integer(),
  fighters: listOf(fighter, 2, 3),
  setting,
  steps: listOf(
    stepOf({ use: 8, turn: 4, check: 1, maneuver: 2, harm: 1, state: 1, drop: 1, procedure: 2 }),
    20,
    40,
  ),
});

/** The time between fights, which has no encounter. */
export const randomCamp = record({
  isCamp: fc.constant(true),
  seed: fc.integer(),
  fighters: listOf(fighter, 3, 4),
  setting,
  steps: listOf(stepOf({ procedure: 8, use: 4, harm: 2, check: 1, state: 1 }), 30, 40),
});

export function tableFor({ seed, fighters, setting, isCamp = false }) {
  const named = fighters.map((given, number) => ({ name: `F${number}`, ...given }));
  const table = isCamp ? camp(named, setting) : new DarkWoodsTable(named, setting);
  table.dice = seededFaces(seed);
  table.answer = ({ options }) => options[table.dice.roll({ count: 1, faces: options.length })[0] - 1].id;
  return table;
}

export const PROCEDURES = [...Object.keys(GM_PROCEDURES), ...Object.keys(OWN_PROCEDURES)];

const NEXT_IN_AFTERMATH = {
  abilities: ["openHealChecks"],
  checks: ["healCheck", "healCheck", "pullThrough"],
};

function eventChoices(roller, { number, toggle }) {
  const ofKind = (kind) => abilitiesOf(roller).find((item) => keywordsOf(item).kind === kind)?.uuid ?? "";
  const help = toggle ? { improvised: pick(roller.items, number).uuid } : { expertise: ofKind("expertise") };
  return {
    persona: ofKind("persona"),
    stat: pick(["", "", ...DEFENSES], number),
    ...(number % 3 === 0 && help),
  };
}

function procedureIntent({ party }, user, targets, step) {
  const { number, toggle } = step;
  const { event, aftermath } = party.system;
  // What is under way is carried on more often than its share, or little would get past its first step.
  const due = [
    ...(event.stage === "running" ? ["eventCheck"] : []),
    ...(NEXT_IN_AFTERMATH[aftermath.step] ?? []),
  ];
  const id = pick([...PROCEDURES, ...Array(5).fill(due).flat()], number);
  const named = {
    id,
    party: party.uuid,
    targets: toggle || ["healCheck", "recruit"].includes(id) ? targets : [],
  };
  if (id in GM_PROCEDURES) {
    const defense = pick(DEFENSES, number);
    return {
      ...named,
      choices: { amount: number % 9, modifier: number % 4, defense, stat: defense, dc: 12 },
    };
  }
  const actor = (id === "eventCheck" && !step.isOutOfTurn && event.order[0]) || user.uuid;
  return { ...named, actor, choices: actor === user.uuid ? eventChoices(user, step) : {} };
}

function useIntent(user, targets, { number, toggle }) {
  const borrowed = targets[0] && pick(borrowable(user, targets[0]), number);
  const choices = {
    basicAttack: pick(["strike", "distract", "grab"], number),
    borrowed: borrowed?.uuid ?? "",
    damageType: pick(["", ...ELEMENTS], number),
    ambush: toggle,
    cover: !toggle,
    form: user.system.form && toggle ? "natural" : pick(["wolf", "bear"], number),
    actionPoints: number % 4,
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
  const usualStep = encounter?.round === 0 ? "start" : "next";

  const fields = {
    use: () => ({ actor, targets, ...useIntent(user, aimedAt, step) }),
    check: () => ({
      actor,
      stat: pick([...DEFENSES, "coordination", "power", "restDice", "luck"], number),
      dc: toggle ? 12 : undefined,
      choices: eventChoices(user, step),
    }),
    procedure: () => procedureIntent(snapshot, user, targets, step),
    maneuver: () => ({ actor, id: pick(MANEUVERS, number), choices: { gap: number % 8, standing: toggle } }),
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
