// Nets, and getting out of one or out of a wrestler's hold. A net's counter keeps its TN as its rating, and its weight as its stage.

import { counterOf } from "../../../../banes-and-boons/rules/in-force";
import { numberIn } from "../../../../engine/core/intents";
import { typedBonus } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { provoke } from "../attacks/provoking";
import { singleAttack } from "../attacks/single-attack";
import { bestWay, rollAgainst, type Way } from "../checks";
import { giveCatalogEffect, hasEffect } from "../effects";
import { editTurn, turnOf } from "../fighters";
import { holdOn, NET_TAG, type Hold } from "../holds";
import { halfPaceOf } from "../pace";
import { attackChoices, choice, wayChoice } from "../powers/choices";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, type Cost } from "../terms";
import { openingStrike, soleTarget, wayOf, workAt, type Action, type ActionInput } from "./action";
import { allowSquares } from "./moving";
import { setHoldStage, wrestleContest, ESCAPING } from "./wrestling";

const BARBED_TAG = "barbed";
const NET_TN = 14;
const BARBS = 5;
const LOWEST_TN = 5;
const SLOW_ESCAPE_ROUNDS = 4;
const FOLDING_ROUNDS = { proficient: 4, unskilled: 8 };
const HELPS = ["helpBriefly", "helpFully"] as const;

/** What each kind of patient work takes off a net's Target Number. */
export const LOOSENINGS = { slowEscape: 10, helpBriefly: 2, helpFully: 7 };

export function netTn(largerBy: number, isBarbed: boolean): number {
  return NET_TN + Math.max(0, largerBy) + (isBarbed ? BARBS : 0);
}

export function loosened(tn: number, by: number): number {
  return Math.max(LOWEST_TN, tn - by);
}

export function isNet({ counter }: Hold): boolean {
  return counter.system.tags.includes(NET_TAG);
}

function* throwNet(context: ActionContext, input: ActionInput): Resolving {
  const { user, options } = input;
  const { choices } = options;
  const { victim } = yield* singleAttack(
    context,
    { ...openingStrike(input, "dodge"), range: 0 },
    soleTarget(context, input),
  );
  provoke(context, user, options);
  if (!victim) return;

  const weight = Math.max(0, numberIn(choices, "weight") ?? 0);
  const isBarbed = choices?.barbed === true;
  const rating = netTn((numberIn(choices, "netSize") ?? 0) - victim.system.sizeRating, isBarbed);
  const { isSuccess } = yield* rollAgainst(
    context,
    { id: "lift", roller: victim, stat: "lift" },
    Math.floor(weight / 2),
  );
  const stage = isSuccess ? "grabbed" : "held";
  yield* setHoldStage(context, victim, undefined);
  yield* giveCatalogEffect(context, victim, stage, {
    source: user.uuid,
    rating,
    tags: isBarbed ? [NET_TAG, BARBED_TAG] : [NET_TAG],
  });
  const counter = counterOf(victim, stage);
  if (counter) context.ledger.edit(counter, { system: { stage: weight } });
  if (!isSuccess && !hasEffect(victim, "prone")) yield* giveCatalogEffect(context, victim, "prone");
}

/** A target who is caught is being helped. Otherwise the user is the one who is caught. */
function caughtIn({ user, targets }: ActionInput): { captive: Fighter; hold: Hold } {
  const helped = targets.find(
    (target) => target !== user && holdOn(target)?.counter.system.tags.includes(NET_TAG),
  );
  const captive = holdOn(user) || !helped ? user : helped;
  const hold = holdOn(captive);
  if (!hold) throw new Refusal(gamePhrase("Refusal.NotCaught", { who: nameOf(user) }));
  return { captive, hold };
}

function* escapeNet(
  context: ActionContext,
  { user, options }: ActionInput,
  captive: Fighter,
  { counter: { system } }: Hold,
): Resolving {
  const tn = system.rating ?? NET_TN;
  const isLifted = options.choices?.lift === true;
  const ways: Way[] = captive === user ? ESCAPING : [{ stat: "legerdemain", steps: 1 }];
  const way: Way = isLifted ? { stat: "lift" } : bestWay(context, user, ways, tn);
  const check = { ...way, id: "escape", roller: user, extra: typedBonus(options) };
  const { isSuccess } = yield* rollAgainst(context, check, isLifted ? system.stage : tn);
  if (isSuccess) yield* setHoldStage(context, captive, undefined);
  else if (system.tags.includes(BARBED_TAG)) yield* giveCatalogEffect(context, captive, "bleeding");
}

function* escape(context: ActionContext, input: ActionInput): Resolving {
  const { user, options } = input;
  const { captive, hold } = caughtIn(input);
  if (isNet(hold)) return yield* escapeNet(context, input, captive, hold);

  const captor = context.find(hold.counter.system.source) ?? soleTarget(context, input);
  if (!(yield* wrestleContest(context, user, captor, false, options)).isWon) return;
  yield* setHoldStage(context, user, hold.stage === "pinned" ? "grabbed" : undefined, captor);
  if (hold.stage === "grabbed") allowSquares(context, user, halfPaceOf(user).squares);
  if (hold.stage === "held" && turnOf(context.snapshot, user))
    editTurn(context, user, { spent: ["fullRound"] });
}

function escapeCost(_context: ActionContext, input: ActionInput): Cost {
  const { hold } = caughtIn(input);
  return hold.stage === "grabbed" || (hold.stage === "held" && !isNet(hold)) ? "primary" : "fullRound";
}

function slowEscape(context: ActionContext, input: ActionInput): void {
  const { captive, hold } = caughtIn(input);
  if (!isNet(hold)) throw new Refusal(gamePhrase("Refusal.NoNet", { who: nameOf(captive) }));
  const isOwn = captive === input.user;
  if (isOwn && !workAt(context, captive, "slowEscape", SLOW_ESCAPE_ROUNDS)) return;
  const rating = loosened(
    hold.counter.system.rating ?? NET_TN,
    LOOSENINGS[isOwn ? "slowEscape" : wayOf(input, HELPS)],
  );
  context.ledger.edit(hold.counter, { system: { rating } });
  context.report.change(gamePhrase("Change.Loosened", { who: nameOf(captive), tn: rating }));
}

function isHelping(input: ActionInput): boolean {
  return caughtIn(input).captive !== input.user;
}

export const NET_ACTIONS = {
  throwNet: {
    cost: "fullRound",
    choices: (_context, { user }) => [
      choice("weight", { least: 0, initial: 20, isRequired: true }),
      choice("netSize", { least: 0, initial: user.system.sizeRating, isRequired: true }),
      choice("barbed"),
      choice("threatened"),
      ...attackChoices(user),
    ],
    resolve: throwNet,
  },
  escape: {
    cost: "fullRound",
    costOf: escapeCost,
    choices: (_context, input) => (isNet(caughtIn(input).hold) ? [choice("lift")] : []),
    resolve: escape,
  },
  slowEscape: {
    cost: "fullRound",
    costOf: (_context, input) =>
      isHelping(input) && wayOf(input, HELPS) === "helpBriefly" ? "primary" : "fullRound",
    choices: (_context, input) => (isHelping(input) ? [wayChoice(HELPS)] : []),
    resolve: slowEscape,
  },
  foldNet: {
    cost: "fullRound",
    choices: () => [wayChoice(Object.keys(FOLDING_ROUNDS)), choice("threatened")],
    resolve(context, input) {
      workAt(
        context,
        input.user,
        "foldNet",
        FOLDING_ROUNDS[wayOf(input, ["proficient", "unskilled"] as const)],
      );
      provoke(context, input.user, input.options);
    },
  },
} satisfies Record<string, Action>;
