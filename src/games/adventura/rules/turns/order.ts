import { totalOf } from "../../../../engine/modifiers";
import type { Resolving } from "../../../../engine/resolving";
import { rosterOf } from "../../../../engine/snapshot";
import { nameOf } from "../../../../engine/text";
import { rollD20 } from "../checks";
import { modifiersOf } from "../figures";
import { editTurn, isHero } from "../fighters";
import type { Fight, Fighter, Table } from "../shapes";

/** Effects on all d20 rolls change the roll, but not who wins a tie. */
export function initiativeModifier(fighter: Fighter): number {
  const { dexterity, wisdom } = fighter.system.attributes;
  return dexterity + wisdom + totalOf(modifiersOf(fighter, ["initiative"]));
}

/** From the highest Initiative down. Ties go to the larger modifier, then to Heroes, then to the older row. */
export function turnOrder(table: Table): Fighter[] {
  const ranked = rosterOf(table).map((fighter) => {
    const {
      combatant,
      system: { attributes },
    } = fighter;
    const tieBreaker = combatant?.system.adventura.tieBreaker ?? attributes.dexterity + attributes.wisdom;
    return {
      fighter,
      initiative: combatant?.initiative ?? -Number.MAX_SAFE_INTEGER,
      tieBreaker,
      hero: Number(isHero(fighter)),
      place: combatant?.place ?? 0,
    };
  });
  ranked.sort(
    (one, other) =>
      other.initiative - one.initiative ||
      other.tieBreaker - one.tieBreaker ||
      other.hero - one.hero ||
      one.place - other.place,
  );
  return ranked.map(({ fighter }) => fighter);
}

export function* rollInitiative(fight: Fight, roller: Fighter): Resolving {
  if (!roller.combatant) return;
  const { total } = yield* rollD20(fight, {
    id: `initiative:${roller.uuid}`,
    roller,
    stat: "initiative",
    label: nameOf(roller),
  });
  fight.ledger.edit(roller.combatant, { initiative: total });
  editTurn(fight, roller, { tieBreaker: initiativeModifier(roller) });
}

/** A figure that was typed stands. */
export function* rollMissingInitiative(fight: Fight): Resolving {
  const unrolled = rosterOf(fight.snapshot).filter(({ combatant }) => combatant?.initiative === null);
  for (const fighter of unrolled.sort(
    (one, other) => (one.combatant?.place ?? 0) - (other.combatant?.place ?? 0),
  ))
    yield* rollInitiative(fight, fighter);
}
