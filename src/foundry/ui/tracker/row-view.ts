import { QUICK_ROW, type Creature, type Snapshot } from "../../../engine/core/snapshot";
import type { Identity } from "../../../engine/referee/record";
import { kindOf } from "../../../engine/rules/grouping";
import type { TrackerRow } from "../../../engine/rules/views";
import { gameOf, type GameModule } from "../../base/games";
import { templatePath } from "../../base/system";
import { identityOf, identityOfRow, owns } from "../../world/identity";
import { statusId } from "../../world/statuses";
import { localize } from "../../world/wording";
import { actionViews, vitalsView, type VitalsView } from "../creature-view";
import { renderModuleEffects } from "../module-effects";
import { renderSlots } from "../slots";
import { poolViews } from "./health";
import { effectsView } from "./icons-view";

/** The number that tells a token from its fellows. */
const NUMBER = / \(\d+\)$/;

/** The keys of the rows and the groups that a user has unfolded. */
export type Unfolded = ReadonlySet<string>;

/** What a group needs to know of a row. Its templates get more. */
export interface RowView extends Identity {
  /** Tells it from the creature's other rows. */
  key: string;
  /** Its name without the token's number. */
  stem: string;
  isDefeated: boolean;
  /** The same for rows that may fold together. */
  kind?: string;
  isActive?: boolean;
  isDone?: boolean;
  isRepeat?: boolean;
  canBePicked?: boolean;
  isOutOfOrder?: boolean;
  /** The count or the initiative on which it acts. */
  order?: number;
  vitals?: VitalsView | null;
}

export function combatantIdentity(combatant: Combatant.Implementation): Identity {
  return combatant.actor ? identityOf(combatant.actor, { combatant }) : identityOfRow(combatant);
}

/** What core's own row would show and offer. It is all that a combatant gets whom the rules do not see. */
export function plainRowView(combatant: Combatant.Implementation): RowView {
  const { id, hidden, defeated, token, actor } = combatant;
  const identity = combatantIdentity(combatant);
  const isInView = Boolean(token) && token?.parent === canvas.scene;
  const view = {
    id,
    key: id ?? "",
    stem: identity.name.replace(NUMBER, ""),
    number: NUMBER.exec(identity.name)?.[0],
    isGM: game.user.isGM,
    isRowHidden: hidden,
    isDefeated: defeated,
    isMarkedDefeated: isMarkedDefeated(combatant),
    canPing: isInView && game.user.hasPermission("PING_CANVAS"),
    canPan: isInView && !game.user.isGM,
    resource: actor?.testUserPermission(game.user, "OBSERVER") ? combatant.resource?.toString() : undefined,
  };
  return { ...identity, ...view };
}

/** A creature can also count as defeated from its wounds alone, which the tracker's button does not heal. */
export function isMarkedDefeated({ actor, defeated }: Combatant.Implementation): boolean {
  const gameDef = actor && gameOf(actor);
  return gameDef ? actor.statuses.has(statusId(gameDef, gameDef.defeatedState)) : defeated;
}

function turnView(snapshot: Snapshot, row: TrackerRow): object {
  const marks = row.marks ?? [];
  return {
    isActive: row.isInPlay ?? row.who === snapshot.encounter?.system.active,
    isRepeat: row.isRepeat,
    isDone: row.isDone,
    count: row.count?.toString(),
    marks: marks.map((mark) => localize(mark)),
    marksHint: localize(marks),
    canBePicked: row.canBePicked && (row.isOutOfOrder ? game.user.isGM : owns(row.who)),
    isOutOfOrder: row.isOutOfOrder,
    actions: actionViews(row.actions),
  };
}

export async function creatureRowView(
  gameDef: GameModule,
  snapshot: Snapshot,
  row: TrackerRow,
  creature: Creature,
  combatant: Combatant.Implementation,
): Promise<RowView> {
  const { rules, tracker } = gameDef;
  const plain = plainRowView(combatant);
  const vitals = creature.type === QUICK_ROW ? null : vitalsView(rules, creature, plain);
  const [health, ...otherPools] = vitals?.numbers ? poolViews(gameDef, creature) : [];
  const kind = kindOf(creature);
  const view = {
    ...plain,
    ...tracker?.rowView(creature),
    ...turnView(snapshot, row),
    ...effectsView(gameDef, creature, combatant.actor, !health),
    key: row.isRepeat ? `${plain.key}-${row.count}` : plain.key,
    // A token that the GM has renamed stands apart, or its group would give away what it is.
    kind: kind && `${kind}-${plain.stem}`,
    order: row.count ?? (row.isRepeat ? undefined : (combatant.initiative ?? undefined)),
    creature: creature.uuid,
    isOwner: owns(row.who),
    vitals,
    health,
    otherPools,
    moduleEffects: await renderModuleEffects(creature),
  };
  const slots = await renderSlots(tracker?.row, view);
  return Object.assign(view, { slots });
}

/** What is folded away is still in the page, where modules look for it. */
export async function renderRow(row: RowView, unfolded: Unfolded, isFoldedAway = false): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const isUnfolded = unfolded.has(row.key);
  const view = { ...row, isFoldedAway, isUnfolded, showsActions: isUnfolded || row.isActive };
  const details = row.isRepeat ? "" : await renderTemplate(templatePath("tracker/row-details"), view);
  return renderTemplate(templatePath("tracker/row"), { ...view, details });
}
