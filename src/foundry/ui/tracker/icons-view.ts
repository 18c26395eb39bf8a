// A creature's effects: as icons on its line, and in words once its row is unfolded.

import type { Creature } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { EFFECT_MODULES, isSystemEffect, type EffectIcon } from "../../base/effect-modules";
import type { GameModule } from "../../base/games";
import { localize } from "../../world/wording";
import { effectViews } from "../creature-view";

/** More would leave no room for the name. */
const MOST_ICONS = 3;

interface State {
  img: EffectIcon["img"];
  label: string;
  time?: string;
  left?: number;
}

/** Core's statuses and modules' effects, which the rules know nothing of. */
function otherStates(actor: Actor.Implementation | null): State[] {
  const others = actor?.effects.filter(
    (effect) => !isSystemEffect(effect) && effect.active && (effect.isTemporary || effect.statuses.size > 0),
  );
  return others?.map(({ img, name }) => ({ img, label: name })) ?? [];
}

/** The states that only restate its health, such as being injured. */
function healthMarkers({ rules, statuses }: GameModule, creature: Creature): EffectIcon[] {
  const listed = new Set(rules.listedEffects(creature).map(({ effect }) => effect));
  const unlisted = creature.effects.filter((effect) => !listed.has(effect));
  return statuses
    .filter(({ state }) => unlisted.some(({ system }) => system.state === state))
    .map(({ img, name }) => ({ img, hint: localize(name) }));
}

function iconOf({ img, label, time, left }: State): EffectIcon {
  const hint = time ? localize(phrase("Tracker.Lasting", { effect: label, time })) : label;
  return { img, hint, left: left?.toString() };
}

/** `showsBand` is for a row that says its health in a word, and so needs no icon for it. */
export function effectsView(
  gameDef: GameModule,
  creature: Creature,
  actor: Actor.Implementation | null,
  showsBand: boolean,
): object {
  const states = [...effectViews(gameDef.rules, creature), ...otherStates(actor)];
  const icons = [
    ...(showsBand ? [] : healthMarkers(gameDef, creature)),
    ...EFFECT_MODULES.flatMap((effectModule) => effectModule.icons(creature)),
    ...states.map(iconOf),
  ];
  // The count of the rest takes an icon's place.
  const rest = icons.length > MOST_ICONS ? icons.splice(MOST_ICONS - 1) : [];
  const moreIcons = rest.length > 0 && { count: rest.length, hint: localize(rest.map(({ hint }) => hint)) };
  return { states, icons, moreIcons };
}
