import { useAbility, type UseOptions } from "./actions/use";
import { attempt } from "./notices";

function isShiftHeld(): boolean {
  return ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard.downKeys.has(key));
}

/** The global `trivium`, for macros and modules. Whatever is released here keeps working. */
export const api = {
  /** Uses the ability with this UUID. It resolves once the action is applied, waiting or refused. */
  useAbility(uuid: string, options: UseOptions = {}): Promise<void> {
    return attempt(() => useAbility(uuid, { configure: isShiftHeld(), ...options }));
  },
};
