import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { ActionContext } from "../../src/engine/rules/action-context";
import { effectData } from "../../src/engine/rules/effects";
import { usesLeft } from "../../src/games/dark-woods/rules/abilities/ability";
import { hitPointsOf } from "../../src/games/dark-woods/rules/attributes";
import { readAbilityLine } from "../../src/games/dark-woods/rules/keywords/line";
import { darkWoodsRules } from "../../src/games/dark-woods/rules/ruleset";
import {
  ABILITY,
  ARMOR,
  CHARACTER,
  CREATURE,
  EFFECT,
  FORM,
  PARTY,
} from "../../src/games/dark-woods/rules/shapes";
import { isHealth, isIn } from "../../src/games/dark-woods/rules/states";
import { STATES } from "../../src/games/dark-woods/rules/terms";
import { scriptedFaces } from "./dice";
import { TestTable } from "./table";

const BASIC_ACTIONS = parse(
  readFileSync(new URL("../../packs/dark-woods/basic-actions.yaml", import.meta.url), "utf8"),
).entries.map(({ line }) => line);

export const uuidOf = (name) => `Actor.${name}`;

export function abilityFrom(line, uuid, details = {}) {
  const { name, system } = readAbilityLine(line);
  return { uuid, name, type: ABILITY, system: { ...system, ...details } };
}

export function effectItem(details) {
  const system = { state: "", until: "removal", turns: 1, bonuses: [], ...details };
  return { uuid: "Item.effect", name: "Charm", type: EFFECT, system };
}

export function armorItem(toughness, details = {}) {
  return {
    uuid: "Item.armor",
    name: "Mail",
    type: ARMOR,
    system: { toughness, quantity: 1, equipped: true, combines: false, bonuses: [], ...details },
  };
}

function freshTurnState() {
  return {
    hasActed: false,
    hasStandardAction: false,
    hasFreeAction: false,
    hasReaction: true,
    pace: "normal",
    dyingResult: "",
    readied: "",
    guarding: "",
    keepsDistance: false,
    hasEscaped: false,
    usedThisTurn: [],
    attacks: [],
  };
}

export function stateEffect(owner, state, details = {}) {
  return {
    uuid: `${owner}.ActiveEffect.${state}`,
    name: "",
    type: "timed",
    system: effectData("dark-woods", { state, ...details }),
  };
}

export function attributesFrom({ Agi = 10, Per = 10, Str = 10, Crd = 0, Tgh = 20, Pwr = "2d6" } = {}) {
  return { agility: Agi, perception: Per, strength: Str, coordination: Crd, toughness: Tgh, power: Pwr };
}

/** A form, whose key is its name, and the abilities that go with it. */
function formItems(owner, { name: key, abilities = [], ...figures }) {
  const uuid = `${owner}.Item.${key}`;
  const attributes = attributesFrom(figures);
  const hp = { value: attributes.toughness, max: attributes.toughness };
  return [
    { uuid, name: key, type: FORM, system: { key, attributes, hp, isPaid: false } },
    ...abilities.map((line, index) => abilityFrom(line, uuid + index, { form: key })),
  ];
}

/**
 * A fighter from the book's abbreviations. Each has a seat of its own unless it names one.
 * Its `side` is "PC", "NPC", or "ally" for a creature on the party's side.
 */
export function fighter(given) {
  const { name, side = "PC", AP = 0, budget = 100, seat = name, isDarkMagic = false } = given;
  const { abilities = [], armor = [], forms = [], companions = [], states = [] } = given;
  const uuid = uuidOf(name);
  const attributes = attributesFrom(given);
  const { toughness } = attributes;
  return {
    uuid,
    name,
    type: side === "PC" ? CHARACTER : CREATURE,
    system: {
      attributes,
      hp: { value: given.HP ?? (states.includes("injured") ? 1 : toughness), max: toughness },
      form: "",
      naturalHp: { value: 0, max: 0 },
      actionPoints: AP,
      budget,
      paidValue: null,
      companions: companions.map((companion) => ({ uuid: uuidOf(companion), isFighting: false })),
      burns: 0,
      litFor: 0,
      coins: given.coins ?? 0,
      isDarkMagic,
    },
    items: [
      ...[...abilities, ...BASIC_ACTIONS].map((line, index) => abilityFrom(line, `${uuid}.Item.${index}`)),
      ...armor.map((piece, index) => ({ ...piece, uuid: `${uuid}.Item.armor${index}` })),
      ...forms.flatMap((form) => formItems(uuid, form)),
    ],
    effects: states.filter((state) => !isHealth(state)).map((state) => stateEffect(uuid, state)),
    side: side === "NPC" ? "opposition" : "party",
    seat,
    combatant: {
      uuid: `Combat.fight.Combatant.${name}`,
      defeated: false,
      system: { darkWoods: freshTurnState() },
    },
  };
}

/** Every player character is a member. One who is `away` is absent, unless the GM runs it. */
function partyOf(fighters, event) {
  const members = fighters
    .filter(({ side = "PC" }) => side === "PC")
    .map(({ name, away = false, isRunByGm = false }) => ({
      uuid: uuidOf(name),
      isPresent: !away,
      isRunByGm,
    }));
  const planned = {
    stage: "planned",
    title: "",
    difficulty: "normal",
    dc: null,
    important: [],
    opinion: 0,
    rivals: [],
    teams: [],
    order: [],
    joined: [],
  };
  const aftermath = { step: "", important: [], healers: [] };
  return {
    uuid: "Actor.party",
    items: [],
    name: "Party",
    type: PARTY,
    system: {
      members,
      purse: 0,
      loot: { isOpen: false, foes: [], claims: [] },
      event: { ...planned, ...event },
      aftermath,
    },
  };
}

const camelCase = (words) => words.replace(/ (\w)/g, (_, letter) => letter.toUpperCase());

export class DarkWoodsTable extends TestTable {
  constructor(fighters, setting = {}) {
    const { environment = [], scene = [], event = {}, noMap = false, faces = [], ...options } = setting;
    const creatures = fighters.map(fighter);
    const seats = [...new Set([...creatures.map(({ seat }) => seat), "gm"])].map((id) => ({ id, label: id }));
    const darkWoods = {
      seatOrder: [],
      firstSeat: "",
      seat: "",
      environment: environment.map(camelCase),
      hasNoMap: noMap,
    };
    const snapshot = {
      creatures,
      encounter: { uuid: "Combat.fight", round: 0, seats, system: { turn: 0, active: "", darkWoods } },
      party: partyOf(fighters, event),
      scene: { environment: scene },
      options: {
        d6Checks: false,
        nonrandomDamage: false,
        criticalDamage: false,
        skipFallen: false,
        ...options,
      },
    };
    super(darkWoodsRules, snapshot, scriptedFaces(faces));
  }

  /** Starts the encounter with the first fighter's seat. `underWay` drops the opening defense. */
  begin({ underWay = true } = {}) {
    const { dice } = this;
    const { creatures, options } = this.snapshot;
    const best = options.d6Checks ? 6 : 20;
    this.dice = { roll: ({ label }) => [label.endsWith(`:${creatures[0].seat}`) ? best : 1] };
    this.answer = () => creatures[0].seat;
    this.turn("start");
    this.dice = dice;
    this.answer = (question) => question.fallback;
    if (!underWay) return this;
    for (const creature of creatures) {
      creature.effects = creature.effects.filter(({ system }) => system.state !== "defending");
    }
    return this;
  }

  willRoll(...faces) {
    this.dice = scriptedFaces(faces);
    return this;
  }

  get(name) {
    return this.snapshot.creatures.find(({ uuid }) => uuid === uuidOf(name));
  }

  ability(name, abilityName) {
    return this.get(name).items.find((item) => item.name === abilityName);
  }

  use(name, abilityName, targets = [], options = {}, terms = {}) {
    const item = this.ability(name, abilityName).uuid;
    return this.act(
      { kind: "use", actor: uuidOf(name), item, targets: targets.map(uuidOf), ...options },
      terms,
    );
  }

  maneuver(name, id, terms = {}) {
    return this.act({ kind: "maneuver", actor: uuidOf(name), id }, terms);
  }

  check(name, stat, dc, options = {}) {
    return this.act({ kind: "check", actor: uuidOf(name), stat, dc, ...options });
  }

  /** One of the GM's procedures or, with `by`, a character's own. */
  procedure(id, { by = undefined, targets = [], ...options } = {}, terms = {}) {
    const intent = { kind: "procedure", id, party: this.snapshot.party?.uuid, targets: targets.map(uuidOf) };
    return this.act({ ...intent, ...(by && { actor: uuidOf(by) }), ...options }, terms);
  }

  /** What the dialog would ask before this intent. */
  choicesFor(intent) {
    return this.ruleset.choices(new ActionContext({ ...this.snapshot, idSeed: "" }), intent);
  }

  get party() {
    return this.snapshot.party.system;
  }

  harm(name, amount, mode = "damage", damageType = undefined) {
    return this.act({ kind: "harm", targets: [uuidOf(name)], amount, mode, damageType });
  }

  setState(name, state, active = true) {
    return this.act({ kind: "state", actor: uuidOf(name), state, active });
  }

  drop(item, ...names) {
    return this.act({ kind: "drop", item: item.uuid, targets: names.map(uuidOf) }, { dropped: item });
  }

  join(given) {
    this.snapshot.creatures.push(fighter(given));
  }

  turn(step = "next", name = undefined, terms = {}) {
    const { uuid, system } = this.snapshot.encounter;
    const actor = name && { actor: uuidOf(name) };
    return this.act({ kind: "turn", encounter: uuid, turn: system.turn, step, ...actor }, terms);
  }

  get active() {
    return this.snapshot.creatures.find(({ uuid }) => uuid === this.snapshot.encounter.system.active)?.name;
  }

  hp(name) {
    return hitPointsOf(this.get(name));
  }

  actionPoints(name) {
    return this.get(name).system.actionPoints;
  }

  usesLeft(name, abilityName) {
    return usesLeft(this.ability(name, abilityName));
  }

  states(name) {
    return STATES.filter((state) => !isHealth(state) && isIn(this.get(name), state));
  }
}

/** A fight under way between Ann, whose turn it is, and an Orc. */
export function duel(ann = {}, orc = {}, { others = [], ...setting } = {}) {
  const fighters = [{ name: "Ann", ...ann }, { name: "Orc", side: "NPC", ...orc }, ...others];
  return new DarkWoodsTable(fighters, setting).begin();
}

/** A party between fights, with no encounter. */
export function camp(fighters, setting = {}) {
  const table = new DarkWoodsTable(fighters, setting);
  table.snapshot.encounter = null;
  for (const creature of table.snapshot.creatures) creature.combatant = null;
  return table;
}
