import { EFFECT_TYPE, effectData } from "../../../engine/effects";
import type { Effect } from "../../../engine/snapshot";
import { nameOf } from "../../../engine/text";
import type { Use } from "./abilities/use-of";
import { armorWornBy, hitPointsOf } from "./attributes";
import type { Fight, Fighter, Table } from "./shapes";
import { RULESET_ID, tell } from "./terms";

// Two fighters who share damage each bear an effect whose source is the other. Ending either parts them.

const MERGED = "merged";

export function bondOf(fighter: Fighter): Effect | undefined {
  return fighter.effects.find(({ system }) => system.tags.includes(MERGED));
}

function part(fight: Fight, fighter: Fighter): void {
  for (const bearer of fight.snapshot.creatures) {
    const bond = bondOf(bearer);
    if (bond && (bearer === fighter || bond.system.source === fighter.uuid))
      fight.ledger.delete(bearer, bond);
  }
}

export function merge(fight: Fight, { user, ability }: Use, wearer: Fighter): void {
  const values = { who: nameOf(user), wearer: nameOf(wearer) };
  if (armorWornBy(wearer).length > 0) fight.objection(tell("Refusal.Armored", values));
  part(fight, user);
  part(fight, wearer);

  for (const [bearer, other] of [
    [user, wearer],
    [wearer, user],
  ] as const) {
    const system = effectData(RULESET_ID, { source: other.uuid, until: "encounterEnd", tags: [MERGED] });
    fight.ledger.create(bearer, "ActiveEffect", {
      name: ability.name,
      img: ability.img,
      type: EFFECT_TYPE,
      system,
    });
  }
  fight.report.change(tell("Change.Merges", values));
}

/** Whoever takes half of this fighter's damage, for as long as they have Hit Points. */
export function sharerOf(table: Table, fighter: Fighter): Fighter | undefined {
  const source = bondOf(fighter)?.system.source;
  const other = source === undefined ? undefined : table.creatures.find(({ uuid }) => uuid === source);
  const isMutual = other && other !== fighter && bondOf(other)?.system.source === fighter.uuid;
  return isMutual && hitPointsOf(other) > 0 ? other : undefined;
}
