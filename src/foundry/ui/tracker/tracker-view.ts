import { activeCreature, type Snapshot } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { hasLikeCreatures } from "../../../engine/rules/grouping";
import type { TrackerRow } from "../../../engine/rules/views";
import { gameOfEncounter, type GameModule } from "../../base/games";
import { canSee, owns } from "../../world/identity";
import { snapshotOfFight } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { renderSlots } from "../slots";
import { renderRun, runsOf } from "./group-view";
import {
  combatantIdentity,
  creatureRowView,
  plainRowView,
  renderRow,
  type RowView,
  type Unfolded,
} from "./row-view";

interface Section {
  label: string;
  isCurrent: boolean;
  rows: RowView[];
}

/** A hidden creature has no row, and so is not counted in any group. */
function sectionsOf(
  gameDef: GameModule,
  snapshot: Snapshot,
  combat: Combat.Implementation,
): Promise<Section[]> {
  const creatures = new Map(snapshot.creatures.map((creature) => [creature.uuid, creature]));
  const combatants = new Map(combat.combatants.map((combatant) => [combatant.uuid, combatant]));
  const viewsOf = (row: TrackerRow): Promise<RowView>[] => {
    const creature = creatures.get(row.who);
    const combatant = combatants.get(creature?.combatant?.uuid ?? "");
    return creature && combatant && canSee(combatantIdentity(combatant))
      ? [creatureRowView(gameDef, snapshot, row, creature, combatant)]
      : [];
  };
  return Promise.all(
    gameDef.rules.tracker(snapshot).map(async ({ label, isCurrent, rows }) => ({
      label: localize(label),
      isCurrent,
      rows: await Promise.all(rows.flatMap(viewsOf)),
    })),
  );
}

/** The rows that the rules do not see, such as another game's creature. Only a GM is shown them. */
function turnlessSection(combat: Combat.Implementation, snapshot: Snapshot | undefined): Section {
  const takingTurns = new Set(snapshot?.creatures.map(({ combatant }) => combatant?.uuid));
  const turnless = game.user.isGM ? combat.combatants.filter(({ uuid }) => !takingTurns.has(uuid)) : [];
  return { label: localize(phrase("Tracker.Unseated")), isCurrent: false, rows: turnless.map(plainRowView) };
}

/** Each row, or each group of rows, as HTML. */
async function renderSection(section: Section, isGrouped: boolean, unfolded: Unfolded): Promise<object> {
  const rendering = isGrouped
    ? runsOf(section.rows).map((run) => renderRun(run, unfolded))
    : section.rows.map((row) => renderRow(row, unfolded));
  return { ...section, rows: await Promise.all(rendering) };
}

async function encounterView(combat: Combat.Implementation, unfolded: Unfolded): Promise<object> {
  const gameDef = gameOfEncounter(combat);
  const snapshot = gameDef && snapshotOfFight(gameDef, combat);
  const sections = [
    ...(gameDef && snapshot ? await sectionsOf(gameDef, snapshot, combat) : []),
    turnlessSection(combat, snapshot),
  ].filter(({ rows }) => rows.length > 0);
  const isGrouped = combat.marker.isGrouped === true;
  const defeat = snapshot && gameDef?.rules.defeat(snapshot);
  const active = snapshot && activeCreature(snapshot);
  return {
    sections: await Promise.all(sections.map((section) => renderSection(section, isGrouped, unfolded))),
    isGrouped,
    canBeGrouped: game.user.isGM && (isGrouped || (snapshot && hasLikeCreatures(snapshot))),
    defeat: defeat && localize(defeat),
    isStarted: combat.round > 0,
    canEndTurn: active && owns(active.uuid),
    canBeSetUp: gameDef?.configureEncounter !== undefined,
    isGM: game.user.isGM,
  };
}

/** What this user is shown in the tracker. There may be no encounter yet. */
export async function trackerContext(
  gameDef: GameModule,
  combat: Combat.Implementation | null,
  unfolded: Unfolded,
): Promise<object> {
  const encounter = combat && (await encounterView(combat, unfolded));
  const slots = await renderSlots(gameDef.tracker?.list, { encounter, ...gameDef.tracker?.context(combat) });
  return { ruleset: gameDef.id, encounter, slots };
}
