// The stage is rendered once and then changed in place, so that its pictures do not flicker from step to step.

import type { Point } from "../../../engine/core/map-data";
import { clamp } from "../../../engine/core/numbers";
import { nameOf, phrase } from "../../../engine/core/text";
import type { Figure, Recording, Step } from "../../../engine/forecast/recording";
import type { Identity } from "../../../engine/referee/record";
import { localize } from "../../world/wording";
import { initialsOf, sceneryShapes, stepShapes } from "./replay-shapes";

const WALK_MS = 600;

/** A token may be a film, which SVG cannot show. */
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

export function stageView({ scenery, steps }: Recording, cast: readonly Identity[]): object {
  const figures = steps[0]?.figures.map(({ uuid, side, box }) => {
    const name = localize(nameOf({ uuid }), cast);
    const img = cast.find((identity) => identity.uuid === uuid)?.img ?? "";
    return { name, side, box, initials: initialsOf(name), picture: VIDEO.test(img) ? "" : img };
  });
  return { figures, map: scenery && sceneryShapes(scenery, steps) };
}

export function setText(within: Element, selector: string, text: string): void {
  const element = within.querySelector(selector);
  // A screen reader would repeat text that is set again.
  if (element && element.textContent !== text) element.textContent = text;
}

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** For both its token and its line in the list. */
function showFigure(element: HTMLElement | SVGElement, figure: Figure, isActing: boolean): void {
  const { health, fullHealth, isDown, box } = figure;
  element.style.setProperty("--share", String(clamp(health / Math.max(1, fullHealth), 0, 1)));
  element.classList.toggle("down", isDown);
  element.classList.toggle("acting", isActing);
  setText(element, "small", localize(phrase("Forecast.Replay.HealthOf", { health, full: fullHealth })));
  if (!box || !(element instanceof SVGElement)) return;
  for (const walk of element.getAnimations()) walk.cancel();
  element.style.transform = translation(box);
}

export function showStep(stage: Element, step: Step, cast: readonly Identity[]): void {
  for (const element of stage.querySelectorAll<HTMLElement | SVGElement>("[data-figure]")) {
    const figure = step.figures[Number(element.dataset.figure)];
    if (figure) showFigure(element, figure, figure.uuid === step.actor);
  }
  for (const [name, shape] of Object.entries(stepShapes(step)))
    stage.querySelector(`path.${name}`)?.setAttribute("d", shape);
  setText(stage, ".narration b", localize(phrase("Forecast.Replay.Round", { round: step.round })));
  setText(stage, ".narration span", step.sentences.map((sentence) => localize(sentence, cast)).join(" "));
}

/** Brings the actor of the step that is shown along its trail. */
export function animateWalk(stage: Element, { trail }: Step): void {
  if (trail.length === 0 || prefersStillness()) return;
  const frames = trail.map((corner) => ({ transform: translation(corner) }));
  stage.querySelector(".figure.acting")?.animate(frames, { duration: WALK_MS, easing: "ease-in-out" });
}
