import { requireLoaded } from "../base/lazy-loading";
import { starterPath } from "../base/system";

/** An actor in a compendium, and where its token stands. */
export interface Place {
  uuid: string;
  x: number;
  y: number;
}

/** A game's starter encounter, as the build writes it. Lengths are in pixels. */
export interface Starter {
  name: string;
  width: number;
  height: number;
  size: number;
  walls: number[][];
  patches: { ground: string; terrain: string; rectangles: object[] }[];
  heroes: Place[];
  opponents: Place[];
  /** The name of the ability that the first hero can use on the first opponent. */
  firstAttack: string;
}

export function loadStarter({ id }: { id: string }): Promise<Starter> {
  return requireLoaded(
    fetch(starterPath(`${id}.json`)).then((response) => response.json() as Promise<Starter>),
  );
}
