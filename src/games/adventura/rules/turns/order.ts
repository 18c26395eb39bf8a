import { totalOf } from "../../../../engine/core/modifiers";
import type { Resolving } from "../../../../engine/core/resolving";
import { rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { areAlike, isGrouped } from "../../../../engine/rules/grouping";
import { rollD20 } from "../checks";
import { editTurn, isHero } from "../fighters";
import { checkModifiers, modifiersOf } from "../figures";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { gamePhrase } from "../terms";

/** Effects on all d20 rolls change the roll, but not who wins a tie. */
export function initiativeModifier(fighter: Fighter): number {
  const { dexterity, wisdom } = fighter.system.attributes;
  return dexterity + wisdom + totalOf(modifiersOf(fighter, ["initiative"]));
}

/** From the highest Initiative down. Ties go to the larger modifier, then to Heroes, then to the older row. */
export function turnOrder(snapshot: Snapshot): Fighter[] {
  const ranked = rosterOf(snapshot).map((fighter) => {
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

function takePlace(context: ActionContext, fighter: Fighter, initiative: number): void {
  if (fighter.combatant) context.ledger.edit(fighter.combatant, { initiative });
  editTurn(context, fighter, { tieBreaker: initiativeModifier(fighter) });
}

/** What its group has rolled or been given. A member whose roll would differ, as when it is Slowed, stands apart. */
function groupInitiative(snapshot: Snapshot, fighter: Fighter): number | undefined {
  if (!isGrouped(snapshot)) return undefined;
  const bonusOf = (roller: Fighter): number => totalOf(checkModifiers(snapshot, roller, "initiative"));
  const fellow = turnOrder(snapshot).find(
    (other) =>
      other.combatant?.initiative !== null && areAlike(fighter, other) && bonusOf(other) === bonusOf(fighter),
  );
  return fellow?.combatant?.initiative ?? undefined;
}

export function* rollInitiative(context: ActionContext, roller: Fighter): Resolving {
  if (!roller.combatant) return;
  const shared = groupInitiative(context.snapshot, roller);
  if (shared !== undefined) {
    const modifiers = [{ label: gamePhrase("Turn.SharesInitiative"), value: shared }];
    context.report.roll({
      label: nameOf(roller),
      dice: [],
      modifiers,
      total: shared,
      isInitiative: true,
      secretOf: roller.uuid,
    });
    return takePlace(context, roller, shared);
  }
  const { total } = yield* rollD20(context, {
    id: `initiative:${roller.uuid}`,
    roller,
    stat: "initiative",
    label: nameOf(roller),
  });
  context.report.markInitiative();
  takePlace(context, roller, total);
}

/** An Initiative that was typed in is kept. */
export function* rollMissingInitiative(context: ActionContext): Resolving {
  const unrolled = rosterOf(context.snapshot).filter(({ combatant }) => combatant?.initiative === null);
  for (const fighter of unrolled.sort(
    (one, other) => (one.combatant?.place ?? 0) - (other.combatant?.place ?? 0),
  ))
    yield* rollInitiative(context, fighter);
}
