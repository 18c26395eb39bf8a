import { SYSTEM_ID } from "../base/system";
import { playedActor } from "../world/acting";
import { actionBar } from "./bar/action-bar";
import { showTrackerAndChat } from "./sidebar";

/** The members of core's Tour that Trivium uses. */
declare class CoreTour {
  static fromJSON(path: string): Promise<CoreTour>;
  start(): Promise<unknown>;
  protected _preStep(): Promise<void>;
  protected _getTargetElement(selector: string): Element | null;
}

interface Tours {
  register(namespace: string, id: string, tour: CoreTour): void;
  get(key: string): CoreTour | undefined;
}

class TableTour extends (foundry.nue.Tour as unknown as typeof CoreTour) {
  /** The steps point at the tracker, the chat and the bar, which shows nothing until it has a creature. */
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await showTrackerAndChat();
    if (!playedActor()) canvas.tokens?.placeables.find(({ actor }) => actor?.isOwner)?.control();
    await actionBar.render();
  }

  /** A new world has no creature yet. */
  protected override _getTargetElement(selector: string): Element | null {
    return super._getTargetElement(selector) ?? document.querySelector("#hotbar");
  }
}

function tours(): Tours {
  return game.tours as unknown as Tours;
}

async function register(): Promise<void> {
  for (const id of ["gm", "player"])
    tours().register(SYSTEM_ID, id, await TableTour.fromJSON(`systems/${SYSTEM_ID}/tours/${id}.json`));
}

let registered: Promise<void> | undefined;

export function registerTours(): void {
  // A page that is left cuts the download short, and the tours are not worth an error.
  registered = register().catch(console.warn);
}

export async function startTour(): Promise<void> {
  await registered;
  await tours()
    .get(`${SYSTEM_ID}.${game.user.isGM ? "gm" : "player"}`)
    ?.start();
}
