import { ask, type Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { isTimed } from "../../../../engine/rules/effects";
import { douse } from "../attacks/oil";
import { raiseAura } from "../aura";
import { allows } from "../environment";
import { setHitPoints, syncDerivedState } from "../hit-points";
import type { Consequence, Duration, Keywords, Moment } from "../keywords/keywords";
import { fling, forceMove } from "../map/pushing";
import { merge } from "../merging";
import type { ActionContext, Fighter } from "../shapes";
import { inflictState, noteImmunity, removeState, type Tag } from "../state-changes";
import { isIn } from "../states";
import { gamePhrase, type State } from "../terms";
import { editTurn } from "../turns/turn-state";
import { isSameScale, terrainNeededBy } from "./ability";
import { split } from "./arrivals";
import { recover, recoverRestDice } from "./healing";
import type { Use } from "./use-of";

const DAMAGE_PER_METER_PUSHED = 10;

/** Who a consequence applies to, and what it needs to know of the action so far. */
export interface Recipient {
  on: Fighter;
  /** Makes the labels of its dice and questions unique. */
  id: string;
  damage?: number;
  isHoldingTarget?: boolean;
}

function tagFor({ traits, attack }: Keywords, state: State): Tag | undefined {
  if (state === "distracted" && traits.includes("lure")) return "lure";
  return state === "grabbed" && attack?.ranges.includes("melee") === false ? "snare" : undefined;
}

function inflict(
  context: ActionContext,
  { user, keywords }: Use,
  bearer: Fighter,
  state: State,
  duration: Duration,
): void {
  if (state === "disarmed" && !isSameScale(user, bearer)) return noteImmunity(context, bearer, state);
  inflictState(context, bearer, state, duration, {
    anchor: user,
    source: user,
    tag: tagFor(keywords, state),
  });
}

/** An ability that needs a permanent state ends only that: release does not break a fresh grab. */
function endState(context: ActionContext, { keywords }: Use, bearer: Fighter, state: State): void {
  const isPermanentOnly = keywords.conditions.some(
    (condition) => condition.state === state && condition.isPermanent,
  );
  removeState(context, bearer, state, (effect) => !isPermanentOnly || !isTimed(effect));
  syncDerivedState(context, bearer);
}

function* holdOrThrow(
  context: ActionContext,
  use: Use,
  { on, id }: Recipient,
  duration: Duration,
): Resolving {
  const choice = yield* ask({
    id: `${id}:hold`,
    topic: "darkWoodsHold",
    seat: use.user.seat,
    prompt: gamePhrase("Question.Hold", { who: nameOf(use.user), target: nameOf(on) }),
    options: ["hold", "letGo"].map((option) => ({ id: option, label: gamePhrase(`Question.${option}`) })),
    fallback: "hold",
  });
  inflict(context, use, on, "prone", duration);
  if (choice === "hold") inflict(context, use, on, "grabbed", duration);
}

function* applyConsequence(
  context: ActionContext,
  use: Use,
  result: Consequence,
  recipient: Recipient,
): Resolving {
  const { on, id } = recipient;
  const who = nameOf(on);
  switch (result.kind) {
    case "state":
      return inflict(context, use, on, result.state, result.duration);
    case "remove":
      return endState(context, use, on, result.state);
    case "holdOrThrow":
      return yield* holdOrThrow(context, use, recipient, result.duration);
    case "recover":
      return yield* recover(context, use, result.isUsers ? use.user : on, id, result);
    case "restDice":
      return yield* recoverRestDice(context, on, id);
    case "revive":
      removeState(context, on, "dead");
      return setHitPoints(context, on, result.hitPoints);
    case "push":
      return yield* forceMove(
        context,
        use.user,
        on,
        1 + Math.floor((recipient.damage ?? 0) / DAMAGE_PER_METER_PUSHED),
      );
    case "fling":
      return yield* fling(context, use, on);
    case "leave":
      editTurn(context, on, { hasEscaped: true });
      return context.report.change(gamePhrase("Change.Escapes", { who }));
    case "cancelSprint":
      // A sprint from an earlier turn has already begun to run out, and still rushes.
      return removeState(
        context,
        on,
        "rushed",
        ({ system }) => system.tags.includes("sprint") && system.turns > 0,
      );
    case "split":
      return split(context, use);
    case "merge":
      return merge(context, use, on);
    case "aura":
      return raiseAura(context, use);
    case "douse":
      return douse(context, use, on);
    case "soothe":
      // Shared among all the targets, so the ability rolls it once for itself.
      return;
  }
}

function applies(context: ActionContext, use: Use, result: Consequence, recipient: Recipient): boolean {
  if (result.kind !== "state") return true;
  if (result.onlyIf === "already") return isIn(recipient.on, result.state);
  if (result.onlyIf === "targetGrabbed") return recipient.isHoldingTarget === true;
  // Flight that works anywhere protects only where there is room for it.
  const isCramped =
    use.ability.system.quirks.worksAnywhere && !allows(context.snapshot, terrainNeededBy(use.ability));
  return !(isCramped && result.state === "defending");
}

export function* applyConsequences(
  context: ActionContext,
  use: Use,
  when: Moment,
  recipient: Recipient,
): Resolving {
  if (use.keywords.consequences.length === 0) return;
  // All are judged before any lands, so that a stun does not find its own target "already stunned".
  const due = use.keywords.consequences.filter(
    (result) => result.when === when && applies(context, use, result, recipient),
  );
  const { on, damage, isHoldingTarget } = recipient;
  for (const [index, result] of due.entries()) {
    yield* applyConsequence(context, use, result, {
      on,
      damage,
      isHoldingTarget,
      id: `${recipient.id}:${when}:${index}`,
    });
  }
}
