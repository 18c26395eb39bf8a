import { runDown } from "../../../banes-and-boons/rules/time";
import { nameOf } from "../../../engine/core/text";
import { HOUR } from "../../../engine/core/time";
import { isTimed } from "../../../engine/rules/effects";
import { ticksIn, type TimeRules } from "../../../engine/rules/time/time-rules";
import { abilitiesOf, keywordsOf } from "./abilities/ability";
import { marksOn } from "./marks";
import type { ActionContext, DarkWoods, Fighter } from "./shapes";
import { endEffects } from "./state-changes";
import { gamePhrase } from "./terms";

/** The book gives a round no length. It says that a minute usually lasts one encounter. */
const ROUND_SECONDS = 6;
const ROUNDS_OF_AN_AURA = 10;

function runEffectsDown(context: ActionContext, bearer: Fighter, rounds: number): void {
  runDown(context, bearer, rounds);
  const timed = bearer.effects.filter(isTimed);
  const ending = [
    ...timed.filter(({ system }) => system.turns <= rounds),
    ...(rounds >= ROUNDS_OF_AN_AURA ? marksOn(bearer, "aura") : []),
  ];
  for (const effect of timed.filter((lasting) => !ending.includes(lasting)))
    context.ledger.edit(effect, { system: { turns: effect.system.turns - rounds } });
  endEffects(
    context,
    ending.map((effect) => ({ bearer, effect })),
  );
}

/** One light burns at a time. The GM's creatures are taken to keep theirs going. */
function burnLight(context: ActionContext, bearer: Fighter, seconds: number): void {
  const light =
    bearer.side === "party" && abilitiesOf(bearer).find((ability) => keywordsOf(ability).lightHours);
  if (!light) return;
  const litFor = bearer.system.litFor + seconds;
  const isOut = litFor >= (keywordsOf(light).lightHours ?? 0) * HOUR;
  context.ledger.edit(bearer, { system: { litFor: isOut ? 0 : litFor } });
  if (!isOut) return;
  context.ledger.edit(light, { system: { equipped: false } });
  context.report.change(gamePhrase("Change.BurnsOut", { who: nameOf(bearer), item: nameOf(bearer, light) }));
}

export const timeRules: TimeRules<DarkWoods> = {
  roundSeconds: ROUND_SECONDS,
  timedSteps: ["rest"],
  follow(context, fighter, span) {
    if (span.rounds === 0) return;
    runEffectsDown(context, fighter, span.rounds);
    burnLight(context, fighter, ticksIn(span, 1));
  },
};
