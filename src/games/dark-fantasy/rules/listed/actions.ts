import { totalOf } from "../../../../engine/core/modifiers";
import type { Option } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { phrase } from "../../../../engine/core/text";
import type { ListedAction } from "../../../../engine/rules/actions";
import { withAttacksFirst, type Listing } from "../../../../engine/rules/listing";
import { refusalOf, refusalOfAll } from "../../../../engine/rules/rehearsal";
import { checksOf, ownSaveStat, subjectOf, UNSKILLED } from "../checks/from-sheet";
import { itemActionsOf, performItemAction } from "../checks/item-actions";
import { skillParts } from "../checks/skills";
import { hasOffAttackDue } from "../combat/use-weapon";
import { entriesOf, isHelpless, turnOf } from "../fighters";
import { anySaveParts, saveParts } from "../figures";
import {
  SKILL,
  STATUS,
  WEAPON,
  type ActionContext,
  type Fighter,
  type OwnItem,
  type Snapshot,
} from "../shapes";
import { gamePhrase, SAVES } from "../terms";
import { isMidAction } from "../turns/order";
import { listedManeuvers } from "./maneuvers";
import { listedWeapons } from "./weapons";

/** What picking a target or filling in the dialog will mend. */
const PROVISIONAL = [phrase("Refusal.NoTokens").key, gamePhrase("Refusal.PickExactly").key];

/** An entry with several actions is listed once, and its dialog asks which. */
function listedEntry(context: ActionContext, user: Fighter, entry: OwnItem): Listing {
  const actions = itemActionsOf(entry);
  const intent = { kind: "use" as const, actor: user.uuid, item: entry.uuid, targets: [] };
  const reasons = actions.map((_action, deed) => {
    const reason = refusalOf(context, (trial) =>
      performItemAction(trial, entry, { ...intent, choices: { deed } }),
    );
    return reason && PROVISIONAL.includes(reason.key) ? null : reason;
  });
  const isOnOthers = actions.map((action) => action.isOnOthers || action.targetFrom !== "");
  const onSomeone = isOnOthers.includes(false) ? "anyone" : "other";
  const isRolled = entry.type === SKILL && actions.every(({ roll }) => roll === "skill");

  return {
    kind: "use",
    id: entry.uuid,
    label: entry.name,
    img: entry.img,
    group: gamePhrase("Listed.Abilities"),
    targets: isOnOthers.includes(true) ? onSomeone : "none",
    bonus: isRolled ? totalOf(skillParts(user, entry)) : undefined,
    whyNot: refusalOfAll(reasons),
  };
}

function listedEntries(context: ActionContext, user: Fighter): Listing[] {
  return entriesOf(user)
    .filter((entry) => entry.type !== WEAPON && entry.type !== STATUS && itemActionsOf(entry).length > 0)
    .map((entry) => listedEntry(context, user, entry));
}

function saveBonus(roller: Fighter, stat: string): number | undefined {
  const save = SAVES.find((id) => `${id}Save` === stat);
  if (save) return totalOf(saveParts(roller, save));
  const own = roller.system.ownSaves.find((_save, index) => ownSaveStat(index) === stat);
  return own && own.value + totalOf(anySaveParts(roller, { stat: own.name }));
}

/** An attribute is a limit to stay within, so its check has no bonus. */
function listedCheck(roller: Fighter, { id, label }: Option): Listing {
  const common = { kind: "check", id, label, targets: "none", whyNot: null } as const;
  const bonus = saveBonus(roller, id);
  if (bonus !== undefined) return { ...common, group: gamePhrase("Listed.Saves"), bonus };

  const subject = subjectOf(roller, id, {});
  if (typeof subject !== "object") return { ...common, group: gamePhrase("Listed.Checks") };
  return { ...common, group: gamePhrase("Listed.Skills"), bonus: totalOf(skillParts(roller, subject)) };
}

function listedChecks(roller: Fighter): Listing[] {
  // A check is there once for each name that it answers to, the fullest first.
  const named = [...checksOf(roller), { id: UNSKILLED, label: gamePhrase("Listed.Unskilled") }];
  const checks = named
    .filter(({ id }, index) => named.findIndex((other) => other.id === id) === index)
    .map((check) => listedCheck(roller, check));

  const groups = [gamePhrase("Listed.Saves"), gamePhrase("Listed.Skills"), gamePhrase("Listed.Checks")];
  return groups.flatMap(({ key }) => checks.filter(({ group }) => group.key === key));
}

export function listedActions(context: ActionContext, fighter: Fighter): ListedAction[] {
  const listings = [
    ...listedEntries(context, fighter),
    ...listedWeapons(context, fighter),
    ...listedManeuvers(context, fighter),
    ...listedChecks(fighter),
  ];
  return withAttacksFirst(listings, gamePhrase("Listed.Attacks"));
}

/** A later action of the same round has a turn of its own, so passing does not lose it. */
export function isTurnSpent(snapshot: Snapshot, fighter: Fighter): boolean {
  const turn = turnOf(snapshot, fighter);
  if (!turn || !isActive(snapshot, fighter)) return false;
  return isHelpless(fighter) || (!isMidAction(snapshot, fighter) && !hasOffAttackDue(fighter, turn));
}
