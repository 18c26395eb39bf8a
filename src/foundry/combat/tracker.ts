import { onActorChanges } from "../documents/watch";
import { gameWithId } from "../games";
import { templatePath } from "../system";
import { trackerContext } from "./tracker-view";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type PrepareContext = InstanceType<typeof CombatTracker>["_prepareContext"];

/** Keeps core's header, with its encounter switcher and menus. The rows and the controls are the ruleset's. */
export class TriviumTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      changeTurn: TriviumTracker.#changeTurn,
      pickTurn: TriviumTracker.#pickTurn,
      setUpEncounter: TriviumTracker.#setUpEncounter,
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    seats: { template: templatePath("tracker/seats"), scrollable: [""] },
    controls: { template: templatePath("tracker/controls") },
  };

  protected override async _prepareContext(
    options: Parameters<PrepareContext>[0],
  ): ReturnType<PrepareContext> {
    const context = await super._prepareContext(options);
    return Object.assign(context, { encounter: this.viewed ? trackerContext(this.viewed) : null });
  }

  static async #changeTurn(this: TriviumTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (target.dataset.step === "start") await combat?.startCombat();
    if (target.dataset.step === "next") await combat?.nextTurn();
    if (target.dataset.step === "back") await combat?.previousTurn();
    if (target.dataset.step === "end") await combat?.endCombat();
  }

  static async #pickTurn(this: TriviumTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.viewed?.changeTurn("pick", target.dataset.actor);
  }

  static async #setUpEncounter(this: TriviumTracker): Promise<void> {
    if (this.viewed) await gameWithId(this.viewed.marker.ruleset).configureEncounter(this.viewed);
  }
}

/** Rows show more of an actor than core's do, so more changes must redraw them. */
export function redrawTrackerOnChanges(): void {
  onActorChanges(() => void ui.combat.render());
}
