import { expect } from "vitest";
import { usesLeft } from "../../src/games/dark-woods/rules/abilities/ability";
import { documentsOf } from "../../tools/packs/build";
import { stateEffect, uuidOf } from "./dark-woods";
import { D6, FOE, FOES, stage, STARTING_AP } from "./dark-woods-packed";
import { attackOf, priceOf, sceneFor, statesGiven, usesOf } from "./dark-woods-printed";
import { rollsOf, saidIn } from "./outcomes";

const AGREED_PRICE = 4;
const DURATIONS = { turnEnd: "1 turn", encounterEnd: "permanently", removal: "untimed" };
const AT_SEVERAL = /area|all enemies|each enemy|each creature|2 targets|2 other targets|chosen targets/;

/** The clauses whose outcome `expectOutcome` checks, or one of the further trials. */
export const CHECKED_CLAUSES = [
  /^(free )?action$|^1 use(\/rank|\/turn)?$|^1 AP(\/use)?$|^AP varies$|^move slow$|^armed$/,
  /^environment(al|: \w+)$|^while (evading|grabbed|injured( or dying)?|you or target injured|target (distracted|not healed))$/,
  /^(reach, )?(melee|ranged|melee and ranged) vs \w+$|^strike, distract or grab attack$|^reach$|^2 (attacks|targets)$/,
  /^(near|far) area(, but only dark magic creatures)?$|^targets all enemies$|^target each enemy you can reach$/,
  /^([+-]\d Crd(, )?)?([+-]½ Pwr|double Pwr|no damage)?$|^no use or damage if damage < HP$/,
  /^(you|hit|automatic success|target( and 2 other targets( or near area)?)?):? (?!.*(pushed|moved|flammable|crawl))/,
  /^dead target: recover 1 HP$|^chosen targets who can hear you|^become two creatures with half HP/,
  /^reaction( to (melee|failed|attack).*)?$|^1 use\/rank: reaction$|^re-roll |^spell interrupted|^\+½ Pwr to your attack$/,
];

/** Stages an ability with everything that its line asks for, less the one thing that is `lacking`. */
export function legalStage(entry, lacking = "") {
  const { keywords } = entry;
  const scene = lacking === "scene" ? [] : [sceneFor(entry) ?? []].flat();
  const isDowntime = /while (resting|equipping)/.test(keywords);
  const staged = stage(entry, { scene, isFight: !isDowntime || lacking === "conditions" });
  const { table, attributes, power } = staged;
  const put = (name, state) => state && table.get(name).effects.push(stateEffect(uuidOf(name), state));
  const setHp = (name, value) => (table.get(name).system.hp.value = value);
  const targets = AT_SEVERAL.test(keywords) ? FOES.slice(0, /2 targets/.test(keywords) ? 2 : 3) : ["Foe"];

  if (lacking === "conditions") {
    if (/\barmed/.test(keywords)) put("User", "disarmed");
    if (/not healed/.test(keywords)) put("Foe", "healed");
  } else {
    put("User", /(?:while|you: not) (evading|grabbed|prone)/.exec(keywords)?.[1]);
    put("Foe", /(?:while target|target: not) (distracted|stunned)/.exec(keywords)?.[1]);
    if (/while injured/.test(keywords)) setHp("User", Math.floor(attributes.toughness / 2) - 1);
    if (/dead target/.test(keywords)) table.setState("Foe", "dead");
  }
  if (/you recover/.test(keywords)) setHp("User", Math.ceil(attributes.toughness / 2));
  if (/not healed|can hear you/.test(keywords) || (/target injured/.test(keywords) && !lacking))
    for (const name of targets) setHp(name, 400);
  if (/drops to 0 HP|damage < HP/.test(keywords)) setHp("Foe", power * 2);

  const form = entry.creature?.items.find(({ system }) => system.key)?.system.key ?? "beast";
  const choices = { basicAttack: "strike", actionPoints: AGREED_PRICE, form };
  return { ...staged, targets, form, use: () => staged.use(targets, choices) };
}

/** A fighter's states as a line would print them. A timed one must count the user's turns. */
export function statesOn(table, name) {
  return table
    .get(name)
    .effects.filter(({ system }) => system.state && !["injured", "dying"].includes(system.state))
    .map(({ system: { state, until, turns, anchor } }) => {
      if (until === "turnEnd") expect([turns, anchor], state).toEqual([1, uuidOf("User")]);
      return `${state} ${DURATIONS[until]}`;
    })
    .sort();
}

const figuresOf = (table) =>
  Object.fromEntries(
    ["User", ...FOES].map((name) => [name, { hp: table.hp(name), states: statesOn(table, name) }]),
  );

function foreseeAttack({ keywords }, { power, targets }, figures, face) {
  const { ranges, factor } = attackOf(keywords);
  const attacked = /other targets/.test(keywords) ? ["Foe"] : targets;
  if (face <= 3) return attacked;
  for (const target of attacked.map((name) => figures[name])) {
    // Telekinesis stops at twice the best roll, and the best roll of a d6 is twice D6.
    const damage = /½ HP damage/.test(keywords) ? power * 4 : Math.floor(power * factor);
    target.hp -= damage * ranges.length;
    target.states.push(
      ...statesGiven(keywords, "hit"),
      ...(face >= 18 ? statesGiven(keywords, "automatic") : []),
    );
    if (/you recover 1d6/.test(keywords)) figures.User.hp += D6;
  }
  return attacked;
}

function foreseeHealing({ name, keywords, rank }, { attributes, power, targets }, figures) {
  const dice = name === "regeneration" ? Math.min(rank, Math.floor(attributes.toughness / 6)) : rank;
  if (/recover 1d6 HP\/rank/.test(keywords)) figures.User.hp += dice * D6;
  if (/target's Rest Dice/.test(keywords)) figures.Foe.hp += Math.floor(FOE.Tgh / 6) * D6;
  if (/dead target/.test(keywords)) figures.Foe = { hp: 1, states: [] };
  if (/can hear you/.test(keywords))
    for (const one of targets) figures[one].hp += Math.ceil((power * 2) / targets.length);
  if (/two creatures with half HP/.test(keywords)) figures.User.hp = Math.floor(figures.User.hp / 2);
  figures.User.hp = Math.min(figures.User.hp, attributes.toughness);
}

function foreseeStates({ keywords }, { targets }, figures, face) {
  const isHeld = face > 3 || !/if target grabbed/.test(keywords);
  if (isHeld) figures.User.states.push(...statesGiven(keywords, "you"));
  for (const name of targets) figures[name].states.push(...statesGiven(keywords, "target"));
  const [, who, lifted] = /(you|target): not (\w+)/.exec(keywords) ?? [];
  const freed = figures[who === "you" ? "User" : "Foe"];
  freed.states = freed.states.filter((state) => state !== `${lifted} untimed`);
  for (const { states } of Object.values(figures)) states.sort();
}

function expectAttackRolls({ keywords }, { attributes }, outcome, attacked, face) {
  const { ranges, defense, coordination } = attackOf(keywords);
  const rolls = rollsOf(outcome).filter(({ against }) => against);
  const seen = rolls.map(({ label, total, against }) => [label.key.split(".").at(-1), total, against.total]);
  const total = face + attributes.coordination + coordination;
  expect(seen).toEqual(attacked.flatMap(() => ranges.map((range) => [range, total, FOE[defense]])));
}

export function expectPaid(entry, { table, ability }, price = priceOf(entry.keywords)) {
  const uses = usesOf(entry);
  expect({ uses: usesLeft(ability), AP: table.actionPoints("User") }).toEqual({
    uses: uses === null ? null : uses - 1,
    AP: STARTING_AP - price,
  });
}

function priceWhenAgreed({ keywords, creature }) {
  // The stage's beast is worth 80 and its user 71, which as a companion would cost 34.
  if (/change form/.test(keywords)) return creature ? 0 : 17;
  return /AP varies|AP\/Pts|summon|animate/.test(keywords) ? AGREED_PRICE : priceOf(keywords);
}

function expectActionTaken({ keywords }, { table }) {
  if (/while (resting|equipping)/.test(keywords)) return;
  const isAny = (pattern) => pattern.test(keywords);
  const [isFree, isReaction] = [isAny(/free action/), isAny(/reaction to creature/)];
  expect(table.get("User").combatant.system.darkWoods).toMatchObject({
    hasFreeAction: !isFree,
    hasReaction: !isReaction,
    hasStandardAction: isFree || isReaction || isAny(/1 use\/turn/),
    pace: isAny(/move slow/) ? "slow" : "normal",
  });
}

const CREATURE_NAMES = documentsOf("dark-woods-creatures").map(({ name }) => name);

function expectOffers({ name, keywords }, outcome, isHit) {
  const { offers, arrivals } = outcome.report;
  const bringsSomeone = /summon (?!an animal)|animate|two creatures/.test(keywords);
  expect(arrivals.length > 0).toBe(bringsSomeone);
  for (const arrival of arrivals.filter(({ twin }) => !twin)) expect(CREATURE_NAMES).toContain(arrival.name);

  const buttons = offers.flatMap(({ intent }) => (intent ? [intent.stat ?? intent.id] : []));
  const called = {
    focus: /DC 15 event check/.test(keywords),
    casualty: /casualty/.test(keywords),
    printed: /oil|greek/.test(name),
    power: name === "thorns",
  };
  expect(buttons).toEqual(Object.keys(called).filter((kind) => called[kind]));
  expect(saidIn(outcome, "note").includes("Pushed")).toBe(isHit && /pushed/.test(keywords));
  expect(saidIn(outcome, "note").includes("Flung")).toBe(isHit && /moved Per/.test(keywords));
}

/** Uses an ability with this face on the d20, and checks all that its line calls for. */
export function expectOutcome(entry, face) {
  const staged = legalStage(entry);
  const { table, form } = staged;
  const figures = figuresOf(table);
  const attacked = attackOf(entry.keywords) && foreseeAttack(entry, staged, figures, face);
  foreseeHealing(entry, staged, figures);
  foreseeStates(entry, staged, figures, face);
  const shape =
    /change form/.test(entry.keywords) && table.get("User").items.find(({ system }) => system.key === form);
  if (shape) figures.User.hp = shape.system.attributes.toughness;

  table.d20 = face;
  const outcome = staged.use();
  expect(figuresOf(table)).toEqual(figures);
  if (attacked) expectAttackRolls(entry, staged, outcome, attacked, face);
  if (shape) expect(table.get("User").system.form).toBe(form);
  expectPaid(entry, staged, priceWhenAgreed(entry));
  expectActionTaken(entry, staged);
  expectOffers(entry, outcome, face > 3);
}
