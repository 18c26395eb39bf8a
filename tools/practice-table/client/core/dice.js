import { Strict } from "./strict.js";

const TERM = /^([+-]?)(?:(\d*)d(\d+)|(\d+))$/;

/** Sums of dice and numbers, and nothing more. */
export class Roll extends Strict {
  dice = [];
  total = undefined;

  constructor(formula) {
    super();
    this.formula = formula;
  }

  async evaluate({ allowInteractive = true } = {}) {
    if (this.total !== undefined) throw new Error("A Roll is evaluated only once.");
    if (allowInteractive) throw new Error("This roll could stop to ask for manual dice.");
    let total = 0;
    for (const term of this.formula.replaceAll(" ", "").split(/(?=[+-])/)) {
      const [, sign, count, faces, flat] = TERM.exec(term) ?? [];
      if (sign === undefined) throw new Error(`The practice table cannot roll ${this.formula}.`);
      const roll = () => ({
        result: Math.ceil(CONFIG.Dice.randomUniform(Number(faces)) * faces),
        active: true,
      });
      const results = faces ? Array.from({ length: Number(count || 1) }, roll) : [];
      if (faces) this.dice.push({ faces: Number(faces), results });
      total += Number(`${sign}1`) * results.reduce((sum, { result }) => sum + result, Number(flat ?? 0));
    }
    this.total = total;
    return this;
  }

  toJSON() {
    if (this.total === undefined) throw new Error("A Roll in a message must be evaluated.");
    return { class: "Roll", formula: this.formula, dice: this.dice, total: this.total };
  }

  static fromJSON(json) {
    const { formula, dice, total } = JSON.parse(json);
    return Object.assign(new Roll(formula), { dice, total });
  }
}
