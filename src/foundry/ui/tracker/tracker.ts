import { Queue } from "../../../engine/core/queue";
import { recordOf } from "../../../engine/core/records";
import { isOneOf } from "../../../engine/core/text";
import type { Context } from "../../base/application";
import { labelOfEntry, type ContextEntry } from "../../base/compat";
import { gameOf, gameOfEncounter, type GameModule, type RowControl } from "../../base/games";
import { requireLoaded } from "../../base/lazy-loading";
import { worldGame } from "../../base/settings";
import { templatePath } from "../../base/system";
import { dropOnCreatures, type Dragged } from "../../commands/drop";
import { editDocument } from "../../commands/edit";
import { submitIntent } from "../../commands/submit";
import { withErrorNotice } from "../../world/notices";
import { onActorChanges } from "../../world/watch";
import { runEffectAction } from "../module-effects";
import { withRenderGuard, type GuardedWindow } from "../render-guard";
import { editHealth, keepHealthSelected } from "./health";
import { isMarkedDefeated } from "./row-view";
import { creatureAt } from "./rows";
import { trackerContext } from "./tracker-view";

/** The members of core's tracker that Trivium uses. The types leave out those that it gets from its mixin. */
export declare class CoreTracker extends GuardedWindow {
  readonly viewed: Combat.Implementation | null;
  protected _getEntryContextOptions(): ContextEntry[];
  protected _onCombatantMouseDown(event: PointerEvent, target: HTMLElement): unknown;
  protected _onToggleDefeatedStatus(combatant: Combatant.Implementation): Promise<void>;
}

function onDrop(event: DragEvent): void {
  const creature = creatureAt(event.target);
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Dragged;
  if (creature && dropOnCreatures(dragged, { targets: [creature], configure: event.shiftKey }))
    event.preventDefault();
}

/** The buttons that change the turn. Each has core's name for its action, which is also the Combat's method. */
const TURN_ACTIONS = ["startCombat", "nextTurn", "nextRound", "previousTurn", "endCombat"] as const;

/** Keeps core's header, context menu and row controls. The order of the rows is the ruleset's. */
export class TriviumTracker extends (withRenderGuard(
  foundry.applications.sidebar.tabs.CombatTracker,
) as unknown as typeof CoreTracker) {
  static override DEFAULT_OPTIONS = {
    actions: {
      ...recordOf(TURN_ACTIONS, () => TriviumTracker.#changeTurn),
      pickTurn: TriviumTracker.#pickTurn,
      setUpEncounter: TriviumTracker.#setUpEncounter,
      effectAction: TriviumTracker.#effectAction,
      forecast: TriviumTracker.#forecast,
      ownAction: TriviumTracker.#ownAction,
      toggleFold: TriviumTracker.#toggleFold,
      toggleGrouping: TriviumTracker.#toggleGrouping,
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("tracker/tracker"), scrollable: [""] },
    footer: { template: templatePath("tracker/footer") },
  };

  /** Each edit must see what the last one wrote. */
  readonly #edits = new Queue();

  /** The turn whose row was last scrolled to, so that a user who scrolls away is not pulled back. */
  #turnShown = "";

  /** The keys of the rows and the groups that this user has unfolded. */
  readonly #unfolded = new Set<string>();

  get #gameDef(): GameModule {
    return (this.viewed && gameOfEncounter(this.viewed)) ?? worldGame();
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    return {
      ...(await super._prepareContext(options)),
      ...(await trackerContext(this.#gameDef, this.viewed, this.#unfolded)),
    };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const row = this.element.querySelector<HTMLElement>(".combatant.active");
    const turn = `${this.viewed?.marker.turn} ${row?.dataset.combatantId}`;
    if (turn !== this.#turnShown) row?.scrollIntoView({ block: "nearest" });
    this.#turnShown = turn;
  }

  /** The rules roll initiative, each game at its own moments. */
  protected override _getEntryContextOptions(): ContextEntry[] {
    return super._getEntryContextOptions().filter((entry) => !labelOfEntry(entry).endsWith("Reroll"));
  }

  /** A row has more controls than core's, and using one must not select the token or open its sheet. */
  protected override _onCombatantMouseDown(event: PointerEvent, target: HTMLElement): unknown {
    if ((event.target as HTMLElement).closest("input, select, button, label")) return undefined;
    return super._onCombatantMouseDown(event, target);
  }

  protected override async _onToggleDefeatedStatus(combatant: Combatant.Implementation): Promise<void> {
    const { uuid } = combatant.actor ?? combatant;
    const gameDef = combatant.actor ? gameOf(combatant.actor) : this.#gameDef.quickRow && this.#gameDef;
    if (!gameDef) return super._onToggleDefeatedStatus(combatant);
    const active = !isMarkedDefeated(combatant);
    await submitIntent({ kind: "state", actor: uuid, state: gameDef.defeatedState, active });
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => void this.#handle(target as RowControl));
    keepHealthSelected(this.element);
    this.element.addEventListener("dragover", (event) => creatureAt(event.target) && event.preventDefault());
    this.element.addEventListener("drop", onDrop);
  }

  async #handle(control: RowControl): Promise<void> {
    if (control.dataset.pool) await this.#edit(() => editHealth(control));
    else if (control.dataset.does)
      await this.#edit(async () => this.#gameDef.tracker?.handle(this.viewed, control));
  }

  /** The redraw also clears what was typed and refused. */
  async #edit(write: () => Promise<unknown>): Promise<void> {
    await withErrorNotice(() => this.#edits.add(write));
    this.guard.redrawSoon();
  }

  static async #toggleFold(this: TriviumTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const key = target.dataset.fold ?? "";
    if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
    await this.render();
  }

  static async #toggleGrouping(this: TriviumTracker): Promise<void> {
    const combat = this.viewed;
    if (combat)
      await this.#edit(() => editDocument(combat.uuid, { "system.isGrouped": !combat.marker.isGrouped }));
  }

  static async #ownAction(this: TriviumTracker, _event: PointerEvent, target: RowControl): Promise<void> {
    await this.#handle(target);
  }

  static async #changeTurn(this: TriviumTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    // What was typed a moment ago, such as an Initiative, must be saved first.
    const combat = await this.#edits.add(() => Promise.resolve(this.viewed));
    const { action } = target.dataset;
    if (isOneOf(TURN_ACTIONS, action)) await combat?.[action]();
  }

  static async #pickTurn(this: TriviumTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.viewed?.changeTurn("pick", creatureAt(target));
  }

  static async #effectAction(_event: PointerEvent, target: HTMLElement): Promise<void> {
    await runEffectAction(target, creatureAt(target) ?? "");
  }

  static async #forecast(this: TriviumTracker): Promise<void> {
    const combat = this.viewed;
    if (combat)
      await withErrorNotice(async () =>
        (await requireLoaded(import("../forecast/window"))).forecastCombat(combat),
      );
  }

  static async #setUpEncounter(this: TriviumTracker): Promise<void> {
    if (this.viewed) await this.#gameDef.configureEncounter?.(this.viewed);
  }
}

/** Rows show more of an actor than core's do, so more changes must redraw them. */
export function redrawTrackerOnChanges(): void {
  onActorChanges(() => void ui.combat.render());
}
