import { CATALOG, catalogName } from "../../banes-and-boons/catalog/catalog";
import { BANE_OR_BOON, BANES_AND_BOONS, speak, type Counter } from "../../banes-and-boons/shapes";
import { GAMES } from "../games";
import { iconPath, typeIconPath } from "../system";
import { languageKey, word } from "../wording";

const PREFIX = `${BANES_AND_BOONS}-`;

export function iconOf(key: string): string {
  return CATALOG.has(key)
    ? iconPath(`${BANES_AND_BOONS}/effects/${key.toLowerCase()}`)
    : typeIconPath(BANE_OR_BOON);
}

export function keyOfStatus(id: string): string | undefined {
  return [...CATALOG.keys()].find((key) => PREFIX + key === id);
}

/** Only their own game's HUD offers them. In the others, 61 more icons would bury the game's own. */
export function baneAndBoonStatuses(): typeof CONFIG.statusEffects {
  const actorTypes = GAMES.filter(({ isHomeToBanes }) => isHomeToBanes).flatMap(
    (played) => played.actorTypes,
  );
  return [...CATALOG.keys()].map((key) => ({
    id: PREFIX + key,
    name: languageKey(speak(`Effect.${key}.Name`)),
    img: iconOf(key),
    hud: { actorTypes },
  }));
}

export function counterDressing({
  name,
  img,
  system: {
    definition: { key },
  },
}: Counter): object {
  return {
    name: name || word(catalogName(key)),
    img: img ?? iconOf(key),
    statuses: CATALOG.has(key) ? [PREFIX + key] : [],
  };
}
