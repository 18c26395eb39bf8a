// What parts add to every game in the same way: gear that can be used, limits on the action bar and in plans, and
// their return when a fight ends.
import type { TacticalOption } from "./ai/tactics";
import type { Intent } from "./core/intents";
import type { Creature, Shapes } from "./core/snapshot";
import type { ActionContext } from "./rules/action-context";
import type { ListedAction } from "./rules/actions";
import {
  areaOfGear,
  isUsableGear,
  listedGear,
  rangeOfGear,
  usableGearOf,
  useGear,
  type Gear,
} from "./rules/parts/gear";
import { holderOf, type PartHolder } from "./rules/parts/holders";
import { limitOf, restoreLimits, usesLeftOf, whyLimited } from "./rules/parts/limits";
import { needsTarget } from "./rules/parts/part";
import type { Vocabulary } from "./rules/parts/vocabulary";
import type { Ruleset } from "./ruleset";

function heldAt(vocabulary: Vocabulary, user: Creature, uuid: string): PartHolder | undefined {
  const item = user.items.find((held) => held.uuid === uuid);
  return item && holderOf(vocabulary, user, item);
}

function gearUsedIn(vocabulary: Vocabulary, context: ActionContext, intent: Intent): Gear | undefined {
  const holder =
    intent.kind === "use" ? heldAt(vocabulary, context.creature(intent.actor), intent.item) : undefined;
  return isUsableGear(holder) ? holder : undefined;
}

function withUsesLeft(action: ListedAction, holder: PartHolder | undefined): ListedAction {
  const left = holder && usesLeftOf(holder);
  return left === undefined ? action : { ...action, usesLeft: Math.min(left, action.usesLeft ?? left) };
}

function gearOption<S extends Shapes>(gear: Gear): TacticalOption<S> {
  const onSomeone = limitOf(gear, "area") ? "area" : "anyone";
  return {
    item: gear.item,
    on: needsTarget(gear.parts) ? onSomeone : "self",
    rangeOn: (map) => rangeOfGear(gear, map),
    isReady: (_snapshot, user) => user.items.some(({ uuid }) => uuid === gear.item.uuid),
  };
}

function whileUnspent<S extends Shapes>(
  vocabulary: Vocabulary,
  option: TacticalOption<S>,
): TacticalOption<S> {
  if (vocabulary.partsOf(option.item).length === 0) return option;
  return {
    ...option,
    isReady: (snapshot, user) =>
      option.isReady(snapshot, user) && !whyLimited(heldAt(vocabulary, user, option.item.uuid)),
  };
}

export function withParts<S extends Shapes>(rules: Ruleset<S>): Ruleset<S> {
  const { parts, map, tactics } = rules;
  const { vocabulary } = parts;
  return {
    ...rules,
    use(context, intent) {
      const gear = gearUsedIn(vocabulary, context, intent);
      return gear ? useGear(parts, context, gear, intent) : rules.use(context, intent);
    },
    choices: (context, intent) =>
      gearUsedIn(vocabulary, context, intent) ? [] : rules.choices(context, intent),
    leaveFight(context, creature, effects) {
      restoreLimits(vocabulary, context, creature, "fight");
      return rules.leaveFight(context, creature, effects);
    },
    actions(context, creature) {
      const own = rules
        .actions(context, creature)
        .map((action) => withUsesLeft(action, heldAt(vocabulary, creature, action.id)));
      const gear = usableGearOf(vocabulary, creature).map((usable) => listedGear(parts, context, usable));
      const afterItems = own.findLastIndex(({ kind }) => kind === "use") + 1;
      return [...own.slice(0, afterItems), ...gear, ...own.slice(afterItems)];
    },
    map: {
      ...map,
      aim(context, intent) {
        const gear = gearUsedIn(vocabulary, context, intent);
        return gear ? areaOfGear(vocabulary, context, gear, intent.aim) : map.aim(context, intent);
      },
    },
    tactics: {
      ...tactics,
      abilitiesOf: (creature) => [
        ...tactics.abilitiesOf(creature),
        ...usableGearOf(vocabulary, creature).map(({ item }) => item),
      ],
      optionsOf: (creature) =>
        [...tactics.optionsOf(creature), ...usableGearOf(vocabulary, creature).map(gearOption<S>)].map(
          (option) => whileUnspent(vocabulary, option),
        ),
    },
  };
}
