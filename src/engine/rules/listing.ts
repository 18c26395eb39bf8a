// What every game needs to list a creature's actions: short formulas, and the order of its attacks.
import type { Formula } from "../core/formula";
import { sum } from "../core/numbers";
import type { Phrase } from "../core/text";
import type { ListedAction } from "./actions";

/** Damage or healing, before it is rolled. */
export interface Amount {
  text: string;
  average: number;
}

/** A `special` attack is limited or suits some moments only. An `unready` one has run out, or needs setting up. */
const READINESS = ["usual", "special", "unready"] as const;
export type Readiness = (typeof READINESS)[number];

export interface Listing extends Omit<ListedAction, "isAttack" | "amount"> {
  amount?: Amount;
  /** Set for an attack. A `fallback` is one that anybody has, such as a punch. */
  attack?: Readiness | "fallback";
}

/** The faces of a d20 that hit with no bonus, against an ordinary foe. */
const FACES_THAT_HIT = 10;

function withFlat(text: string, flat: number): string {
  if (flat === 0) return text;
  return flat > 0 ? `${text}+${flat}` : `${text}${flat}`;
}

/** A formula that is multiplied, rounding down, and then added to. */
export function amountOf({ dice, flat }: Formula, factor = 1, added = 0): Amount {
  const rolled = dice.filter(({ count }) => count > 0);
  if (rolled.length === 0) {
    const fixed = Math.max(0, Math.floor(flat * factor) + added);
    return { text: String(fixed), average: fixed };
  }

  const ofDice = sum(rolled.map(({ count, faces }) => (count * (faces + 1)) / 2));
  const average = Math.max(0, (ofDice + flat) * factor + added);
  const diceText = rolled.map(({ count, faces }) => `${count}d${faces}`).join("+");
  if (factor === 1) return { text: withFlat(diceText, flat + added), average };

  const base = flat === 0 && rolled.length === 1 ? diceText : `(${withFlat(diceText, flat)})`;
  const times = String(factor).replace(/^0?\.5$|\.5$/, "½");
  return { text: withFlat(`${base}×${times}`, added), average };
}

function placeOf({ attack }: Listing): number {
  return READINESS.findIndex((readiness) => readiness === attack);
}

function worthOf({ amount, bonus = 0 }: Listing): number {
  return (amount?.average ?? 0) * Math.max(1, FACES_THAT_HIT + bonus);
}

function bestAttacks(listings: readonly Listing[]): Listing[] {
  const ranked = listings
    .filter(({ attack }) => attack !== undefined)
    .sort((one, other) => placeOf(one) - placeOf(other) || worthOf(other) - worthOf(one));
  const own = ranked.filter(({ attack }) => attack !== "fallback");
  if (own.some(({ attack }) => attack !== "unready")) return own;
  return [...ranked.filter(({ attack }) => attack === "fallback").slice(0, 1), ...own];
}

function asAction({ attack: _attack, amount, ...rest }: Listing, isAttack: boolean): ListedAction {
  return { ...rest, isAttack, amount: amount?.text };
}

/** Moves the attacks to the front, best first, under a heading of their own. */
export function withAttacksFirst(listings: readonly Listing[], group: Phrase): ListedAction[] {
  const attacks = bestAttacks(listings);
  const others = listings.filter((listing) => !attacks.includes(listing));
  return [
    ...attacks.map((listing) => asAction({ ...listing, group }, true)),
    ...others.map((listing) => asAction(listing, false)),
  ];
}
