import { ACTIONS } from "../../../src/games/adventura/rules/actions/actions";
import { ACTION } from "../../../src/games/adventura/rules/shapes";
import type { Cost } from "../../../src/games/adventura/rules/terms";
import { readLanguage } from "../../language";
import { wordingAt, type KeyedSource } from "../banes-and-boons";
import type { Draw, PackDocument } from "../pack";

export function actions({ entries, filing }: KeyedSource<Cost>, draw: Draw): PackDocument[] {
  const words = readLanguage("en");
  return entries.map(({ key, icon }) => {
    const action = ACTIONS.get(key);
    if (!action) throw new Error(`There is no action called "${key}".`);
    const { name, description } = wordingAt(words, `TRIVIUM.Adventura.Action.${key}`);
    const { folder, color } = filing?.[action.cost] ?? {};
    return {
      name,
      folder,
      type: ACTION,
      img: draw([key], icon, color),
      system: { action: key, description },
    };
  });
}
