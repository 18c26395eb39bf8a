import { passTurnTo } from "../../engine/ai/next-turn";
import { rosterOf } from "../../engine/core/snapshot";
import { nameOf, phrase } from "../../engine/core/text";
import { rowsToCome } from "../../engine/rules/turn-order";
import { withHandlebars, type Context } from "../base/application";
import { gameOfEncounter } from "../base/games";
import { SYSTEM_ID, templatePath } from "../base/system";
import { creaturesToAct, runs } from "../world/acting";
import { canSee, identify } from "../world/identity";
import { snapshotOfFight } from "../world/snapshot";
import { onActorChanges } from "../world/watch";
import { localize } from "../world/wording";
import { startTour } from "./tours";

/** The next creature that this user can see, so that a hidden one's place in the order does not show. */
function comesNext(combat: Combat.Implementation): string | undefined {
  const gameDef = gameOfEncounter(combat);
  if (!gameDef || combat.round === 0) return undefined;
  const snapshot = snapshotOfFight(gameDef, combat);
  const isSeen = (uuid: string): boolean => canSee(identify(uuid) ?? { uuid, isHidden: true });
  const next = rowsToCome(gameDef.rules, snapshot).find(({ who }) => isSeen(who))?.who;
  // After a round's last turn, the rules know who opens the next, unless dice decide it.
  return (
    next ??
    rosterOf(snapshot).find(({ uuid }) => runs(uuid) && passTurnTo(gameDef.rules, snapshot, uuid))?.uuid
  );
}

function turnNotice(): object {
  const combat = game.user.isGM ? null : ui.combat.viewed;
  if (!combat) return {};
  const now = creaturesToAct(combat)
    .filter(runs)
    .map((uuid) => nameOf({ uuid }));
  if (now.length > 0) return { isNow: true, notice: localize(phrase("Notice.Now", { who: now })) };
  const next = comesNext(combat);
  return next && runs(next)
    ? { notice: localize(phrase("Notice.Next", { who: nameOf({ uuid: next }) })) }
    : {};
}

/** At the top of the map: that it is a player's turn or soon will be, and the offer of a tour. */
class MapNotices extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-notices`,
    classes: [SYSTEM_ID, "map-notices"],
    window: { frame: false, positioned: false },
    actions: { tour: MapNotices.#answerOffer },
  };

  static override PARTS = {
    turn: { template: templatePath("turn-notice") },
    tour: { template: templatePath("tour-offer") },
  };

  #offersTour = !game.user.getFlag(SYSTEM_ID, "hasLaunched");

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ ...turnNotice(), offersTour: this.#offersTour });
  }

  static async #answerOffer(this: MapNotices, _event: Event, { value }: HTMLButtonElement): Promise<void> {
    this.#offersTour = false;
    await this.render();
    if (value) await startTour();
  }
}

/** Call it before the first launch is recorded. */
export function showMapNotices(): void {
  const notices = new MapNotices();
  onActorChanges(() => void notices.render({ parts: ["turn"] }));
  void notices.render({ force: true });
}
