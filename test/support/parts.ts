// A duel in any of the three games, in which Ann's weapon and both creatures can be given parts as typed clauses.

import { readClause } from "../../src/engine/rules/parts/clauses";
import { noParts } from "../../src/engine/rules/parts/part";
import { BLANK_ITEMS } from "../../src/games/dark-fantasy/rules/blanks";
import * as adventura from "./adventura";
import * as darkFantasy from "./dark-fantasy";
import * as darkWoods from "./dark-woods";
import { onMap } from "./map";
import { requireWorded } from "./named-table";

const GEAR = {
  adventura: () => ({ type: "adventuraGear", system: { equipped: true, quantity: 1, bonuses: [] } }),
  "dark-fantasy": () => ({ type: "darkFantasyGear", system: BLANK_ITEMS.darkFantasyGear() }),
  "dark-woods": () => darkWoods.abilityFrom("thing (action)", ""),
};

const TABLES = {
  adventura: () => adventura.duel({}, { name: "Bo" }),
  "dark-fantasy": () => darkFantasy.duel({ hitPoints: 100 }, { hitPoints: 100 }),
  "dark-woods": () =>
    darkWoods.duel({ Tgh: 100, abilities: ["sword (melee vs Agi)"] }, { name: "Bo", Tgh: 100 }),
};

export const GAMES = Object.keys(TABLES);

const FACES = { miss: 1, hit: 17, critical: 20 };

export class PartsDuel {
  constructor(game) {
    this.table = TABLES[game]();
    this.game = game;
    this.vocabulary = this.table.ruleset.parts.vocabulary;
    this.weapon = this.table.get("Ann").items.find((item) => this.vocabulary.usageOf(item) === "attack");
    onMap(this.table, { Ann: [0, 0], Bo: [1, 0] }, { scale: this.vocabulary.square, diagonals: "equal" });
  }

  #read(clauses, usage) {
    return clauses.flatMap((clause) => {
      const parts = readClause(clause, usage, this.vocabulary);
      if (!parts) throw new Error(`"${clause}" is not understood.`);
      return parts;
    });
  }

  arm(...clauses) {
    Object.assign(this.weapon.system, noParts(), { parts: this.#read(clauses, "attack") });
    return this;
  }

  endow(name, ...clauses) {
    this.table.get(name).system.parts = this.#read(clauses, "creature");
    return this;
  }

  /** Gives Ann an item that has nothing but these parts. */
  equip(...clauses) {
    const item = { ...GEAR[this.game](), name: "Thing", uuid: "Actor.Ann.Item.thing" };
    Object.assign(item.system, noParts(), { parts: this.#read(clauses, this.vocabulary.usageOf(item)) });
    this.table.get("Ann").items.push(item);
    return item;
  }

  /** The first d20 shows `face`, and any other `later`. Every other die shows `small`. */
  rolling({ face = 10, later = 2, small = 3 } = {}) {
    const d20s = [face];
    const faceOf = (faces) => (faces === 20 ? (d20s.shift() ?? later) : Math.min(faces, small));
    this.table.dice = { roll: ({ count, faces }) => Array.from({ length: count }, () => faceOf(faces)) };
    return this;
  }

  use(item, targets, extra = {}) {
    const intent = {
      kind: "use",
      actor: "Actor.Ann",
      item: item.uuid,
      targets: targets.map((name) => `Actor.${name}`),
    };
    const outcome = this.table.act({ ...intent, ...extra });
    requireWorded(outcome.report);
    return outcome;
  }

  attack(result = "hit", dice = {}) {
    return this.rolling({ face: FACES[result], ...dice }).use(this.weapon, ["Bo"]);
  }

  lost(name) {
    return 100 - this.table.hp(name);
  }

  has(name, state) {
    return this.table.ruleset.parts.isIn(this.table.get(name), state);
  }

  /** Passes turns until this creature's next one has begun. Ann keeps the better initiative. */
  passTo(name, small = 3) {
    let initiatives = 0;
    const faceOf = (faces, label) =>
      /initiative/i.test(label) ? 2 - (initiatives++ % 2) : Math.min(faces, small);
    this.table.dice = { roll: ({ count, faces, label }) => Array(count).fill(faceOf(faces, label)) };
    do requireWorded(this.table.turn().report);
    while (this.table.active !== name);
    return this;
  }
}
