// What an entry does when it is used, other than an attack: a glare, a jump, a blessing paid for in blood.

import type { Choices, IntentOf } from "../../../../engine/core/intents";
import type { Bonus, Modifier } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { isOneOf, nameOf, phrase, type Text } from "../../../../engine/core/text";
import { holderOf } from "../../../../engine/rules/parts/holders";
import { requireWithinLimits, spendLimits } from "../../../../engine/rules/parts/limits";
import { afterUse } from "../../../../engine/rules/parts/triggers";
import type { Choice } from "../../../../engine/rules/views";
import { ratingOf } from "../attributes";
import { bonusTo, potencyOf } from "../bonuses";
import { amountIn, choice, effortModifiers } from "../choices";
import type { ItemAction } from "../entries";
import { syncDerivedState } from "../health/derived-state";
import { lose } from "../health/losses";
import { partRules } from "../parts/rules";
import { statNamed } from "../queries";
import { SKILL, type ActionContext, type Fighter, type OwnItem } from "../shapes";
import { addEffect, enter, FOR_THE_FIGHT } from "../states";
import { statName, STATS } from "../stats";
import { ATTRIBUTES, gamePhrase } from "../terms";
import { choicesForAttributeOrSkill, rollCheck } from "./checks";
import { rollOf, rollWithin } from "./rolls";
import { rollSave } from "./saves";

interface ItemActionUse {
  user: Fighter;
  entry: OwnItem;
  action: ItemAction;
  choices: Choices;
  targets: Fighter[];
}

/** How its user's roll went. An action with no roll has no total. */
interface ItemActionRoll {
  total?: number;
  spare: number;
}

/** Its stats are typed, and one that names nothing is left out. */
function withStatIds(action: ItemAction): ItemAction {
  return { ...action, stats: action.stats.flatMap((typed) => statNamed(STATS, typed) ?? []) };
}

export function itemActionsOf({ system }: OwnItem): ItemAction[] {
  const unlocked = system.deeds
    .filter(({ from }) => from <= system.level)
    .sort((one, other) => one.from - other.from);
  return [...new Map(unlocked.map((action) => [action.name, withStatIds(action)])).values()];
}

export function choicesForItemActions(user: Fighter, entry: OwnItem): Choice[] {
  const actions = itemActionsOf(entry);
  const options = actions.map(({ name }, index) => ({ id: String(index), label: name }));
  const pickable = new Set(actions.flatMap(({ picks, stats }) => (picks > 0 ? stats : [])));
  const isRolled = entry.type === SKILL && actions.some(({ roll }) => roll === "skill");
  return [
    ...(actions.length > 1 || pickable.size > 0 ? [choice("deed", { options, isRequired: true })] : []),
    ...[...pickable].map((stat) => ({ id: `pick-${stat}`, label: statName(stat) })),
    ...(actions.some(({ hitPoints }) => hitPoints > 1)
      ? [choice("paid", { least: 1, initial: 1, isRequired: true })]
      : []),
    ...(isRolled ? choicesForAttributeOrSkill({ roller: user, of: entry }) : []),
  ];
}

function* rollItemAction(
  context: ActionContext,
  use: ItemActionUse,
  extra: Modifier[],
): Resolving<ItemActionRoll | null> {
  const { user: roller, entry, action, choices, targets } = use;
  const { roll, targetFrom } = action;
  if (roll === "chance") {
    const modifiers = [{ label: nameOf(roller, entry), value: action.target }, ...extra];
    const label = rollOf(roller, action.name);
    return (yield* rollWithin(context, "deed", { roller, label, modifiers }, "d100")).isSuccess
      ? { spare: 0 }
      : null;
  }
  if (roll !== "skill" || entry.type !== SKILL) return { spare: 0 };

  const target = targetFrom
    ? Math.max(...targets.map((other) => ratingOf(other, targetFrom)))
    : action.target;
  const { total, isSuccess } = yield* rollCheck(context, "deed", {
    roller,
    of: entry,
    choices,
    target,
    extra,
  });
  // A success that was bought has no roll, and is taken as the least that passes.
  const rolled = Number.isFinite(total) ? total : target + 1;
  return isSuccess ? { total: rolled, spare: rolled - target } : null;
}

/** Takes the hit points that are paid, and gives the multiplier that they buy. */
function* pay(context: ActionContext, { user, action, choices }: ItemActionUse): Resolving<number> {
  if (action.hitPoints === 0) return 1;
  const points = Math.max(1, amountIn(choices, "paid"));
  const most = Math.min(action.hitPoints, user.system.hp.value);
  if (points > most) throw new Refusal(gamePhrase("Refusal.CannotPay", { who: nameOf(user), most }));
  context.report.change(
    gamePhrase("Change.Spends", { who: nameOf(user), pool: statName("hitPoints"), points }),
  );
  yield* lose(context, user, { id: "paid", amount: points });
  return points;
}

function figureOf({ user, entry, action }: ItemActionUse, { spare }: ItemActionRoll): number {
  const { level } = entry.system;
  const ofRoll = action.pointsEach === 0 ? 0 : Math.trunc(spare / action.pointsEach);
  const growth = action.doublesEachLevel ? 2 ** (level - 1) : 1;
  const figure = (action.base + action.perLevel * level + ofRoll) * growth * potencyOf(user, entry);
  const occasion = { entries: [entry] };
  const times = Math.max(1, bonusTo(user, "deedTimes", occasion));
  return Math.trunc((figure * times) / Math.max(1, action.divisor)) + bonusTo(user, "deedFigure", occasion);
}

function* resists(
  context: ActionContext,
  use: ItemActionUse,
  roller: Fighter,
  figure: number,
  total?: number,
): Resolving<boolean> {
  const { user, entry, action } = use;
  const id = `${roller.uuid}:resist`;
  if (action.save) {
    const target = action.saveFrom ? ratingOf(user, action.saveFrom) : (total ?? figure);
    return (yield* rollSave(context, action.save, { id, roller, target, isCalledFor: true })).isSuccess;
  }
  if (!action.check) return false;
  const extra = [{ label: nameOf(user, entry), value: figure }];
  return (yield* rollCheck(context, id, { roller, of: action.check, extra, isPassive: true })).isSuccess;
}

function statsPicked({ action: { stats, picks }, choices }: ItemActionUse): string[] {
  if (picks === 0) return stats;
  const picked = stats.filter((stat) => choices[`pick-${stat}`] === true);
  if (picked.length !== picks) throw new Refusal(gamePhrase("Refusal.PickExactly", { picks }));
  return picked;
}

function bonusFrom({ unit }: ItemAction, figure: number, target: Fighter, stat: string): Bonus {
  const isShare = unit === "percent" && isOneOf(ATTRIBUTES, stat);
  return { stat, value: isShare ? Math.floor((ratingOf(target, stat) * figure) / 100) : figure };
}

/** Using it on the same target again replaces its earlier effect. */
function giveActionEffect(context: ActionContext, use: ItemActionUse, target: Fighter, figure: number): void {
  const { user, entry, action } = use;
  const earlier = target.effects.find(
    ({ name, system }) => name === action.effect && system.source === user.uuid,
  );
  if (earlier) context.ledger.delete(target, earlier);
  const bonuses = statsPicked(use).map((stat) => bonusFrom(action, figure, target, stat));
  const terms = { source: user.uuid, bonuses, ...(!action.outlastsFight && FOR_THE_FIGHT) };
  addEffect(context, target, terms, { name: action.effect, img: entry.img });
  const given: Text[] = bonuses.map(({ stat, value }) =>
    gamePhrase("Note.Bonus", { stat: statName(stat), value }),
  );
  context.report.change(
    gamePhrase("Change.Under", { who: nameOf(target), effect: [action.effect, ...given] }),
  );
}

function useOf(context: ActionContext, entry: OwnItem, intent: IntentOf<"use">): ItemActionUse {
  const { choices = {} } = intent;
  const user = context.creature(intent.actor);
  const action = itemActionsOf(entry)[Number(choices.deed ?? 0)];
  if (!action) throw new Refusal(phrase("Refusal.Malformed"));
  const others = context.creatures(intent.targets).filter((other) => other !== user);
  if (action.isOnOthers && others.length === 0 && !action.unit) throw new Refusal(phrase("Refusal.NoTokens"));
  if (action.targetFrom && others.length === 0) throw new Refusal(phrase("Refusal.NoTokens"));
  return { user, entry, action, choices, targets: action.isOnOthers ? others : [user] };
}

export function* performItemAction(
  context: ActionContext,
  entry: OwnItem,
  intent: IntentOf<"use">,
): Resolving {
  const use = useOf(context, entry, intent);
  const { user, action, targets } = use;
  requireWithinLimits(partRules, context, { user, item: entry, targets });
  const times = yield* pay(context, use);
  const rolled = yield* rollItemAction(context, use, effortModifiers(context, user, intent));
  spendLimits(context, holderOf(partRules.vocabulary, user, entry));
  if (!rolled) return;

  const figure = figureOf(use, rolled) * times;
  if (action.unit)
    context.report.note(gamePhrase(`Note.Figure.${action.unit}`, { deed: action.name, figure }));
  const affected: Fighter[] = [];
  for (const target of targets) {
    if (yield* resists(context, use, target, figure, rolled.total)) continue;
    affected.push(target);
    if (action.effect && (action.stats.length === 0 || figure !== 0))
      giveActionEffect(context, use, target, figure);
    if (action.state) enter(context, target, action.state, action.outlastsFight ? {} : FOR_THE_FIGHT);
    syncDerivedState(context, target);
  }
  yield* afterUse(partRules, context, { user, item: entry, targets: affected });
}
