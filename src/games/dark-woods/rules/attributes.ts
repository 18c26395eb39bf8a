import { readFormula } from "../../../engine/core/formula";
import { memoized, memoizedByText } from "../../../engine/core/memo";
import { clamp, sum } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { ARMOR, FORM, type Armor, type Attributes, type Fighter, type Form, type HitPoints } from "./shapes";
import { gamePhrase } from "./terms";

export interface Power {
  dice: number;
  pips: number;
}

export type Health = "healthy" | "injured" | "dying";

/** The part of a fighter that decides its Hit Points. */
export type Body = Pick<Fighter, "system" | "items">;

export const BLANK_ATTRIBUTES: Attributes = {
  agility: 10,
  perception: 10,
  strength: 10,
  coordination: 0,
  toughness: 20,
  power: "2d6",
};

export const MOST_PIPS = 2;
const TOUGHNESS_PER_REST_DIE = 6;

/** Reads a Power rating: some d6 with up to two pips, or a flat 1 or 2. */
export const readPower = memoizedByText((typed: string): Power => {
  const { dice, flat } = readFormula(typed);
  const power = { dice: sum(dice.map(({ count }) => count)), pips: flat };
  const isRating =
    dice.every(({ faces }) => faces === 6) && flat >= 0 && flat <= MOST_PIPS && power.dice + flat > 0;
  if (!isRating) throw new Refusal(gamePhrase("Refusal.BadPower", { typed }));
  return power;
});

export function writePower({ dice, pips }: Power): string {
  if (dice === 0) return String(pips);
  return pips === 0 ? `${dice}d6` : `${dice}d6+${pips}`;
}

export function formsOf(body: Body): Form[] {
  return body.items.filter((item) => item.type === FORM);
}

/** The form that a fighter has taken, if it is not in its natural one. */
export const formOf = memoized((body: Body): Form | undefined => {
  const { form } = body.system;
  return form ? formsOf(body).find(({ system }) => system.key === form) : undefined;
});

export function attributesOf(body: Body): Attributes {
  return (formOf(body) ?? body).system.attributes;
}

/** The fighter as it is in its natural form. */
export function naturalFormOf<Given extends Body>(body: Given): Given {
  return body.system.form
    ? { ...body, system: { ...body.system, form: "", hp: body.system.naturalHp } }
    : body;
}

/** Armor is part of the natural form alone. */
export const armorWornBy = memoized((body: Body): Armor[] => {
  if (formOf(body)) return [];
  return body.items.filter((item): item is Armor => item.type === ARMOR && item.system.equipped);
});

export const toughnessOf = memoized(
  (body: Body): number =>
    attributesOf(body).toughness + sum(armorWornBy(body).map(({ system }) => system.toughness)),
);

/** Any pieces add up, but only those made for it are meant to. */
export function isOverArmored(body: Body): boolean {
  return armorWornBy(body).filter(({ system }) => !system.combines).length > 1;
}

export function staminaFor(toughness: number): number {
  return Math.floor(toughness / 2);
}

export function restDiceFor(toughness: number): number {
  return Math.max(1, Math.floor(toughness / TOUGHNESS_PER_REST_DIE));
}

/** More Toughness brings as many Hit Points with it; less only lowers the ceiling. */
export function hitPointsAt(toughness: number, { value, max }: HitPoints): number {
  return clamp(value + Math.max(0, toughness - max), 0, toughness);
}

export function hitPointsOf(body: Body): number {
  return hitPointsAt(toughnessOf(body), body.system.hp);
}

export function healthOf(body: Body): Health {
  const hitPoints = hitPointsOf(body);
  if (hitPoints === 0) return "dying";
  return hitPoints < staminaFor(toughnessOf(body)) ? "injured" : "healthy";
}

/** The Hit Points that put a fighter just inside a band of health. */
export function hitPointsFor(body: Body, health: Health): number {
  const stamina = staminaFor(toughnessOf(body));
  return { healthy: Math.max(1, stamina), injured: Math.max(1, stamina - 1), dying: 0 }[health];
}
