// The actions that anyone can take, as the action bar lists them.
import { totalOf } from "../../../../engine/core/modifiers";
import type { Phrase } from "../../../../engine/core/text";
import { centerOf, placed, tokenPair } from "../../../../engine/map/battlefield";
import type { Listing } from "../../../../engine/rules/listing";
import { refusalOf, refusalOfAll } from "../../../../engine/rules/rehearsal";
import { actionName, ACTIONS, choicesForAction, takeAction } from "../actions/actions";
import { whyImmobile } from "../actions/moving";
import { isNet } from "../actions/nets";
import { hitMark } from "../attacks/attack";
import { hasEffect } from "../effects";
import { areAllies, countMarks, meleeWeaponsOf, turnOf } from "../fighters";
import { captivesOf, holdOn } from "../holds";
import { ACTION, type ActionContext, type ActionItem, type Fighter, type Snapshot } from "../shapes";
import { ACTION_IDS, COSTS, gamePhrase, type CheckStat } from "../terms";
import { tileModifiers } from "../tiles";

type ActionId = (typeof ACTION_IDS)[number];

const TARGETED: ActionId[] = [
  "analyzeTactics",
  "bodyBlock",
  "charge",
  "defensiveRiding",
  "demoralize",
  "disarm",
  "feint",
  "firstAid",
  "goad",
  "improvisedPower",
  "rush",
  "shove",
  "sunder",
  "throwNet",
  "tossItem",
  "trip",
  "wrestle",
];

/** What an action's first roll is made with, where that does not depend on a choice or on the target. */
const ROLLED_WITH: Partial<Record<ActionId, CheckStat>> = {
  analyzeTactics: "tactics",
  feint: "bluff",
  firstAid: "heal",
  goad: "persuasion",
  rush: "accuracy",
  shove: "accuracy",
  spurMount: "ride",
  throwNet: "accuracy",
  tossItem: "accuracy",
  trip: "accuracy",
  wrestle: "accuracy",
};

/** What picking a target or filling in the dialog will mend. */
const PROVISIONAL = [gamePhrase("Refusal.NoTarget").key, gamePhrase("Refusal.NeedsDamage").key];

function isNetted(fighter: Fighter): boolean {
  const hold = holdOn(fighter);
  return hold !== undefined && isNet(hold);
}

function pinnedItem({ items }: Fighter, id: ActionId): ActionItem | undefined {
  return items.find((item): item is ActionItem => item.type === ACTION && item.system.action === id);
}

/** Nothing records who rides what, so a rider is taken to be whoever is on the token of a larger ally. */
function isMounted(snapshot: Snapshot, rider: Fighter): boolean {
  return snapshot.creatures.some((mount) => {
    const pair = mount !== rider && tokenPair(snapshot, rider, mount);
    if (!pair || pair.to.width <= pair.from.width || !areAllies(rider, mount)) return false;
    const { x, y } = centerOf(pair.from);
    const { to } = pair;
    return x > to.x && x < to.x + to.width && y > to.y && y < to.y + to.height;
  });
}

/** A net is no item, so having one is shown by having its action on the sheet. That will do for a mount too. */
function appliesNow(snapshot: Snapshot, user: Fighter, id: ActionId): boolean {
  const isFighting = turnOf(snapshot, user) !== undefined;
  const hasMount = (): boolean => pinnedItem(user, id) !== undefined || isMounted(snapshot, user);

  if (id === "standFromProne") return hasEffect(user, "prone");
  if (id === "grapple") return captivesOf(snapshot, user).length > 0;
  if (id === "escape") return holdOn(user) !== undefined || snapshot.creatures.some(isNetted);
  if (id === "slowEscape") return holdOn(user) ? isNetted(user) : snapshot.creatures.some(isNetted);
  if (id === "throwNet" || id === "foldNet")
    return Boolean(pinnedItem(user, id) ?? pinnedItem(user, "throwNet"));
  if (id === "spurMount") return hasMount();
  if (id === "defensiveRiding") return isFighting && hasMount();
  if (id === "bodyBlock") return isFighting;
  if (id === "sunder") return meleeWeaponsOf(user).length > 0;
  // Flanking is a bonus to an attack, and nothing to do.
  return id !== "flanking";
}

function needsTarget(snapshot: Snapshot, user: Fighter, id: ActionId): boolean {
  if (id === "grapple") return captivesOf(snapshot, user).length > 1;
  if (id === "acrobaticManeuver") return !placed(snapshot, user) || !turnOf(snapshot, user);
  if (id !== "escape" && id !== "slowEscape") return TARGETED.includes(id);

  const captor = holdOn(user)?.counter.system.source;
  return !isNetted(user) && !snapshot.creatures.some(({ uuid }) => uuid === captor);
}

/** The targets on whom an action costs less, or without whom it has no cost at all. */
function tellingTargets(snapshot: Snapshot, user: Fighter, id: ActionId): Fighter[] {
  if (id === "escape" || id === "slowEscape") return holdOn(user) ? [] : snapshot.creatures.filter(isNetted);
  if (id !== "demoralize" && id !== "goad") return [];
  return snapshot.creatures.filter((other) => countMarks(snapshot, user, "thisTurn", hitMark(other)) > 0);
}

/** It is refused only if it would be in each of the ways that its dialog offers. */
function whyNotTake(context: ActionContext, user: Fighter, id: ActionId): Phrase | null {
  const targets = tellingTargets(context.snapshot, user, id)
    .slice(0, 1)
    .map(({ uuid }) => uuid);
  const intent = { actor: user.uuid, targets };
  const ways = choicesForAction(context, id, intent).find((offered) => offered.id === "way")?.options;
  const variants = ways?.map((way) => ({ ...intent, choices: { way: way.id } })) ?? [intent];

  const reasons = variants.map((variant) => {
    const reason = refusalOf(context, (trial) => takeAction(trial, id, variant));
    return reason && PROVISIONAL.includes(reason.key) ? null : reason;
  });
  // A Charge asks for its target before it moves.
  return refusalOfAll(reasons) ?? (id === "charge" ? whyImmobile(user) : null);
}

function listedManeuver(context: ActionContext, user: Fighter, id: ActionId, group: Phrase): Listing {
  const { snapshot } = context;
  const stat = ROLLED_WITH[id];
  const listing: Listing = {
    kind: "maneuver",
    id,
    label: actionName(id),
    group,
    targets: needsTarget(snapshot, user, id) ? "other" : "none",
    bonus: stat && totalOf(tileModifiers(snapshot, user, stat)),
    whyNot: whyNotTake(context, user, id),
  };

  const item = pinnedItem(user, id);
  return item ? { ...listing, kind: "use", id: item.uuid, label: item.name, img: item.img } : listing;
}

export function listedManeuvers(context: ActionContext, user: Fighter): Listing[] {
  const ids = ACTION_IDS.filter((id) => appliesNow(context.snapshot, user, id));
  return COSTS.flatMap((cost) =>
    ids
      .filter((id) => ACTIONS.get(id)?.cost === cost)
      .map((id) => listedManeuver(context, user, id, gamePhrase(`Listed.${cost}`))),
  );
}
