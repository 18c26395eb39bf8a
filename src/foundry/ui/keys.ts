import { SYSTEM_ID } from "../base/system";

type Binding = { key: string; modifiers?: "SHIFT"[] };

/** `onDown` gives false to leave the key to core and to modules. A `restricted` key is the GM's alone. */
export function bindKey(id: string, editable: Binding[], onDown: () => boolean, restricted = false): void {
  const precedence = CONST.KEYBINDING_PRECEDENCE.PRIORITY;
  game.keybindings.register(SYSTEM_ID, id, {
    name: `TRIVIUM.Keys.${id}`,
    editable,
    onDown,
    restricted,
    precedence,
  });
}
