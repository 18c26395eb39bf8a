import { nameOf } from "../../../engine/core/text";
import type { ListedAction } from "../../../engine/rules/actions";
import type { Point } from "../../base/games";
import { heldAbilityAt } from "../../commands/hotbar";
import { takeListedAction, type UseOptions } from "../../commands/use";
import { forgetPreview } from "../../world/map/preview";
import { withErrorNotice } from "../../world/notices";
import { dropTargetsAt, tokenAt } from "../../world/selection";
import { localize } from "../../world/wording";
import { creatureAt } from "../tracker/rows";
import { aimedAt, areaView, type Aimed } from "./aiming";
import { candidatesFor, intentFor, type Candidate } from "./candidates";
import { oddsView } from "./odds";
import { boxOnScreen, Overlay, pointOnMap } from "./screen";

function areaAt({ kind, id }: ListedAction, point: Point): Aimed | null {
  const ability = kind === "use" ? heldAbilityAt(id) : undefined;
  return ability ? aimedAt(ability, point) : null;
}

function hasArea(action: ListedAction): boolean {
  return canvas.ready === true && areaAt(action, { x: 0, y: 0 }) !== null;
}

export function needsTarget(action: ListedAction): boolean {
  return action.targets !== "none" || hasArea(action);
}

/** An action that waits for its target: a click on a token, a place or a tracker row, or a choice by keyboard. */
export class Targeting {
  readonly #overlay = new Overlay("targeting");
  readonly #listening = new AbortController();
  readonly #isArea: boolean;
  readonly #candidates: Candidate[];
  readonly #odds = new Map<Candidate, object | null>();
  #chosen: Candidate | undefined;
  #aimed: Aimed | null = null;

  constructor(
    private readonly actor: Actor.Implementation,
    readonly action: ListedAction,
    private readonly configure: boolean,
    private readonly onStop: () => void,
  ) {
    forgetPreview();
    this.#isArea = hasArea(action);
    this.#candidates = candidatesFor(actor, action, this.#isArea);
    this.#listen();
    this.#choose(this.#candidates.find(({ isInRange }) => isInRange));
    if (!this.#isArea) void this.#addOdds();
  }

  #listen(): void {
    const { signal } = this.#listening;
    document.addEventListener("pointermove", (event) => this.#onMove(event), { signal });
    document.addEventListener("pointerdown", (event) => this.#onPress(event), { signal, capture: true });
    document.addEventListener("dragstart", () => this.stop(), { signal });
    const redraw = (): void => this.#draw();
    Hooks.on("canvasPan", redraw);
    signal.addEventListener("abort", () => Hooks.off("canvasPan", redraw));
  }

  /** One at a time, so that a crowd in range does not hold up a click. */
  async #addOdds(): Promise<void> {
    for (const candidate of this.#candidates.filter(({ isInRange }) => isInRange)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#listening.signal.aborted) return;
      this.#odds.set(
        candidate,
        oddsView(this.actor, intentFor(this.actor.uuid, this.action, candidate.creature)),
      );
      this.#draw();
    }
  }

  #draw(): void {
    const lit = this.#isArea ? [] : this.#candidates.filter(({ isInRange }) => isInRange);
    void this.#overlay.draw({
      action: localize(this.action.label),
      hint: `TRIVIUM.Targeting.${this.#isArea ? "Place" : lit.length > 0 ? "Pick" : "Nobody"}`,
      area: this.#aimed && areaView(this.#aimed),
      targets: lit.map((candidate) => ({
        ...boxOnScreen(candidate.token),
        name: localize(nameOf({ uuid: candidate.creature })),
        isEnemy: candidate.isEnemy,
        isChosen: candidate === this.#chosen,
        odds: this.#odds.get(candidate),
      })),
    });
  }

  #choose(candidate: Candidate | undefined): void {
    this.#chosen = candidate;
    if (this.#isArea && candidate) this.#aimed = areaAt(this.action, candidate.token.center);
    this.#draw();
  }

  #onMove(event: PointerEvent): void {
    const point = pointOnMap(event);
    if (point && this.#isArea) {
      this.#aimed = areaAt(this.action, point);
      return this.#draw();
    }
    const under = point && tokenAt(point.x, point.y);
    const candidate = this.#candidates.find(({ token }) => token === under);
    if (candidate?.isInRange && candidate !== this.#chosen) this.#choose(candidate);
  }

  #optionsAt(event: PointerEvent): UseOptions | undefined {
    const point = pointOnMap(event);
    const aimed = point && areaAt(this.action, point);
    if (aimed) return { aim: aimed.aim };
    const token = point && tokenAt(point.x, point.y);
    if (token) return { targets: dropTargetsAt(token), tokens: [token.document.uuid] };
    const row = creatureAt(event.target);
    return row ? { targets: [row] } : undefined;
  }

  /** The press and its click are kept from core, which would select the token. */
  #onPress(event: PointerEvent): void {
    const options = event.button === 0 ? this.#optionsAt(event) : undefined;
    if (!options) return;
    event.stopPropagation();
    swallowClick();
    this.#take({ ...options, configure: this.configure || event.shiftKey });
  }

  #take(options: UseOptions): void {
    this.stop();
    void withErrorNotice(() => takeListedAction(this.actor.uuid, this.action, options));
  }

  /** Goes to the next of those in range, or back. */
  step(by: number): true {
    const inRange = this.#candidates.filter(({ isInRange }) => isInRange);
    this.#choose(
      inRange.at((inRange.findIndex((candidate) => candidate === this.#chosen) + by) % inRange.length),
    );
    return true;
  }

  confirm(): true {
    const { configure } = this;
    const token = this.#chosen?.token;
    if (this.#aimed) this.#take({ aim: this.#aimed.aim, configure });
    else if (token) this.#take({ targets: dropTargetsAt(token), tokens: [token.document.uuid], configure });
    return true;
  }

  stop(): void {
    this.#listening.abort();
    this.#overlay.clear();
    this.onStop();
  }
}

/** Drops the click that a press is about to end in. */
function swallowClick(): void {
  const pressing = new AbortController();
  const options = { capture: true, signal: pressing.signal };
  document.addEventListener("click", (event) => event.stopPropagation(), options);
  document.addEventListener("pointerup", () => setTimeout(() => pressing.abort()), options);
}
