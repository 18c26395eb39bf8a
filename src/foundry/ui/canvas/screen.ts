import type { Box } from "../../../engine/core/map-data";
import type { Point } from "../../base/games";
import { templatePath } from "../../base/system";

/** Where a token is on the screen, in the page's pixels. */
export function boxOnScreen({ document }: Token.Implementation): Box {
  const { x, y } = document._source;
  const { width, height } = document.getSize();
  const from = canvas.clientCoordinatesFromCanvas({ x, y });
  const to = canvas.clientCoordinatesFromCanvas({ x: x + width, y: y + height });
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

/** The point of the scene under the pointer, if that is over the map and not over a window. */
export function pointOnMap({ clientX: x, clientY: y, target }: MouseEvent): Point | undefined {
  return canvas.ready && (target as Element).closest("#board")
    ? canvas.canvasCoordinatesFromClient({ x, y })
    : undefined;
}

/** Draws a template over the map. Of draws that overlap, the last one wins. */
export class Overlay {
  readonly #element = document.createElement("div");
  #draws = 0;

  constructor(private readonly template: string) {}

  async draw(context: object): Promise<void> {
    const draw = ++this.#draws;
    const html = await foundry.applications.handlebars.renderTemplate(templatePath(this.template), {
      ...context,
    });
    if (draw !== this.#draws) return;
    this.#element.innerHTML = html;
    document.body.append(this.#element);
  }

  clear(): void {
    this.#draws++;
    this.#element.remove();
  }
}
