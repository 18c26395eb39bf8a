import { readLink } from "../../engine/core/links";
import { effectModuleOfItem } from "../base/effect-modules";
import { requireItem } from "../world/lookup";
import { withErrorNotice } from "../world/notices";
import { canWield, handOver, heldThingAt, type HeldThing } from "./give";
import { abilityNamed, abilityOfMacro, heldAbilityAt, requireAbilityNamed } from "./hotbar";
import { applyNamedEffect } from "./named-effect";
import { submitIntent } from "./submit";
import { takeManeuver, useAbility, type UseOptions } from "./use";

/** What a sheet's row drags for an action that is no item. */
export interface ManeuverDrag {
  type: "Maneuver";
  actor: string;
  id: string;
  title: string;
}

/** What a journal's link to an effect drags. */
export interface EffectDrag {
  type: "EffectLink";
  typed: string;
}

export interface Dragged {
  type?: string;
  uuid?: string;
}

/** An effect is applied, and any other item given. */
export function dropItem(uuid: string, targets: string[]): Promise<void> {
  return withErrorNotice(async () => {
    const item = await requireItem(uuid);
    const effectModule = effectModuleOfItem(item);
    if (effectModule) await effectModule.apply(targets, item);
    else await submitIntent({ kind: "drop", item: uuid, targets });
  });
}

/** A thing whose drop on a creature hands it over: gear, or a weapon that its holder cannot use. */
function givenThingAt(uuid: string): HeldThing | undefined {
  const thing = heldThingAt(uuid);
  return thing && !(heldAbilityAt(uuid) && canWield(thing)) ? thing : undefined;
}

/** The ability that is being dragged, from a sheet or as its macro. */
export function draggedAbility({ type, uuid = "" }: Dragged): Item.Implementation | undefined {
  if (givenThingAt(uuid)) return undefined;
  return heldAbilityAt(type === "Macro" ? (abilityNamed(abilityOfMacro(uuid) ?? "") ?? "") : uuid);
}

/** Takes what was dropped on creatures, using it if it is an actor's own. False if it is nothing that they take. */
export function dropOnCreatures(dragged: Dragged, options: UseOptions & { targets: string[] }): boolean {
  const { type, uuid = "" } = dragged;
  const { targets } = options;
  const ability = type === "Macro" ? abilityOfMacro(uuid) : heldAbilityAt(uuid)?.uuid;
  const thing = givenThingAt(uuid);
  if (thing) void withErrorNotice(() => handOver(thing, targets));
  else if (ability) void withErrorNotice(() => useAbility(requireAbilityNamed(ability), options));
  else if (type === "Maneuver") void withErrorNotice(() => takeManeuver(dragged as ManeuverDrag, options));
  else if (type === "EffectLink") void withErrorNotice(() => dropLink(dragged as EffectDrag, targets));
  else if (type === "Item") void dropItem(uuid, targets);
  else return false;
  return true;
}

async function dropLink({ typed }: EffectDrag, targets: string[]): Promise<void> {
  const { name, number } = readLink("Effect", typed);
  await applyNamedEffect(name, targets, number);
}
