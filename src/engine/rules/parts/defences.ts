// Resistance halves damage or a state's turns, weakness doubles them, and the two cancel out.
import { nameOf, phrase, type Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { PartHolder } from "./holders";

type Defence = "immunity" | "resistance" | "weakness";

/** `keys` are all the names that a kind of damage or a state goes by. */
export function defenceAgainst(holders: readonly PartHolder[], ...keys: string[]): Defence | undefined {
  if (holders.length === 0) return undefined;
  const has = (defence: Defence): boolean =>
    holders.some(({ parts }) =>
      parts.some(({ kind, against }) => kind === defence && keys.includes(against)),
    );
  if (has("immunity")) return "immunity";
  const resists = has("resistance");
  if (resists === has("weakness")) return undefined;
  return resists ? "resistance" : "weakness";
}

/** What a defence is held against, and the name that a card gives it. */
export interface Threat {
  keys: string[];
  label: Text;
}

function meet(context: ActionContext, holders: readonly PartHolder[], threat: Threat): Defence | undefined {
  const defence = defenceAgainst(holders, ...threat.keys);
  const owner = holders[0]?.owner;
  if (defence && owner)
    context.report.note(phrase(`Parts.Note.${defence}`, { who: nameOf(owner), what: threat.label }));
  return defence;
}

export function damageAfterDefences(
  context: ActionContext,
  holders: readonly PartHolder[],
  amount: number,
  threat: Threat,
): number {
  const defence = meet(context, holders, threat);
  return defence
    ? { immunity: 0, resistance: Math.floor(amount / 2), weakness: 2 * amount }[defence]
    : amount;
}

/** 0 for a state that does not land. Null turns, for one with no set length, stay so. */
export function turnsAfterDefences(
  context: ActionContext,
  holders: readonly PartHolder[],
  turns: number | null,
  threat: Threat,
): number | null {
  if (turns === null && defenceAgainst(holders, ...threat.keys) !== "immunity") return null;
  const defence = meet(context, holders, threat);
  if (defence === "immunity") return 0;
  if (!defence || turns === null) return turns;
  return defence === "resistance" ? Math.ceil(turns / 2) : 2 * turns;
}
