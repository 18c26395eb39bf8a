import type { Diagonals, Point } from "../../engine/core/map-data";
import { Refusal } from "../../engine/core/refusal";
import type { Creature, Snapshot } from "../../engine/core/snapshot";
import { phrase, type Phrase, type Text } from "../../engine/core/text";
import type { Scale, Unit } from "../../engine/map/scale";
import type { CardRecord } from "../../engine/referee/record";
import type { Figure, PartyProcedure } from "../../engine/rules/party/party-rules";
import type { Notation } from "../../engine/rules/stat-blocks/notation";
import type { Ruleset } from "../../engine/ruleset";

export interface Status {
  state: string;
  name: Phrase;
  img: string;
  /** Drawn across the whole token. */
  isOverlay: boolean;
  /** False for one that only ever follows from something else, and so is not in the token HUD. */
  isSettable: boolean;
}

/** An input or a button that a game has put into the tracker. */
export type RowControl = HTMLInputElement;

/** Points that run out. `path` leads to an actor's `value` and `max`. */
export interface HealthPool {
  path: string;
  label: Phrase;
}

/**
 * The places in a tracker row that a game can fill. `details` and `notes` are in the part that unfolds.
 * `name` takes the place of the plain one, unless it comes out empty.
 */
export type RowSlot = "lead" | "name" | "trail" | "details" | "notes";

/** What a game adds to the tracker. Each slot holds a template's path. */
export interface TrackerSlots {
  row: Partial<Record<RowSlot, string>>;
  /** Below the rows, and among the turn controls. */
  list: Partial<Record<"below" | "controls", string>>;
  /** What its templates get beside the shared context, for the tracker as a whole and for each row. */
  context(combat: Combat.Implementation | null): object;
  rowView(creature: Creature): object;
  /** Called when a control with `data-does` is changed or pressed. There may be no encounter yet. */
  handle(combat: Combat.Implementation | null, control: RowControl): Promise<void>;
}

/** A button at the head of one of the sidebar's tabs. */
export interface Tool {
  directory: "Actor" | "Scene" | "Compendium";
  label: Phrase;
  icon: string;
  isForGm: boolean;
  open(): unknown;
}

/** How a game's creatures are imported from text and exported as text. */
export interface Importer {
  notation: Notation;
  /** A stat block for the window to show. */
  example: Phrase;
  /** True for a creature whose figures a paste may replace unasked. */
  hasStandInFigures?(actor: Actor.Implementation): boolean;
  afterImport?(): Promise<void>;
}

export type { Point };

/** What a game adds to the encounter builder. */
export interface BuilderAdditions {
  /** Those who fight beside a hero. */
  alliesOf?(hero: Actor.Implementation): string[];
  /** The items that a compendium's creature gets only as it is imported. */
  missingItems?(creature: Creature): Promise<object[]>;
  /** The game's own figure for a creature, shown beside its threat. */
  ratingOf?(creature: Creature): Text;
  /** The game's own measure of a fight, as HTML. */
  gauge?(heroes: readonly Creature[], opposition: readonly Creature[]): Promise<string>;
}

/** What a game adds to the party's sheet and to the window after a fight. */
export interface PartyAdditions {
  /** The line under the party's name. */
  summary?(snapshot: Snapshot): Text;
  /** Those who come along with a member. */
  followersOf?(snapshot: Snapshot, member: Creature): Creature[];
  /** A member's figures beside its defenses. */
  figuresOf?(member: Creature): Figure[];
  /** A mark beside a member's name. */
  badgeOf?(member: Creature): { label: string; hint: string } | undefined;
  /** The game's own checks for the group, in place of the shared one. */
  checks?: PartyProcedure[];
  /** Windows of its own, which anyone may open. */
  windows?: { label: Phrase; open(party: Actor.Implementation): Promise<unknown> }[];
  /** Called before a character joins. */
  welcome?(party: Actor.Implementation, newcomer: Actor.Implementation): Promise<void>;
  /** The game's steps for the wounded, in place of the plain list of members. */
  recovery?: {
    render(party: Actor.Implementation): Promise<string>;
    isUnderWay(party: Actor.Implementation): boolean;
    reset(party: Actor.Implementation): Promise<void>;
  };
}

/** A game as the Foundry layer sees it: its types, its rules, and what shows them. */
export interface GameModule {
  id: string;
  name: Phrase;
  /** A sentence for a GM who is choosing a game. */
  pitch: Phrase;
  actorTypes: string[];
  /** Which of those the GM's creatures are. */
  creatureType: string;
  /** Actors that only list others, such as a party. They take part in nothing. */
  groupTypes: string[];
  /** Which of the group types is the party. */
  partyType: string;
  party?: PartyAdditions;
  /** Which of them is a planned encounter. */
  planType: string;
  builder?(): Promise<BuilderAdditions>;
  itemTypes: string[];
  statuses: Status[];
  /** The state that Foundry's own "defeated" stands for. */
  defeatedState: string;
  /** The grid distance and units of a new scene. */
  scale: Scale<Unit>;
  terrains: { id: string; label: Phrase }[];
  /** Its fields in every Combat's and Combatant's `system`, under a key of its own. */
  encounterFields(): foundry.data.fields.DataSchema;
  combatantFields(): foundry.data.fields.DataSchema;
  /** Registers its data models, sheets and settings, during `init`. */
  register(): void;
  rules: Ruleset;
  /** The table's optional rules, for a snapshot. */
  options(): object;
  /** What the GM has set on a scene, such as its weather, for a snapshot. */
  sceneData(scene: Scene.Implementation | undefined): object;
  /** Its own way to count diagonal steps, in place of the grid's. */
  diagonals?(): Diagonals | undefined;
  tools: Tool[];
  /** Fetches it, since it is seldom used. */
  importer(): Promise<Importer>;
  /** Called when a GM drops one of its items on the map, away from any token. */
  dropOnMap?(item: Item.Implementation): Promise<void>;
  configureEncounter?(combat: Combat.Implementation): Promise<void>;
  /** What can be typed in the tracker. The first is the one that the rules' vitals tell of. */
  healthPools: [HealthPool, ...HealthPool[]];
  tracker?: TrackerSlots;
  /** The `system` of a combatant that has no actor. Without this, such combatants take no turns. */
  quickRow?(): object;
  /** Converts one of its cards from data version 1, in which a target's dice went by its place in the list. */
  labelDiceByTarget?(record: CardRecord): CardRecord;
  /** Registers its hooks, during `ready`. */
  start?(): void;
  /** Its own filters for the compendium browser. */
  filters: Filter[];
}

export const GAMES: GameModule[] = [];

export function gameWithId(id: string): GameModule {
  const found = GAMES.find((gameDef) => gameDef.id === id);
  if (!found) throw new Refusal(phrase("Refusal.UnknownGame"));
  return found;
}

/** Undefined for an encounter of a module's own type. */
export function gameOfEncounter({ marker }: { marker: { ruleset?: string } }): GameModule | undefined {
  return GAMES.find(({ id }) => id === marker.ruleset);
}

/** The game that an actor or an item belongs to. A module's own types belong to none. */
export function gameOf({ type }: { type: string }): GameModule | undefined {
  return GAMES.find(({ actorTypes, itemTypes }) => actorTypes.includes(type) || itemTypes.includes(type));
}

export function gameOfGroup({ type }: { type: string }): GameModule | undefined {
  return GAMES.find(({ groupTypes }) => groupTypes.includes(type));
}

/** The game that defines a document's type, be it a creature's, an item's or a group's. */
export function gameDefining(document: { type: string }): GameModule | undefined {
  return gameOf(document) ?? gameOfGroup(document);
}

export function requireGameOfGroup(group: { type: string }): GameModule {
  const found = gameOfGroup(group);
  if (!found) throw new Refusal(phrase("Refusal.UnknownGame"));
  return found;
}

export function requireGameOf(document: { type: string }): GameModule {
  const found = gameOf(document);
  if (!found) throw new Refusal(phrase("Refusal.UnknownGame"));
  return found;
}

/** A filter of the compendium browser: by a range of numbers, or by one of several words. */
export interface Filter {
  label: Phrase;
  /** Undefined for a document that it does not apply to. */
  of(document: Actor.Implementation | Item.Implementation): number | Text[] | undefined;
}
