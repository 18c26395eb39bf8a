import type { Bonus } from "../../../../engine/core/modifiers";
import type { Part } from "../../../../engine/rules/parts/part";
import type { Defense, Range, Rung, Stat, State, Terrain } from "../terms";

/** A number of the user's turns, the rest of the encounter, or until something ends it. */
export type Duration = number | "permanently" | "untimed";

export type Result =
  | { kind: "state"; state: State; duration: Duration; onlyIf?: "already" | "targetGrabbed" }
  | { kind: "remove"; state: State; unlessInjured?: boolean }
  | { kind: "holdOrThrow"; duration: Duration }
  | { kind: "recover"; dice: number; perRank?: boolean; isUsers?: boolean }
  | { kind: "restDice" }
  | { kind: "revive"; hitPoints: number }
  | { kind: "soothe" | "push" | "fling" | "leave" | "cancelSprint" | "split" | "merge" | "aura" | "douse" };

/** `you` falls on the user and `target` on each target, hit or miss. The rest wait on the roll. */
export type Moment = "you" | "target" | "hit" | "success" | "automatic";

export type Consequence = Result & { when: Moment };

export interface Condition {
  of: "user" | "target" | "either";
  state: State;
  isNegated?: boolean;
  isPermanent?: boolean;
}

export type Trait =
  | "environmental"
  | "reach"
  | "movesSlow"
  | "worksWhileDying"
  | "betweenEncounters"
  | "throughBasicAttack"
  | "onlyDarkMagic"
  | "lure"
  | "killsOrNothing"
  | "refundsIfShort"
  | "halvesHitPoints"
  | "borrows"
  | "needsUnresisting"
  | "smites"
  | "rerollsCheck"
  | "rerollsDamage"
  | "countersSpells"
  | "seesInDarkness"
  | "resistsEnchantment"
  | "cannotBeDisarmed"
  | "keepsPower"
  | "keepsSpells"
  | "gigantic"
  | "tiny"
  | "changesForm"
  | "ranksForms"
  | "doubleSpeed"
  | "crawls"
  | "shortRange"
  | "hidesBehind"
  | "slowsGround"
  | "carries"
  | "needsWeakerRider"
  | "coversRiders"
  | "coatsWeapon"
  | "priceVaries";

/** What a line may say once. */
export interface Settings {
  kind?: "effect" | "expertise" | "persona" | "specialty";
  action?: "standard" | "free" | "reaction";
  uses?: number | "perRank" | "perTurn";
  price?: number;
  attack?: { ranges: Range[]; defense: Defense };
  attackCount?: number;
  /** The most targets, or a group that the user picks out. */
  targets?: number | "withinReach" | "allEnemies" | "nearArea" | "farArea" | "chosen";
  /** How many others share the `target:` results without being attacked. */
  bystanders?: number | "nearArea";
  /** The attacks that a passive ability improves. */
  improves?: "anyAttack" | "damagingAttack" | { range: Range; defense: Defense };
  coordination?: number;
  coordinationPerRank?: number;
  power?: Rung;
  terrain?: Terrain;
  trigger?: "meleeAtUser" | "meleeAtWard" | "missedShot";
  checkDc?: number;
  /** The meters of a leap that takes the place of a move. */
  leap?: number;
  /** How long its light burns. */
  lightHours?: number;
  /** The meters that its light reaches, and those within which its aura guards allies. */
  light?: number;
  aura?: number;
  /** Something long that it lays on the ground, in meters. */
  strip?: { kind: "thorns" | "fire"; thickness: number; length: number; range: number };
  oppositePersona?: string;
  /** Checks that the ability calls for later, which its card offers as buttons. */
  eventDc?: number;
  casualty?: { modifier: number; defense: Defense };
}

/** What a line may say any number of times. */
export interface Lists {
  conditions: Condition[];
  consequences: Consequence[];
  traits: Trait[];
  bonuses: Bonus<Stat>[];
}

/** What the grammar makes of one clause. */
export type Meaning = Settings & Partial<Lists> & { isReminder?: boolean };

export interface Keywords extends Settings, Lists {
  /** Clauses that are understood, but that the players carry out by hand. */
  reminders: string[];
  /** What its light and the clauses that are not the book's own stand for. */
  parts: Part[];
  /** The clauses that are not the book's own, as they were typed. The book gives them no price. */
  unpriced: string[];
  /** Clauses that do nothing, as they were typed. */
  unread: string[];
}
