import { isActive } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { ActionContext } from "../../../engine/rules/action-context";
import type { ListedAction } from "../../../engine/rules/actions";
import { isIconShown } from "../../base/compat";
import { requireGameOf } from "../../base/games";
import { passTurnIfNext } from "../../world/acting";
import { favouriteKey, favouritesOf } from "../../world/favourites";
import { identityOf } from "../../world/identity";
import { snapshotAround } from "../../world/snapshot";
import { localize, signed } from "../../world/wording";
import { actionViews, vitalsView } from "../creature-view";
import { slottedActions } from "./slots";

/** A creature as the bar shows it, with the actions behind its buttons. */
export interface BarContents {
  actor: Actor.Implementation;
  actions: ListedAction[];
  slots: ListedAction[];
  /** What its turn button does, if it has one. */
  turnStep: "next" | "pick" | undefined;
  view: object;
}

function actionView(action: ListedAction, favourites: readonly string[]): object {
  const { label, img, bonus, amount, usesLeft, whyNot } = action;
  const key = favouriteKey(action);
  return {
    key,
    img,
    amount,
    label: localize(label),
    bonus: bonus === undefined ? "" : signed(bonus),
    uses: usesLeft === undefined ? "" : localize(phrase("Bar.Uses", { count: usesLeft })),
    whyNot: whyNot && localize(whyNot),
    hint: localize(whyNot ? phrase("Bar.WhyNot", { action: label, reason: whyNot }) : label),
    isFavourite: favourites.includes(key),
    canBeDragged: action.kind !== "check",
  };
}

function groupViews(actions: readonly ListedAction[], favourites: readonly string[]): object[] {
  const labels = new Set(actions.map(({ group }) => localize(group)));
  return [...labels].map((label) => ({
    label,
    actions: actions
      .filter(({ group }) => localize(group) === label)
      .map((action) => actionView(action, favourites)),
  }));
}

function stateViews({ effects }: Actor.Implementation): object[] {
  return effects
    .filter((effect) => effect.active && isIconShown(effect))
    .map(({ name, img }) => ({ name, img }));
}

export function barContents(actor: Actor.Implementation): BarContents {
  const { id, rules } = requireGameOf(actor);
  const snapshot = snapshotAround(actor);
  const wasActing = isActive(snapshot, actor);
  // One that comes next is shown as it will be once its turn has begun.
  const isNext = passTurnIfNext(actor, snapshot) !== undefined;
  const context = new ActionContext(snapshot);
  const creature = context.creature(actor.uuid);
  const row = rules
    .tracker(snapshot)
    .flatMap(({ rows }) => rows)
    .find(({ who }) => who === actor.uuid);

  const actions = rules.actions(context, creature);
  const favourites = favouritesOf(actor);
  const slots = slottedActions(actions, favourites);
  const canGo = !isNext && row?.canBePicked === true && !row.isOutOfOrder;
  const turnStep = wasActing ? "next" : canGo ? "pick" : undefined;
  const identity = identityOf(actor);
  const view = {
    ...identity,
    ruleset: id,
    isActing: wasActing,
    isNext,
    canGo,
    vitals: vitalsView(rules, creature, identity),
    states: stateViews(actor),
    left: actionViews(row?.actions ?? []),
    slots: slots.map((action, index) => ({ ...actionView(action, favourites), number: index + 1 })),
    groups: groupViews(actions, favourites),
  };
  return { actor, actions, slots, turnStep, view };
}
