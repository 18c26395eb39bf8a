import { expect } from "vitest";
import { rollInitiative } from "../../src/games/dark-woods/rules/turns/initiative";
import { abilityFrom, stateEffect, uuidOf } from "./dark-woods";
import { stage } from "./dark-woods-packed";
import { sceneFor } from "./dark-woods-printed";
import { rollsOf, whyRefused } from "./outcomes";

const JAB = "melee vs Agi";

/** What one measurement gives with the ability, and without it. */
function withAndWithout(entry, measure, { states = [], scene = [] } = {}) {
  return [true, false].map((equipped) => {
    const staged = stage(entry, { scene, isFight: false });
    staged.ability.system.equipped = equipped;
    staged.table.get("User").effects.push(...states.map((state) => stateEffect(uuidOf("User"), state)));
    return measure(staged);
  });
}

function gain(entry, measure, situation = {}) {
  const [having, lacking] = withAndWithout(entry, measure, situation);
  return having - lacking;
}

function attack({ table, ability }, by, keywords, details = {}) {
  const form = by === "User" ? ability.system.form : "";
  table
    .get(by)
    .items.push(abilityFrom(`probe (${keywords})`, `${uuidOf(by)}.Item.probe`, { form, ...details }));
  return rollsOf(table.use(by, "probe", [by === "User" ? "Foe" : "User"]));
}

const toHit = (keywords) => (staged) => attack(staged, "User", keywords)[0].total;
const defense = (keywords) => (staged) => attack(staged, "Foe", keywords)[0].against.total;
const initiative = ({ table }) => table.willRoll(20, 1).run(rollInitiative).result.scores[0].total;

const eventCheck =
  (choice = undefined) =>
  ({ table, ability }) => {
    const choices = choice && ability.system.equipped ? { [choice]: ability.uuid } : {};
    return rollsOf(table.check("User", "focus", 15, { choices }))[0].total;
  };

function expectDamage(entry, factors, situation) {
  const { power } = stage(entry, { isFight: false });
  const dealt = withAndWithout(entry, (staged) => attack(staged, "User", JAB)[1].total, situation);
  expect(dealt).toEqual(factors.map((factor) => Math.floor(power * factor)));
}

function expectImmunity(entry, state) {
  const suffers = (staged) => {
    staged.table.d20 = 20;
    attack(staged, "Foe", `${JAB}; no damage; hit: ${state} 1 turn`);
    return staged.table.states("User").includes(state);
  };
  expect(withAndWithout(entry, suffers)).toEqual([false, true]);
}

/** Each pattern of a passive clause, with a trial that shows it at work. */
export const PASSIVE_TRIALS = [
  [
    /^expertise/,
    (entry) => expect([gain(entry, eventCheck()), gain(entry, eventCheck("expertise"))]).toEqual([1, 6]),
  ],
  [
    /^persona$/,
    (entry) => expect([gain(entry, eventCheck()), gain(entry, eventCheck("persona"))]).toEqual([1, 3]),
  ],
  [
    /^not (\w+)$/,
    (entry, opposite) => {
      const persona = abilityFrom(`${opposite} (persona)`, "Item.given");
      expect(whyRefused(() => stage(entry).table.drop(persona, "User"))).toBe("OppositePersona");
    },
  ],
  [
    /^specialty: all (\w+) attacks vs (\w+); \+1 Crd\/rank$/,
    (entry, range, against) => {
      for (const kind of ["melee", "ranged"].flatMap((one) =>
        ["Agi", "Per", "Str"].map((other) => `${one} vs ${other}`),
      ))
        expect(gain(entry, toHit(kind)), kind).toBe(
          kind === `${range} vs ${against}` ? Math.min(entry.rank, 2) : 0,
        );
    },
  ],
  [/^(?:cannot be disarmed|use (?:gigantic|tiny) equipment)$/, (entry) => expectImmunity(entry, "disarmed")],
  [/^you: not (\w+)(?: unless injured)?$/, expectImmunity],
  [/^keep Pwr while disarmed$/, (entry) => expectDamage(entry, [1, 0.5], { states: ["disarmed"] })],
  [
    /^use spells at full Pwr while disarmed$/,
    (entry) => {
      const cast = (staged) => () =>
        attack(staged, "User", JAB, { category: "spell" })[1].total / staged.power;
      const [having, lacking] = withAndWithout(entry, cast, { states: ["disarmed"] });
      expect([having(), whyRefused(lacking)]).toEqual([1, "Disarmed"]);
    },
  ],
  [
    /^no Crd penalty in darkness$/,
    (entry) => expect(gain(entry, toHit(JAB), { scene: ["darkness"] })).toBe(2),
  ],
  [/^(?:\+5 (?:bonus )?to initiative checks|effect)$/, (entry) => expect(gain(entry, initiative)).toBe(5)],
  [
    /^\+1 Focus, \+2 initiative checks$/,
    (entry) => expect([gain(entry, eventCheck()), gain(entry, initiative)]).toEqual([1, 2]),
  ],
  [
    /^([+-]2) defense bonus in (darkness|bright light)$/,
    (entry, bonus, light) => {
      const scene = [light.replace(" l", "L")];
      expect([gain(entry, defense(JAB), { scene }), gain(entry, defense(JAB))]).toEqual([Number(bonus), 0]);
    },
  ],
  [
    /^cover vs enchantment, distracted, intimidated or stunned$/,
    (entry) =>
      expect([`${JAB}; hit: stunned 1 turn`, JAB].map((line) => gain(entry, defense(line)))).toEqual([2, 0]),
  ],
  [
    /^while prone[;:] (?:not slow, )?\+1 defense vs melee attacks$/,
    (entry) => {
      const gains = [JAB, "ranged vs Agi"].map((line) => gain(entry, defense(line), { states: ["prone"] }));
      expect(gains).toEqual([1, 0]);
    },
  ],
  [
    /^environment(?:al|: climbing); while defending; any attack; \+5 Crd$/,
    (entry) => {
      const [states, scene] = [["defending"], [sceneFor(entry)]];
      const gains = [{ states, scene }, { states }, { scene }].map((situation) =>
        gain(entry, toHit(JAB), situation),
      );
      expect(gains).toEqual([5, 0, 0]);
    },
  ],
  [
    /^while evading; any damaging attack; \+½ Pwr$/,
    (entry) => {
      expectDamage(entry, [1.5, 1], { states: ["evading"] });
      expectDamage(entry, [1, 1], {});
    },
  ],
];

/** A passive line's rules, one to a string. A rule with conditions runs over several clauses. */
export function passiveRulesOf(keywords) {
  const rules = keywords.replace(/^effect; /, "");
  return /^(specialty|while|environment)/.test(rules) ? [rules] : rules.split("; ");
}
