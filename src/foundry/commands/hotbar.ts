import { Refusal } from "../../engine/core/refusal";
import { bareName, nameOf, phrase } from "../../engine/core/text";
import { gameOf } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { playedActor } from "../world/acting";
import { worldDocument } from "../world/lookup";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Macro: { trivium: { ability: string } };
  }
}

/** The item at this UUID, if it is an ability that an actor holds. */
export function heldAbilityAt(uuid: string): Item.Implementation | undefined {
  const found: unknown = worldDocument(uuid);
  const item = found instanceof Item ? (found as Item.Implementation) : undefined;
  return item?.actor && gameOf(item.actor) && gameOf(item)?.rules.roleOf(item) === "ability"
    ? item
    : undefined;
}

/** The UUID of the ability that a UUID names, or of the one with this name that the played creature has. */
export function abilityNamed(named: string): string | undefined {
  if (/^(Actor|Scene|Item|Compendium)\./.test(named)) return named;
  const items = playedActor()?.items.filter(({ name }) => bareName(name) === bareName(named)) ?? [];
  return items.find(({ uuid }) => heldAbilityAt(uuid))?.uuid;
}

export function requireAbilityNamed(name: string): string {
  const [uuid, actor] = [abilityNamed(name), playedActor()];
  if (uuid) return uuid;
  throw new Refusal(
    actor ? phrase("Refusal.NoSuchAbility", { who: nameOf(actor), name }) : phrase("Refusal.NoTokens"),
  );
}

/** The name or the UUID that a macro was made for. */
export function abilityOfMacro(uuid: string): string | undefined {
  return game.macros.find((macro) => macro.uuid === uuid)?.getFlag(SYSTEM_ID, "ability");
}

/**
 * A character's macro holds a UUID, so it survives a rename and tells namesakes apart. A creature's holds a name, so
 * one bite serves every wolf.
 */
async function assignMacro({ uuid, name, img, actor }: Item.Implementation, slot: number): Promise<void> {
  const ability = actor?.hasPlayerOwner || (actor?.prototypeToken.actorLink && !actor.isToken) ? uuid : name;
  const command = `await ${SYSTEM_ID}.useAbility(${JSON.stringify(ability)});`;
  const made = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro =
    made ?? (await Macro.create({ name, img, type: "script", command, flags: { [SYSTEM_ID]: { ability } } }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function listenToHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const ability = "uuid" in data && typeof data.uuid === "string" ? heldAbilityAt(data.uuid) : undefined;
    if (!ability) return true;
    // Core must be told at once, so the work is started and not awaited.
    void assignMacro(ability, Number(slot));
    return false;
  });
}
