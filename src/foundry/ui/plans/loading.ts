import { requireLoaded } from "../../base/lazy-loading";
import { withErrorNotice } from "../../world/notices";
import { bindKey } from "../keys";
import type { PlanStrip } from "./plan-strip";

let strip: PlanStrip | undefined;
let isAskedFor = false;

async function load(): Promise<void> {
  if (isAskedFor || !game.combats.contents.some(({ round }) => round > 0)) return;
  isAskedFor = true;
  const loaded = await requireLoaded(import("./plan-strip"));
  strip = new loaded.PlanStrip();
  await strip.render({ force: true });
}

/** Only a GM's client ever makes a plan, and it fetches the policy once a fight has begun. */
export function showPlans(): void {
  if (!game.user.isGM) return;
  Hooks.on("updateCombat", () => void withErrorNotice(load));
  void withErrorNotice(load);
}

export function registerPlanKeys(): void {
  bindKey("playTurn", [{ key: "KeyP" }], () => strip?.play() ?? false, true);
  bindKey("anotherPlan", [{ key: "KeyO" }], () => strip?.showAnother() ?? false, true);
  bindKey("playAll", [{ key: "KeyP", modifiers: ["SHIFT"] }], () => strip?.togglePlayAll() ?? false, true);
}
