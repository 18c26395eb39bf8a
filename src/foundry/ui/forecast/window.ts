// The lite build cannot compare the Map that holds the tokens.
import { dequal } from "dequal";
import { isSimulatedOnMap } from "../../../engine/ai/fight";
import { readWholeNumber } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { phrase, type Phrase } from "../../../engine/core/text";
import { finerGoal, FIRST_GOAL, isMet, progressTo, type Goal } from "../../../engine/forecast/goal";
import { typicalEnding, type Tally } from "../../../engine/forecast/tally";
import { withHandlebars, type Context, type RenderOptions } from "../../base/application";
import { gameWithId } from "../../base/games";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { recordFight, runForecast } from "../../commands/forecast";
import { lineUpInTracker, type LineUp } from "../../commands/line-ups";
import { withErrorNotice } from "../../world/notices";
import { localize } from "../../world/wording";
import { rerenderOnActorChanges } from "../windows";
import { showReplay } from "./replay";
import { tallyView } from "./view";

type Source = () => LineUp | Promise<LineUp>;

/** The parts that are redrawn during a run. The controls stay, so that a press or a typed seed is never lost. */
const RESULT_PARTS = ["status", "results"];

/** Several workers report more often than is worth drawing. */
const REDRAW_MS = 200;

const MAP_HOOKS = [
  "createWall",
  "updateWall",
  "deleteWall",
  "createRegion",
  "updateRegion",
  "deleteRegion",
] as const;

/** A full redraw, as after an actor changes, reads the line-up again. If that has changed, a new run starts. */
class ForecastWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "sheet", "forecast"],
    window: { title: "TRIVIUM.Forecast.Title", resizable: true },
    position: { width: 680, height: 660 },
    actions: {
      cancel: ForecastWindow.#cancel,
      again: ForecastWindow.#again,
      refine: ForecastWindow.#refine,
      watch: ForecastWindow.#watch,
    },
  };

  static override PARTS = {
    status: { template: templatePath("forecast/status") },
    results: { template: templatePath("forecast/results"), scrollable: [""] },
    controls: { template: templatePath("forecast/controls") },
  };

  source: Source | undefined;
  #lineUp: LineUp | undefined;
  #seed = 1;
  #goal = FIRST_GOAL;
  #tally: Tally | undefined;
  #refusal: Phrase | undefined;
  #running: AbortController | undefined;
  #recording: AbortController | undefined;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (options.isFirstRender || options.parts?.includes("controls") !== false) await this.#refreshLineUp();
    const [lineUp, tally] = [this.#lineUp, this.#tally];
    const isOnMap = lineUp && isSimulatedOnMap(lineUp.snapshot, gameWithId(lineUp.ruleset).rules.tactics);
    const ground = isOnMap ? phrase("Forecast.OnMap") : phrase("Forecast.OpenField");
    return {
      progress: tally ? progressTo(this.#goal, tally) : 0,
      seed: this.#seed,
      status: localize(this.#status()),
      ground: this.#refusal ? "" : localize(ground),
      result: lineUp && tally && tallyView(tally, lineUp),
    };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const available = {
      cancel: this.#running,
      refine: !this.#running && this.#tally && finerGoal(this.#tally),
      watch: this.#tally,
    };
    for (const [action, isAvailable] of Object.entries(available))
      this.element.querySelector(`[data-action=${action}]`)?.toggleAttribute("disabled", !isAvailable);
  }

  override close(): Promise<unknown> {
    this.#stop();
    this.#recording?.abort();
    this.#lineUp = undefined;
    return super.close();
  }

  #status(): Phrase {
    const fights = this.#tally?.fights ?? 0;
    if (this.#refusal) return this.#refusal;
    if (this.#running) return phrase("Forecast.Running", { fights: fights + 1 });
    const isDone = this.#tally && isMet(this.#goal, this.#tally);
    return isDone ? phrase("Forecast.Done", { fights }) : phrase("Forecast.Cancelled", { fights });
  }

  async #refreshLineUp(): Promise<void> {
    try {
      const lineUp = await this.source?.();
      if (dequal(lineUp, this.#lineUp)) return;
      this.#lineUp = lineUp;
      void this.#run(FIRST_GOAL);
    } catch (error) {
      this.#lineUp = undefined;
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.#stop();
    [this.#refusal, this.#tally] = [error.reason, undefined];
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  async #run(goal: Goal, from?: Tally): Promise<void> {
    this.#stop();
    if (!this.#lineUp) return;
    const { ruleset, snapshot } = this.#lineUp;
    [this.#goal, this.#tally, this.#refusal, this.#running] = [goal, from, undefined, new AbortController()];
    let drawnAt = -Infinity;
    const onProgress = (tally: Tally): void => {
      this.#tally = tally;
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      void this.render({ parts: RESULT_PARTS });
    };
    try {
      const job = { ruleset, snapshot, seed: this.#seed, ...goal };
      await runForecast(job, { from, onProgress, signal: this.#running.signal });
      this.#stop();
    } catch (error) {
      this.#fail(error);
    }
    await this.render({ parts: RESULT_PARTS });
  }

  static async #cancel(this: ForecastWindow): Promise<void> {
    this.#stop();
    await this.render({ parts: RESULT_PARTS });
  }

  static async #again(this: ForecastWindow): Promise<void> {
    await withErrorNotice(async () => {
      const typed = this.element.querySelector<HTMLInputElement>("[name=seed]")?.value ?? "";
      this.#seed = readWholeNumber(typed, { field: phrase("Forecast.Seed"), min: 0 });
      this.#lineUp = undefined;
      await this.#refreshLineUp();
      await this.render({ parts: RESULT_PARTS });
    });
  }

  static async #refine(this: ForecastWindow): Promise<void> {
    const goal = this.#tally && finerGoal(this.#tally);
    if (goal) void this.#run(goal, this.#tally);
    await this.render({ parts: RESULT_PARTS });
  }

  static async #watch(this: ForecastWindow): Promise<void> {
    const typical = this.#tally && typicalEnding(this.#tally);
    if (!typical || !this.#lineUp) return;
    const { ruleset, snapshot, cast } = this.#lineUp;
    this.#recording?.abort();
    this.#recording = new AbortController();
    const { signal } = this.#recording;
    await withErrorNotice(async () => {
      const recording = await recordFight({ ruleset, snapshot, seed: this.#seed }, typical.example, signal);
      await showReplay(recording, cast);
    });
  }
}

const shown = new ForecastWindow();
rerenderOnActorChanges(shown);
const rerenderSoon = foundry.utils.debounce(() => void shown.render(), REDRAW_MS);
for (const hook of MAP_HOOKS) Hooks.on(hook, () => rerenderSoon());

export function showForecast(source: Source): Promise<unknown> {
  shown.source = source;
  return shown.render({ force: true });
}

export function forecastCombat(combat: Combat.Implementation): Promise<unknown> {
  return showForecast(() => lineUpInTracker(combat));
}
