// The keywords that a user is shown and offered. Each has its meaning in the language file.
import { spelled } from "../../../../engine/rules/parts/clauses";
import { ELEMENTS } from "../../../../engine/rules/parts/part";
import { WORDS } from "../../rules/parts/words";
import { isHealth } from "../../rules/states";
import { STATES, TERRAINS } from "../../rules/terms";

export interface Keyword {
  clause: string;
  /** Names its meaning. */
  id: string;
  isUnpriced: boolean;
}

const FAMILIES = {
  kind: {
    action: "action",
    freeAction: "free action",
    reaction: "reaction",
    effect: "effect",
    expertise: "expertise",
    persona: "persona",
    specialty: "specialty: all melee attacks vs Agi",
  },
  price: {
    oneUse: "1 use",
    usesPerRank: "1 use/rank",
    usesPerTurn: "1 use/turn",
    actionPoints: "1 AP",
    priceVaries: "AP varies",
  },
  attack: {
    meleeAgility: "melee vs Agi",
    meleePerception: "melee vs Per",
    meleeStrength: "melee vs Str",
    rangedAgility: "ranged vs Agi",
    rangedPerception: "ranged vs Per",
    rangedStrength: "ranged vs Str",
    thrown: "melee and ranged vs Agi",
    basic: "strike, distract or grab attack",
    check: "Crd vs DC 10",
  },
  targets: {
    twoTargets: "2 targets",
    twoAttacks: "2 attacks",
    nearArea: "near area",
    farArea: "far area",
    allEnemies: "targets all enemies",
    withinReach: "target each enemy you can reach",
    reach: "reach",
    shortRange: "range = Crd",
  },
  power: {
    bonus: "+2 Crd",
    penalty: "-2 Crd",
    perRank: "+1 Crd/rank",
    noDamage: "no damage",
    halfPower: "-½ Pwr",
    extraPower: "+½ Pwr",
    doublePower: "double Pwr",
    triplePower: "triple Pwr",
  },
  conditions: {
    whileState: "while evading",
    whileTarget: "while target not healed",
    whileEither: "while you or target injured",
    whileDying: "while injured or dying",
    whileResting: "while resting",
    armed: "armed",
    environment: "environment: climbing",
    slow: "move slow",
  },
  results: {
    onHit: "hit: stunned 1 turn",
    permanent: "hit: grabbed permanently",
    onTarget: "target: distracted 1 turn",
    onUser: "you: defending 1 turn",
    ending: "target: not stunned",
    onSuccess: "success: not grabbed",
    automatic: "automatic success: stunned permanently",
    recover: "you: recover 1d6 HP/rank",
    drain: "hit: you recover 1d6 HP",
    soothe: "chosen targets share double Pwr HP",
    fling: "hit: ½ HP damage, moved Per",
    ground: "area becomes difficult terrain",
  },
  triggers: {
    counter: "reaction to melee attack against you: second attack",
    rerollCheck: "re-roll a d20",
    rerollDamage: "re-roll damage",
  },
  passives: {
    initiative: "+5 to initiative",
    defense: "+1 defense vs melee attacks",
    focus: "+1 Focus",
    anyAttack: "any attack",
    noDisarming: "cannot be disarmed",
    darkSight: "no Crd penalty in darkness",
    light: "no darkness within 10 meters",
    riders: "1 rider/rank",
    ridersCover: "riders have cover if you are healthy",
    speed: "move: double speed",
    leap: "move: jump 20 meters",
  },
  shared: {
    recharge: "recharge 5+",
    perFight: "1 use/fight",
    bane: "hit: poisoned 2 turns",
    eachTurn: "hit: 1d6 fire each turn for 3 turns",
    halfOnMiss: "half on a miss",
    extraDamage: "+1d6 fire",
    push: "hit: push 2 m",
    pull: "hit: pull 2 m",
    critical: "critical: stunned 1 turn",
    summons: "you: summons Wolf",
    onlyAgainst: "only against undead",
    resists: "resists fire",
    immune: "immune to stunned",
    weak: "weak to cold",
    whenHit: "when hit in melee: 1d6 fire",
    turnStart: "start of turn: heal 1d6",
  },
};

/** One example of each keyword, by family. */
export const GLOSSARY = Object.entries(FAMILIES).map(([family, clauses]) => ({
  family,
  keywords: Object.entries(clauses).map(([id, clause]): Keyword => ({
    id,
    clause,
    isUnpriced: family === "shared",
  })),
}));

const EXAMPLES = GLOSSARY.flatMap(({ keywords }) => keywords);

function variants(id: string, words: readonly string[], write: (word: string) => string): Keyword[] {
  const isUnpriced = id in FAMILIES.shared;
  return words.map((word) => ({ id, clause: write(word), isUnpriced }));
}

const GIVEN_STATES = STATES.filter((state) => !isHealth(state));
const BANES = WORDS.states.filter(({ isBane }) => isBane).map(({ id }) => spelled(id));

const VARIANTS = [
  ...variants("onHit", GIVEN_STATES, (state) => `hit: ${state} 1 turn`),
  ...variants("permanent", GIVEN_STATES, (state) => `hit: ${state} permanently`),
  ...variants("onTarget", GIVEN_STATES, (state) => `target: ${state} 1 turn`),
  ...variants("onUser", GIVEN_STATES, (state) => `you: ${state} 1 turn`),
  ...variants("ending", GIVEN_STATES, (state) => `target: not ${state}`),
  ...variants("whileState", STATES, (state) => `while ${state}`),
  ...variants("whileTarget", STATES, (state) => `while target ${state}`),
  ...variants("environment", TERRAINS, (terrain) => `environment: ${terrain}`),
  ...variants("bane", BANES, (bane) => `hit: ${bane} 2 turns`),
  ...variants("extraDamage", ELEMENTS, (type) => `+1d6 ${type}`),
  ...variants("resists", ELEMENTS, (type) => `resists ${type}`),
  ...variants("weak", ELEMENTS, (type) => `weak to ${type}`),
  ...variants("immune", [...ELEMENTS, ...GIVEN_STATES, ...BANES], (word) => `immune to ${word}`),
];

/** The examples, and then the same with each other state, terrain or type of damage. */
export const KEYWORDS: Keyword[] = [
  ...EXAMPLES,
  ...VARIANTS.filter(({ clause }) => !EXAMPLES.some((example) => example.clause === clause)),
];
