import type { Entry } from "../core/entry";
import type { Intent, IntentOf, Spend } from "../core/intents";
import type { Modifier } from "../core/modifiers";
import { nameOf, type Phrase, type Text } from "../core/text";

export type Tone = "good" | "bad" | "neutral";

/** The figure that a roll had to meet. */
export interface Difficulty {
  label: Text;
  modifiers: Modifier[];
  total: number;
  /** The creature whose private numbers these are. */
  secretOf?: string;
}

export interface RollLine {
  kind: "roll";
  label: Text;
  /** The dice and the modifiers add up to the total. */
  dice: number[];
  modifiers: Modifier[];
  total: number;
  /** Dice that were rolled and then replaced. */
  dropped?: number[];
  against?: Difficulty;
  verdict?: { text: Text; tone: Tone };
  /** True for damage and healing, which can be applied to other tokens by hand. */
  isAmount?: boolean;
  isInitiative?: boolean;
  /** The creature whose private numbers the modifiers would give away. */
  secretOf?: string;
}

export interface NoteLine {
  kind: "change" | "note" | "announcement";
  text: Text;
  secretOf?: string;
  /** It only says what the tracker shows anyway, and is no reason for a card. */
  isRoutine?: boolean;
}

export interface HeadingLine {
  kind: "heading";
  who: string;
}

export type Line = RollLine | NoteLine | HeadingLine;

/** A creature to put on the map beside `who`: one of this name, or a copy of `who` with these figures. */
export type Arrival = { who: string } & ({ name: string } | { twin: object });

/** A button on the card for one creature's owner, or for the GM alone. A spend replays this action, and an intent starts another. */
export type Offer = { who: string; label: Text; isForGm?: boolean } & ({ spend: Spend } | { intent: Intent });

/** A spend or a reaction expires with the turn. A roll that is called for can wait. */
export function outlastsTurn(offer: Offer): boolean {
  return "intent" in offer && offer.intent.kind !== "use" && offer.intent.kind !== "maneuver";
}

export interface AttackMade {
  target: string;
  isHit: boolean;
  isCritical?: boolean;
  /** It would have hit, but for a reaction. */
  isStopped?: boolean;
}

/** What happened in one action, for its chat card. */
export class Report {
  title: Text = "";
  img: string | undefined;
  readonly lines: Line[] = [];
  readonly offers: Offer[] = [];
  readonly arrivals: Arrival[] = [];
  /** The creatures that an area fell on. */
  readonly caught: string[] = [];
  /** The GM's creatures that have no part in the action but that time passes for them. */
  readonly offstage: string[] = [];

  /** The objections that the GM has set aside. */
  readonly overruled: Phrase[] = [];
  /** Every attack that was rolled, and all damage that was taken, for whoever counts them. */
  readonly attacks: AttackMade[] = [];
  readonly damage: { target: string; amount: number }[] = [];

  /** Heads the card with the name and the picture of the item that is used. */
  setItem(holder: { uuid: string }, item: Pick<Entry, "name" | "img">): void {
    this.title = nameOf(holder, item);
    this.img = item.img;
  }

  heading(creature: { uuid: string }): void {
    this.lines.push({ kind: "heading", who: creature.uuid });
  }

  /** Gives the line, for a verdict that a later roll decides. */
  roll(roll: Omit<RollLine, "kind">): RollLine {
    const line = roll as RollLine;
    line.kind = "roll";
    this.lines.push(line);
    return line;
  }

  change(text: Text, isRoutine = false): void {
    this.lines.push(isRoutine ? { kind: "change", text, isRoutine } : { kind: "change", text });
  }

  secretChange(creature: { uuid: string }, text: Text): void {
    this.lines.push({ kind: "change", text, secretOf: creature.uuid });
  }

  note(text: Text): void {
    this.lines.push({ kind: "note", text });
  }

  routine(text: Text): void {
    this.lines.push({ kind: "note", text, isRoutine: true });
  }

  /** Marks the latest roll as a place in the order. */
  markInitiative(): void {
    const roll = this.lines.findLast((line) => line.kind === "roll");
    if (roll) roll.isInitiative = true;
  }

  /** For a game in which only the damage shows that the latest attack was critical. */
  markCritical(): void {
    const attack = this.attacks.at(-1);
    if (attack) attack.isCritical = true;
  }

  announce(text: Text): void {
    this.lines.push({ kind: "announcement", text });
  }

  /** A button with which a creature uses an item in answer to this action. */
  offerUse(label: Text, use: Omit<IntentOf<"use">, "kind">): void {
    this.offers.push({ who: use.actor, label, intent: { kind: "use", ...use } });
  }

  offerSpend(label: Text, spend: Spend): void {
    this.offers.push({ who: spend.by, label, spend });
  }
}
