import type { GameModule } from "../../foundry/base/games";
import { iconPath, languageKey, typeIconPath } from "../../foundry/base/system";
import { localize } from "../../foundry/world/wording";
import { CATALOG, catalogName } from "../rules/catalog/catalog";
import { BANE_OR_BOON, BANES_AND_BOONS, banesPhrase, type Counter } from "../rules/shapes";

const PREFIX = `${BANES_AND_BOONS}-`;

export function iconOf(key: string): string {
  return CATALOG.has(key)
    ? iconPath(`${BANES_AND_BOONS}/effects/${key.toLowerCase()}`)
    : typeIconPath(BANE_OR_BOON);
}

export function keyOfStatus(id: string): string {
  return id.slice(PREFIX.length);
}

/** Only their home game's HUD offers them. In the others, 61 more icons would bury the game's own. */
export function baneAndBoonStatuses({ actorTypes }: GameModule): typeof CONFIG.statusEffects {
  return [...CATALOG.keys()].map((key) => ({
    id: PREFIX + key,
    name: languageKey(banesPhrase(`Effect.${key}.Name`)),
    img: iconOf(key),
    hud: { actorTypes },
  }));
}

export function counterDisplayData({
  name,
  img,
  system: {
    definition: { key },
  },
}: Counter): object {
  return {
    name: name || localize(catalogName(key)),
    img: img ?? iconOf(key),
    statuses: CATALOG.has(key) ? [PREFIX + key] : [],
    // However a creature has fallen, it is drawn across the token.
    flags: key === "unconscious" ? { core: { overlay: true } } : {},
  };
}
