import { clamp } from "../../../engine/core/numbers";
import { phrase } from "../../../engine/core/text";
import type { Recording } from "../../../engine/forecast/recording";
import type { Identity } from "../../../engine/referee/record";
import { withHandlebars, type Context } from "../../base/application";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { localize } from "../../world/wording";
import { animateWalk, setText, showStep, stageView } from "./replay-stage";

/** Long enough to read a step's line. */
const STEP_MS = 1600;

/** Shows a recorded fight. It opens paused, and reads nothing of the world. */
class ReplayWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "replay"],
    window: { title: "TRIVIUM.Forecast.Replay.Title", resizable: true },
    position: { width: 820, height: 600 },
    actions: { play: ReplayWindow.#playOrPause, back: ReplayWindow.#back, forward: ReplayWindow.#forward },
  };

  static override PARTS = {
    stage: { template: templatePath("forecast/replay") },
    controls: { template: templatePath("forecast/replay-controls") },
  };

  #recording: Recording = { scenery: undefined, steps: [] };
  #cast: readonly Identity[] = [];
  #index = 0;
  #playing: number | undefined;

  get #last(): number {
    return this.#recording.steps.length - 1;
  }

  get #slider(): HTMLInputElement | null {
    return this.element.querySelector("[name=step]");
  }

  async watch(recording: Recording, cast: readonly Identity[]): Promise<void> {
    this.#pause();
    [this.#recording, this.#cast, this.#index] = [recording, cast, 0];
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-action=play]")?.focus();
  }

  protected override async _prepareContext(): Promise<Context> {
    return { ...stageView(this.#recording, this.#cast), last: this.#last };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const slider = this.#slider;
    slider?.addEventListener("input", () => this.#stopAt(slider.valueAsNumber));
    this.#show(this.#index);
  }

  override close(): Promise<unknown> {
    this.#pause();
    return super.close();
  }

  #show(index: number): void {
    const before = this.#index;
    this.#index = clamp(index, 0, this.#last);
    const step = this.#recording.steps[this.#index];
    if (!step) return;
    if (this.#index === this.#last) this.#pause();
    showStep(this.element, step, this.#cast);
    if (this.#index === before + 1) animateWalk(this.element, step);
    this.#showControls();
  }

  #showControls(): void {
    const count = localize(
      phrase("Forecast.Replay.StepOf", { step: this.#index + 1, steps: this.#last + 1 }),
    );
    const action = this.#playing ? phrase("Forecast.Replay.Pause") : phrase("Forecast.Replay.Play");
    setText(this.element, ".count", count);
    setText(this.element, "[data-action=play]", localize(action));
    const slider = this.#slider;
    if (!slider) return;
    slider.valueAsNumber = this.#index;
    slider.setAttribute("aria-valuetext", count);
  }

  #pause(): void {
    window.clearInterval(this.#playing);
    this.#playing = undefined;
  }

  #stopAt(index: number): void {
    this.#pause();
    this.#show(index);
  }

  static #playOrPause(this: ReplayWindow): void {
    if (this.#playing) return this.#stopAt(this.#index);
    this.#playing = window.setInterval(() => this.#show(this.#index + 1), STEP_MS);
    this.#show(this.#index === this.#last ? 0 : this.#index + 1);
  }

  static #back(this: ReplayWindow): void {
    this.#stopAt(this.#index - 1);
  }

  static #forward(this: ReplayWindow): void {
    this.#stopAt(this.#index + 1);
  }
}

const shown = new ReplayWindow();

export function showReplay(recording: Recording, cast: readonly Identity[]): Promise<void> {
  return shown.watch(recording, cast);
}
