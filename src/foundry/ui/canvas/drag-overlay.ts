import { tokenAt } from "../../world/selection";
import { creatureAt } from "../tracker/rows";
import { aimedAt, areaView, type Aimed } from "./aiming";
import { oddsView } from "./odds";
import { Overlay, pointOnMap } from "./screen";

/** What is shown while an ability is held over the map or the tracker. It lies over the canvas, the same in any version. */
export class DragOverlay {
  readonly #overlay = new Overlay("hovering");
  /** Odds take a moment to work out, so each target's are kept for the length of the drag. */
  readonly #odds = new Map<string, object | null>();
  /** Where the pointer last was, since a drag reports that over and over. */
  #pointer = "";

  constructor(private readonly ability: Item.Implementation) {}

  #oddsAgainst(target: string, aim: Aimed["aim"] | undefined): object | null {
    const { actor, uuid } = this.ability;
    return actor && oddsView(actor, { kind: "use", actor: actor.uuid, item: uuid, targets: [target], aim });
  }

  clear(): void {
    this.#pointer = "";
    this.#overlay.clear();
  }

  async follow(event: DragEvent): Promise<void> {
    const { clientX: x, clientY: y, target } = event;
    const pointer = `${x} ${y}`;
    if (pointer === this.#pointer) return;
    const point = pointOnMap(event);
    const aimed = point && aimedAt(this.ability, point);
    const under = point ? tokenAt(point.x, point.y)?.actor?.uuid : creatureAt(target);
    if (under && !this.#odds.has(under)) this.#odds.set(under, this.#oddsAgainst(under, aimed?.aim));
    const odds = under && this.#odds.get(under);
    if (!aimed && !odds) return this.clear();

    this.#pointer = pointer;
    await this.#overlay.draw({ x, y, odds, area: aimed && areaView(aimed) });
  }
}
