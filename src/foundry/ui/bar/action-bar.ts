import { Refusal } from "../../../engine/core/refusal";
import { bareName } from "../../../engine/core/text";
import type { ListedAction } from "../../../engine/rules/actions";
import { withHandlebars, type Context } from "../../base/application";
import { requireLoaded } from "../../base/lazy-loading";
import { SYSTEM_ID, templatePath } from "../../base/system";
import type { ManeuverDrag } from "../../commands/drop";
import { takeListedAction } from "../../commands/use";
import { creaturesToAct, playedActor, runs } from "../../world/acting";
import { favouriteKey, toggleFavourite } from "../../world/favourites";
import { locateInView } from "../../world/location";
import { withErrorNotice } from "../../world/notices";
import { selectedActors } from "../../world/selection";
import { localize } from "../../world/wording";
import type { Targeting } from "../canvas/targeting";
import { withRenderGuard } from "../render-guard";
import { openSheet, rerenderOnActorChanges } from "../windows";
import { barContents, type BarContents } from "./view";

const DEBOUNCE_MS = 30;

/** What the played creature can do, along the bottom of the map. */
class ActionBar extends withRenderGuard(withHandlebars(foundry.applications.api.ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-action-bar`,
    classes: [SYSTEM_ID, "action-bar"],
    window: { frame: false, positioned: false },
    actions: {
      choose: ActionBar.#choose,
      star: ActionBar.#star,
      toggleList: ActionBar.#toggleList,
      changeTurn: ActionBar.#changeTurn,
      openSheet: ActionBar.#openSheet,
    },
  };

  static override PARTS = {
    list: { template: templatePath("bar/list"), scrollable: [".groups"] },
    bar: { template: templatePath("bar/bar") },
  };

  #contents: BarContents | undefined;
  #search = "";
  isListOpen = false;
  /** Present while an action waits for its target. */
  targeting: Targeting | undefined;

  protected override _prepareContext(): Promise<Context> {
    const actor = game.settings.get(SYSTEM_ID, "actionBar") ? playedActor() : undefined;
    if (actor !== this.#contents?.actor) this.targeting?.stop();
    this.#contents = actor && barContents(actor);
    return Promise.resolve({
      creature: this.#contents?.view,
      chosen: this.targeting && favouriteKey(this.targeting.action),
      isListOpen: this.isListOpen,
      search: this.#search,
    });
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => this.#onDragStart(event));
    this.element.addEventListener("keydown", (event) => this.#onSearchKey(event));
    this.element.addEventListener("input", ({ target }) => {
      this.#search = (target as HTMLInputElement).value;
      this.#filterList();
    });
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#filterList();
  }

  #filterList(): void {
    const wanted = bareName(this.#search);
    for (const row of this.element.querySelectorAll<HTMLElement>(".groups [data-key]"))
      row.hidden = !bareName(row.dataset.label ?? "").includes(wanted);
  }

  /** Core's keybindings are off while a text box has the focus. */
  #onSearchKey({ key, target }: KeyboardEvent): void {
    if (!(target instanceof HTMLInputElement)) return;
    if (key === "Escape") void this.showList(false);
    if (key === "Enter")
      this.element.querySelector<HTMLElement>(".groups [data-key]:not([hidden]) button")?.click();
  }

  #actionAt(element: EventTarget | null): ListedAction | undefined {
    const key = (element as HTMLElement).closest<HTMLElement>("[data-key]")?.dataset.key;
    return this.#contents?.actions.find((action) => favouriteKey(action) === key);
  }

  #onDragStart({ target, dataTransfer }: DragEvent): void {
    const [action, actor] = [this.#actionAt(target), this.#contents?.actor.uuid];
    if (!action || !actor) return;
    const { kind, id, label } = action;
    const maneuver: ManeuverDrag = { type: "Maneuver", actor, id, title: localize(label) };
    dataTransfer?.setData(
      "text/plain",
      JSON.stringify(kind === "use" ? { type: "Item", uuid: id } : maneuver),
    );
  }

  async showList(isOpen: boolean): Promise<void> {
    this.isListOpen = isOpen;
    this.#search = "";
    this.element.querySelector("input")?.blur();
    await this.render();
    if (isOpen) this.element.querySelector("input")?.focus();
  }

  /** A GM may take one that is dimmed, and is then asked whether to overrule the rules. */
  async #take(action: ListedAction, configure: boolean): Promise<void> {
    const actor = this.#contents?.actor;
    const wasChosen = this.targeting && favouriteKey(this.targeting.action) === favouriteKey(action);
    this.targeting?.stop();
    if (!actor || wasChosen) return;
    if (action.whyNot && !game.user.isGM) throw new Refusal(action.whyNot);

    const { Targeting, needsTarget } = await requireLoaded(import("../canvas/targeting"));
    if (needsTarget(action))
      this.targeting = new Targeting(actor, action, configure, () => this.#onTargeted());
    await this.showList(false);
    if (!this.targeting) await takeListedAction(actor.uuid, action, { targets: [], configure });
  }

  #onTargeted(): void {
    this.targeting = undefined;
    void this.render();
  }

  /** False if the slot is empty. */
  takeSlot(index: number): boolean {
    const action = this.#contents?.slots[index];
    if (action) void withErrorNotice(() => this.#take(action, false));
    return action !== undefined;
  }

  /** Ends the creature's turn, or begins it. False if it can do neither. */
  changeTurn(): boolean {
    const { actor, turnStep } = this.#contents ?? {};
    if (!actor || !turnStep) return false;
    this.targeting?.stop();
    void locateInView([actor]).combat?.changeTurn(turnStep, actor.uuid);
    return true;
  }

  static async #choose(this: ActionBar, event: MouseEvent, target: HTMLElement): Promise<void> {
    const action = this.#actionAt(target);
    if (action) await withErrorNotice(() => this.#take(action, event.shiftKey));
  }

  static async #star(this: ActionBar, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const action = this.#actionAt(target);
    if (action && this.#contents) await toggleFavourite(this.#contents.actor, action);
  }

  static #toggleList(this: ActionBar): Promise<void> {
    return this.showList(!this.isListOpen);
  }

  static #changeTurn(this: ActionBar): void {
    this.changeTurn();
  }

  static #openSheet(this: ActionBar): Promise<void> {
    return openSheet(this.#contents?.actor);
  }
}

export const actionBar = new ActionBar();

/** With nothing selected, the bar shows whoever acts. So a selection is let go when the turn comes to another of this user's. */
function followTurn(combat: Combat.Implementation): void {
  const toAct = creaturesToAct(combat).filter(runs);
  const isSelected = selectedActors().some((uuid) => toAct.includes(uuid));
  if (combat === ui.combat.viewed && toAct.length > 0 && !isSelected) canvas.tokens?.releaseAll();
}

export function showActionBar(): void {
  const redraw = foundry.utils.debounce(() => void actionBar.render(), DEBOUNCE_MS);
  for (const hook of ["controlToken", "canvasReady", "userConnected", "updateCombat"] as const)
    Hooks.on(hook, () => redraw());
  Hooks.on("combatTurnChange", (combat) => followTurn(combat));
  rerenderOnActorChanges(actionBar);
  void actionBar.render({ force: true });
}
