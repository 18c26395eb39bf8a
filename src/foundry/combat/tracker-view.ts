import { remainingTime } from "../../engine/effects";
import type { Ruleset, TrackerRow } from "../../engine/ruleset";
import type { Creature } from "../../engine/snapshot";
import { say } from "../../engine/text";
import { canSee, identityOf, knowsNumbersOf, type Identity } from "../documents/identity";
import { fightingCombatants, snapshotOf } from "../documents/snapshot";
import { gameWithId } from "../games";
import { word } from "../wording";

export function effectViews(rules: Ruleset, creature: Creature): object[] {
  return rules.listedEffects(creature).map(({ effect: { uuid, img, system }, label }) => ({
    uuid,
    img,
    label: word(label),
    time: system.until === "removal" ? "" : word(remainingTime(system)),
  }));
}

export function vitalsView(rules: Ruleset, creature: Creature, identity: Identity): object {
  const { value, max, band, tone } = rules.vitals(creature);
  return { band: word(band), tone, numbers: knowsNumbersOf(identity) ? { value, max } : null };
}

/** What this user is shown of an encounter. A hidden creature has no row. */
export function trackerContext(combat: Combat.Implementation): Record<string, unknown> {
  const played = gameWithId(combat.marker.ruleset);
  const { rules } = played;
  const snapshot = snapshotOf(played, [], combat);
  const creatures = new Map(snapshot.creatures.map((creature) => [creature.uuid, creature]));
  const combatants = new Map(
    [...fightingCombatants(combat)].map(([actor, combatant]) => [actor.uuid, { actor, combatant }]),
  );

  const rowView = ({ who, actions, canBePicked, isDone }: TrackerRow): object[] => {
    const creature = creatures.get(who);
    const { actor, combatant } = combatants.get(who) ?? {};
    if (!creature || !actor || !combatant) return [];
    const identity = identityOf(actor, combatant);
    if (!canSee(identity)) return [];
    const row = {
      ...identity,
      id: combatant.id,
      isActive: who === combat.marker.active,
      isDefeated: combatant.defeated,
      isDone,
      canBePicked: canBePicked && actor.isOwner,
      vitals: vitalsView(rules, creature, identity),
      effects: effectViews(rules, creature),
      actions: actions.map(({ label, isLeft }) => ({
        label: word(label),
        isLeft,
        hint: word(say(isLeft ? "Tracker.Left" : "Tracker.Spent", { action: label })),
      })),
    };
    return [row];
  };

  const groups = rules
    .tracker(snapshot)
    .map(({ label, isCurrent, rows }) => ({ label: word(label), isCurrent, rows: rows.flatMap(rowView) }));
  const seated = new Set([...combatants.values()].map(({ combatant }) => combatant));
  const defeat = rules.defeat(snapshot);
  return {
    ruleset: rules.id,
    groups: groups.filter(({ rows }) => rows.length > 0),
    unseated: game.user.isGM
      ? combat.combatants.filter((combatant) => !seated.has(combatant)).map(({ id, name }) => ({ id, name }))
      : [],
    defeat: defeat && word(defeat),
    isStarted: combat.round > 0,
    canEndTurn: combatants.get(combat.marker.active)?.actor.isOwner === true,
    isGM: game.user.isGM,
  };
}
