import type { Proposal } from "../../../engine/ai/proposals";
import { withHandlebars, type Context } from "../../base/application";
import { gameOfEncounter } from "../../base/games";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { creatureToPlay, isTableBusy, playReaction, playTurn } from "../../commands/play-turn";
import { plannerFor } from "../../world/planning";
import { snapshotOfFight } from "../../world/snapshot";
import { onActorChanges } from "../../world/watch";
import { localize } from "../../world/wording";
import { Overlay } from "../canvas/screen";
import { withRenderGuard } from "../render-guard";
import { planOnMap } from "./plan-overlay";

/** How long each plan is shown before Play all plays it. */
const PAUSE_MS = 900;
/** Long enough for the writes of one action to be one burst. */
const DEBOUNCE_MS = 120;

interface Shown {
  combat: Combat.Implementation;
  creature: string;
  proposal: Proposal;
}

/** For a GM only: what their acting creature means to do, and the buttons that play it. */
export class PlanStrip extends withRenderGuard(withHandlebars(foundry.applications.api.ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-plan`,
    classes: [SYSTEM_ID, "plan-strip"],
    window: { frame: false, positioned: false },
    actions: { play: PlanStrip.#play, another: PlanStrip.#another, playAll: PlanStrip.#playAll },
  };

  static override PARTS = { strip: { template: templatePath("plans/strip") } };

  readonly #overlay = new Overlay("plans/overlay");
  #shown: Shown | undefined;
  #index = 0;
  /** The turn and the creature that the index belongs to. */
  #subject = "";
  #isSending = false;
  /** Present while Play all is on. */
  #playingAll: AbortController | undefined;
  #pause: number | undefined;

  #plan(combat: Combat.Implementation): Shown | undefined {
    const creature = this.#isSending || isTableBusy(combat) ? undefined : creatureToPlay(combat);
    const subject = `${combat.marker.turn} ${creature}`;
    if (subject !== this.#subject) [this.#subject, this.#index] = [subject, 0];
    const proposal = creature && plannerFor(combat, creature)?.proposal(this.#index);
    return creature && proposal ? { combat, creature, proposal } : undefined;
  }

  protected override _prepareContext(): Promise<Context> {
    const combat = ui.combat.viewed;
    const gameDef = combat && combat.round > 0 ? gameOfEncounter(combat) : undefined;
    const isOn = combat && gameDef && !gameDef.rules.defeat(snapshotOfFight(gameDef, combat));
    this.#shown = isOn ? this.#plan(combat) : undefined;
    const proposal = this.#shown?.proposal;
    if (!isOn || proposal?.needsMove) this.#stopPlayingAll();
    return Promise.resolve({
      ruleset: gameDef?.id,
      reason: proposal && localize(proposal.reason),
      needsMove: proposal?.needsMove,
      isPlayingAll: this.#playingAll !== undefined,
    });
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = foundry.utils.debounce(() => void this.render(), DEBOUNCE_MS);
    onActorChanges(redraw);
    for (const hook of [
      "createChatMessage",
      "updateChatMessage",
      "controlToken",
      "updateWall",
      "createToken",
      "canvasReady",
    ] as const)
      Hooks.on(hook, () => redraw());
    Hooks.on("canvasPan", () => this.#drawOnMap());
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#drawOnMap();
    clearTimeout(this.#pause);
    if (this.#playingAll) this.#pause = window.setTimeout(() => void this.#goOn(), PAUSE_MS);
  }

  #drawOnMap(): void {
    const view = this.#shown && planOnMap(this.#shown.creature, this.#shown.proposal);
    if (view) void this.#overlay.draw(view);
    else this.#overlay.clear();
  }

  async #goOn(): Promise<void> {
    const combat = ui.combat.viewed;
    if (combat && !this.#isSending && !(await playReaction(combat))) this.play();
  }

  #stopPlayingAll(): void {
    this.#playingAll?.abort();
    this.#playingAll = undefined;
    clearTimeout(this.#pause);
  }

  async #send({ combat, creature, proposal }: Shown): Promise<void> {
    this.#isSending = true;
    this.#shown = undefined;
    this.#overlay.clear();
    try {
      if (!(await playTurn(combat, creature, proposal))) this.#stopPlayingAll();
    } finally {
      this.#isSending = false;
      await this.render();
    }
  }

  /** Like the next two, it gives false if there is no plan. */
  play(): boolean {
    const shown = this.#shown;
    if (shown && !shown.proposal.needsMove) void this.#send(shown);
    return shown !== undefined;
  }

  showAnother(): boolean {
    this.#index++;
    void this.render();
    return this.#shown !== undefined;
  }

  /** It waits through the players' turns, and any key that is not being typed into a box stops it. */
  togglePlayAll(): boolean {
    const wasOn = this.#playingAll !== undefined;
    this.#stopPlayingAll();
    if (!wasOn && this.#shown) {
      this.#playingAll = new AbortController();
      const stop = (event: KeyboardEvent): void => {
        if (
          event.repeat ||
          event.key === "Shift" ||
          (event.target as Element).closest("input, textarea, prose-mirror")
        )
          return;
        event.stopPropagation();
        event.preventDefault();
        this.togglePlayAll();
      };
      window.addEventListener("keydown", stop, { capture: true, signal: this.#playingAll.signal });
    }
    void this.render();
    return wasOn || this.#shown !== undefined;
  }

  static #play(this: PlanStrip): void {
    this.play();
  }

  static #another(this: PlanStrip): void {
    this.showAnother();
  }

  static #playAll(this: PlanStrip): void {
    this.togglePlayAll();
  }
}
