import type { ListedAction } from "../../../engine/rules/actions";
import { favouriteKey } from "../../world/favourites";

export const SLOTS = 6;

/** Attacks and favourites, and then as many of the rest as there is room for. Favourites crowd out all attacks but the first. */
export function slottedActions(
  actions: readonly ListedAction[],
  favourites: readonly string[],
): ListedAction[] {
  const starred = favourites.flatMap((key) => actions.find((action) => favouriteKey(action) === key) ?? []);
  const attacks = actions.filter(({ isAttack }) => isAttack);
  const wanted = [...new Set([...attacks.slice(0, 1), ...starred, ...attacks, ...actions])].slice(0, SLOTS);
  return [
    ...attacks.filter((attack) => wanted.includes(attack)),
    ...wanted.filter(({ isAttack }) => !isAttack),
  ];
}
