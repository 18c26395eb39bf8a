import type { Creature, Effect } from "../../engine/core/snapshot";
import { EFFECT_TYPE } from "../../engine/rules/effects";
import type { Tone } from "../../engine/rules/report";
import type { Filter } from "./games";

/** What a button does. `creature` is the UUID of the one whose sheet or tracker row it is on. */
export type EffectAction = (button: HTMLElement, creature: string) => Promise<unknown>;

/** An effect in the small space of a tracker row's line. */
export interface EffectIcon {
  img: string | null | undefined;
  /** Its name and its remaining time, in words. */
  hint: string;
  /** Its remaining time as a figure. One with no set end has none. */
  left?: string;
  tone?: Tone;
}

/** A set of effects that a creature of any game can have. It is listed in `main.ts`, beside the games. */
export interface EffectModule {
  /** The Item type that defines one of its effects. */
  itemType: string;
  /** The ActiveEffect type of one that is on a creature. */
  effectType: string;
  /** Registers its data models and sheets, during `init`. */
  register(): void;
  /** Its entries for `CONFIG.statusEffects`. */
  statuses(): typeof CONFIG.statusEffects;
  /** Called when one of those is toggled on an actor, as the token HUD does. */
  toggleStatus(actor: string, statusId: string, isActive: boolean): Promise<void>;
  /** The name, icon and statuses that a new effect's document gets. */
  displayData(effect: Effect): object;
  /** The items that this user may apply. Of two with one name, the later is used. */
  items(): Promise<Item.Implementation[]>;
  /** Asks for whatever is missing, and gives the id of the card that it made. Null `rounds` is no end. */
  apply(targets: string[], item: Item.Implementation, rounds?: number | null): Promise<string | undefined>;
  /** Those of its effects that a creature has, as HTML for a sheet or a tracker row. */
  renderList(creature: Creature): Promise<string>;
  /** The same effects, as icons. */
  icons(creature: Creature): EffectIcon[];
  /** For buttons on sheets and tracker rows with `data-action="effectAction"`, by their `data-effect-action`. */
  actions: Record<string, EffectAction>;
  /** Its own filters for the compendium browser. */
  filters: Filter[];
}

export const EFFECT_MODULES: EffectModule[] = [];

export function effectModuleOfItem({ type }: { type: string }): EffectModule | undefined {
  return EFFECT_MODULES.find(({ itemType }) => itemType === type);
}

export function effectModuleOfEffect({ type }: { type?: string }): EffectModule | undefined {
  return EFFECT_MODULES.find(({ effectType }) => effectType === type);
}

export function effectModuleOfStatus(statusId: string): EffectModule | undefined {
  return EFFECT_MODULES.find((effectModule) => effectModule.statuses().some(({ id }) => id === statusId));
}

/** False for core's statuses and other packages' effects, which the rules do not read. */
export function isSystemEffect(effect: { type: string }): boolean {
  return effect.type === EFFECT_TYPE || effectModuleOfEffect(effect) !== undefined;
}
