import { Refusal } from "../../../../engine/core/refusal";
import { nameOf } from "../../../../engine/core/text";
import { isSideDefeated } from "../../../../engine/rules/defeat";
import { requireWithinLimits } from "../../../../engine/rules/parts/limits";
import { allows, hasEnvironment } from "../environment";
import { isImmobilized } from "../grabs";
import { isPassive } from "../keywords/read";
import { partRules } from "../parts/rules";
import type { Ability, ActionContext, Fighter } from "../shapes";
import { isIn } from "../states";
import { gamePhrase } from "../terms";
import { defeatRules } from "../turns/defeat";
import { hasHurried } from "../turns/pace";
import { turnOf } from "../turns/turn-state";
import { isInForm, isSpentOnRolls, keywordsOf, terrainNeededBy } from "./ability";
import { isLostToDisarming, isMet, whyUnmet } from "./conditions";
import type { Use } from "./use-of";

/** Refuses an ability that is never used as an action. */
export function requireUsable(user: Fighter, ability: Ability): void {
  const keywords = keywordsOf(ability);
  const values = { ability: nameOf(user, ability) };
  if (isPassive(keywords)) throw new Refusal(gamePhrase("Refusal.Passive", values));
  if (isSpentOnRolls(keywords)) throw new Refusal(gamePhrase("Refusal.OfferedOnCards", values));
  if (!isInForm(user, ability)) throw new Refusal(gamePhrase("Refusal.OtherForm", values));
  if (!ability.system.equipped) throw new Refusal(gamePhrase("Refusal.Unequipped", values));
}

function objectToSetting(context: ActionContext, { user, ability, keywords }: Use): void {
  const snapshot = context.snapshot;
  const turn = turnOf(snapshot, user);
  const values = { who: nameOf(user), ability: nameOf(user, ability) };

  const terrain = terrainNeededBy(ability);
  if (turn && terrain && !allows(snapshot, terrain) && !ability.system.quirks.worksAnywhere) {
    context.objection(
      gamePhrase("Refusal.WrongTerrain", { ...values, terrain: gamePhrase(`Terrain.${terrain}`) }),
    );
  }
  if (turn && keywords.traits.includes("betweenEncounters"))
    context.objection(gamePhrase("Refusal.NotInEncounter", values));
  if (turn && keywords.traits.includes("movesSlow") && hasHurried(turn))
    context.objection(gamePhrase("Refusal.TooFast", values));
  if (!turn && keywords.attack && isIn(user, "dying")) context.objection(gamePhrase("Refusal.Dying", values));
  if (keywords.consequences.some(({ kind }) => kind === "leave")) {
    if (!turn) throw new Refusal(gamePhrase("Refusal.OnlyInEncounter", values));
    if (hasEnvironment(snapshot, "noEscape")) context.objection(gamePhrase("Refusal.NoEscape"));
  }
}

/** Objects to each of the ability's requirements that is not met now. */
export function checkRequirements(context: ActionContext, use: Use, targets: readonly Fighter[]): void {
  const { user, ability, keywords } = use;
  if (isLostToDisarming(user, ability)) {
    context.objection(gamePhrase("Refusal.Disarmed", { who: nameOf(user), ability: nameOf(user, ability) }));
  }
  objectToSetting(context, use);
  // Who attacked whom is kept for one turn only, so the GM judges this.
  if (keywords.attack?.ranges.includes("melee") && isImmobilized(context.snapshot, user))
    context.report.note(gamePhrase("Note.Immobilized", { who: nameOf(user) }));

  for (const condition of keywords.conditions) {
    const subjects = condition.of === "user" ? [user] : targets;
    const failing = subjects.find((target) => !isMet(condition, user, target));
    if (failing) context.objection(whyUnmet(condition, user, failing));
  }

  requireWithinLimits(partRules, context, { user, item: ability, targets });

  const isRelease = keywords.conditions.some(({ state, isPermanent }) => state === "grabbed" && isPermanent);
  if (
    isRelease &&
    turnOf(context.snapshot, user) &&
    isSideDefeated(context.snapshot, defeatRules, user.side)
  ) {
    context.objection(gamePhrase("Refusal.NobodyFree"));
  }
}
