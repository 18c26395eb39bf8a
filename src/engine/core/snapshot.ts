import type { Entry } from "./entry";
import type { Battlefield } from "./map-data";
import type { Bonus } from "./modifiers";
import type { Text } from "./text";
import type { WorldTime } from "./time";

/** The data that a ruleset keeps in each kind of document. */
export interface Shapes {
  actor: object;
  item: Entry;
  combatant: object;
  encounter: object;
  party: object;
  scene: object;
  options: object;
}

export const ENDINGS = ["turnEnd", "encounterEnd", "removal"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface EffectData {
  ruleset: string;
  /** The ruleset's state that this effect confers, or blank. */
  state: string;
  bonuses: Bonus[];
  /** The creature that caused it, or blank. */
  source: string;
  until: Ending;
  /** The encounter that was under way when it landed, or blank. */
  encounter: string;
  /** The creature whose turns are counted. */
  anchor: string;
  /** How many of the anchor's turns have yet to begin. At 0, the one in progress is the last. */
  turns: number;
  /** Free-form tags that only its ruleset reads. */
  tags: string[];
}

export type Effect = Entry<EffectData>;

export interface Combatant<S extends Shapes = Shapes> {
  uuid: string;
  defeated: boolean;
  initiative: number | null;
  /** Counts from 0, in the order in which the rows were added. */
  place: number;
  /** The actor that its token is a copy of. A linked token has none. */
  baseActor?: string;
  system: S["combatant"];
}

/** The type of a creature that is only a row in the tracker. It has its combatant's UUID, and no figures to change. */
export const QUICK_ROW = "quickRow";

export type Side = "party" | "opposition";

export const GM_SEAT = "gm";

/** A person who can be asked a question: one for each player, and one that all GMs share. */
export interface Seat {
  id: string;
  label: Text;
}

export interface Creature<S extends Shapes = Shapes> extends Entry<S["actor"]> {
  items: S["item"][];
  effects: Effect[];
  side: Side;
  seat: string;
  combatant: Combatant<S> | null;
}

export interface TurnMarker {
  /** Counts turn changes, so that an intent can name the turn that it ends. */
  turn: number;
  /** The creature whose turn it is, or blank. */
  active: string;
  /** The creatures that the other side has seen, on a map with walls. */
  seen?: string[];
  /** The world time at which its present round began. */
  roundBegan?: number;
}

export interface Grouping {
  /** The GM has asked for like creatures to be grouped. */
  isGrouped?: boolean;
}

export interface Encounter<S extends Shapes = Shapes> {
  uuid: string;
  /** 0 until the encounter starts. */
  round: number;
  system: TurnMarker & Grouping & S["encounter"];
  seats: Seat[];
  /** The other encounters that are under way. */
  others?: string[];
}

export interface Member {
  uuid: string;
  /** Its player is present. */
  isPresent: boolean;
  /** The GM plays it while its player is away. */
  isRunByGm: boolean;
}

/** What is left to settle after a fight. Things and coin stay on the defeated until they are shared out. */
export interface Loot {
  isOpen: boolean;
  foes: { uuid: string; isLooted: boolean }[];
  claims: { item: string; by: string; count: number }[];
}

export interface PartyData {
  members: Member[];
  /** In the game's smallest coin. */
  purse: number;
  loot: Loot;
}

export interface Party<S extends Shapes = Shapes> extends Entry<PartyData & S["party"]> {
  /** The stash. */
  items: S["item"][];
}

/** All that the rules may know while they resolve one intent. */
export interface Snapshot<S extends Shapes = Shapes> {
  creatures: Creature<S>[];
  encounter: Encounter<S> | null;
  /** The party that the intent names. */
  party: Party<S> | null;
  /** The game's settings for the scene, such as its light and weather. */
  scene: S["scene"];
  /** The map, if there is one and the world measures on it. */
  map?: Battlefield;
  /** The other scenes that the encounter has spread to, or that someone whom the intent names is on. */
  otherMaps?: Battlefield[];
  /** The item that was dropped, for an intent that gives or applies one. */
  dropped: S["item"] | null;
  options: S["options"];
  /** Only an action at the table has a clock to move. A sheet or a simulation has none. */
  time?: WorldTime;
  /** Sixteen letters and digits from which new documents take their ids. */
  idSeed: string;
}

/** The creatures that take part in the encounter. */
export function rosterOf<S extends Shapes>(snapshot: Snapshot<S>): Creature<S>[] {
  return snapshot.creatures.filter(({ combatant }) => combatant !== null);
}

export function activeCreature<S extends Shapes>(snapshot: Snapshot<S>): Creature<S> | undefined {
  const active = snapshot.encounter?.system.active;
  return active
    ? snapshot.creatures.find(({ uuid, combatant }) => uuid === active && combatant !== null)
    : undefined;
}

/** Whether it is this creature's turn. */
export function isActive(snapshot: Snapshot, { uuid }: { uuid: string }): boolean {
  return snapshot.encounter?.system.active === uuid;
}

export function isUnderWay(snapshot: Snapshot): boolean {
  return (snapshot.encounter?.round ?? 0) > 0;
}

export type EmbeddedKind = "Item" | "ActiveEffect" | "Region";

/** A creature holds items and effects, a party holds items, and a map holds zones. */
export type Holder = Creature | Party | Battlefield;

export function embeddedIn(holder: Holder, kind: EmbeddedKind): Entry[] {
  if ("zones" in holder) return holder.zones;
  return kind !== "Item" && "effects" in holder ? holder.effects : holder.items;
}

/** An embedded document's UUID is its parent's, then its kind, then its id. */
export function splitUuid(uuid: string): { parent: string; kind: EmbeddedKind; id: string } {
  const parts = uuid.split(".");
  const [kind, id] = parts.splice(-2) as [EmbeddedKind, string];
  return { parent: parts.join("."), kind, id };
}

export function mapsOf({ map, otherMaps = [] }: Pick<Snapshot, "map" | "otherMaps">): Battlefield[] {
  return map ? [map, ...otherMaps] : otherMaps;
}
