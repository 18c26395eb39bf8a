import type { EffectModule } from "../../foundry/base/effect-modules";
import type { Filter, GameModule } from "../../foundry/base/games";
import { registerSheet } from "../../foundry/ui/sheets/document-sheet";
import { entryOf } from "../../foundry/world/snapshot";
import { BANE_OR_BOON, banesPhrase, type Counter, type EffectItem } from "../rules/shapes";
import { addBaneOrBoon, toggleBaneOrBoon } from "./adding";
import { counterIcons, renderCounters, stepCounter } from "./counters";
import { BaneOrBoonModel, CounterModel } from "./fields";
import { effectItems } from "./library";
import { BaneOrBoonSheet, CounterSheet } from "./sheets";
import { baneAndBoonStatuses, counterDisplayData } from "./statuses";

declare module "../../foundry/entry/configuration" {
  interface ItemModels {
    [BANE_OR_BOON]: typeof BaneOrBoonModel;
  }
  interface EffectModels {
    [BANE_OR_BOON]: typeof CounterModel;
  }
}

const KIND_FILTER: Filter = {
  label: banesPhrase("Browser.Kind"),
  of: (document) =>
    document.type === BANE_OR_BOON
      ? [banesPhrase(`Kind.${entryOf<EffectItem>(document).system.kind}`)]
      : undefined,
};

function register(): void {
  CONFIG.ActiveEffect.dataModels[BANE_OR_BOON] = CounterModel;
  CONFIG.Item.dataModels[BANE_OR_BOON] = BaneOrBoonModel;
  registerSheet(ActiveEffect, CounterSheet, [BANE_OR_BOON]);
  registerSheet(Item, BaneOrBoonSheet, [BANE_OR_BOON]);
}

/** `homeGame` is the game that they come from. Its token HUD offers them, and its creatures have a Source's figures. */
export function banesAndBoons({ homeGame }: { homeGame: GameModule }): EffectModule {
  return {
    itemType: BANE_OR_BOON,
    effectType: BANE_OR_BOON,
    register,
    statuses: () => baneAndBoonStatuses(homeGame),
    toggleStatus: (actor, statusId, isActive) => toggleBaneOrBoon(homeGame, actor, statusId, isActive),
    displayData: (effect) => counterDisplayData(effect as Counter),
    items: async () => [...(await effectItems()).values()],
    apply: (targets, item, rounds) => addBaneOrBoon(homeGame, targets, item, rounds),
    renderList: renderCounters,
    icons: counterIcons,
    actions: {
      addBaneOrBoon: (_button, creature) => addBaneOrBoon(homeGame, [creature]),
      stepCounter,
    },
    filters: [KIND_FILTER],
  };
}
