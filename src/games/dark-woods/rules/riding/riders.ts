// A rider and its mount each bear an effect whose source is the other. Ending either parts them.
import type { Effect } from "../../../../engine/core/snapshot";
import { nameOf, type Text } from "../../../../engine/core/text";
import { abilityWith } from "../abilities/ability";
import { markOn, marksOn } from "../marks";
import type { Fighter, Snapshot } from "../shapes";
import { isGone, isIn } from "../states";
import { gamePhrase } from "../terms";

export function ridingMarksOn(fighter: Fighter): Effect[] {
  return [...marksOn(fighter, "riding"), ...marksOn(fighter, "carrying")];
}

export function isRiding(fighter: Fighter): boolean {
  return markOn(fighter, "riding") !== undefined;
}

export function mountOf(snapshot: Snapshot, rider: Fighter): Fighter | undefined {
  const source = markOn(rider, "riding")?.system.source;
  const mount = source === undefined ? undefined : snapshot.creatures.find(({ uuid }) => uuid === source);
  const isMutual = mount && marksOn(mount, "carrying").some(({ system }) => system.source === rider.uuid);
  return isMutual && !isGone(mount) ? mount : undefined;
}

/** In the order in which they got on. */
export function ridersOf(snapshot: Snapshot, mount: Fighter): Fighter[] {
  return marksOn(mount, "carrying").flatMap(({ system }) =>
    snapshot.creatures.filter((rider) => rider.uuid === system.source && mountOf(snapshot, rider) === mount),
  );
}

/** The name of the ability by which a fighter's mount gives it cover, if it does. */
export function coverFromMount(snapshot: Snapshot, rider: Fighter): Text | undefined {
  const mount = mountOf(snapshot, rider);
  const ability = mount && isIn(mount, "healthy") && abilityWith(mount, "coversRiders");
  return mount && ability ? nameOf(mount, ability) : undefined;
}

/** Undefined for any other effect. */
export function ridingLabel({ system: { tags, source } }: Effect): Text | undefined {
  const other = nameOf({ uuid: source });
  if (tags.includes("riding")) return gamePhrase("Riding.On", { other });
  return tags.includes("carrying") ? gamePhrase("Riding.Carrying", { other }) : undefined;
}
