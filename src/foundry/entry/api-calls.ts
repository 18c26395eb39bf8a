import * as v from "valibot";
import { requireWithin } from "../../engine/core/limits";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import { marginOf } from "../../engine/forecast/tally";
import type { Forecast, Outcome } from "../base/api-types";
import { outcomeAt } from "../cards/outcomes";
import { runForecast } from "../commands/forecast";
import { requireAbilityNamed } from "../commands/hotbar";
import { lineUpInTracker } from "../commands/line-ups";
import { rollNamedCheck } from "../commands/named-check";
import { applyNamedEffect } from "../commands/named-effect";
import { useAbility as useHeldAbility } from "../commands/use";
import { requireGm } from "../gm/authority";
import { requireActor, requireCombat, tokenDocumentAt } from "../world/lookup";
import { ownActors } from "../world/selection";

/** Enough for a margin of under 2 points. */
const FIGHTS = 3000;

const WholeSchema = v.pipe(v.number(), v.safeInteger());
const CountSchema = v.pipe(WholeSchema, v.minValue(1));
const creatureNamed = (uuid: string): string => tokenDocumentAt(uuid)?.actor?.uuid ?? uuid;
const CreatureSchema = v.pipe(v.string(), v.transform(creatureNamed));
const targets = v.optional(v.array(CreatureSchema));
const configure = v.optional(v.boolean());

/** A macro is not type-checked, so a wrong or misspelled argument is refused by name. */
function readArguments<Entries extends v.ObjectEntries>(
  entries: Entries,
  given: object,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const result = v.safeParse(v.object(entries), given);
  if (result.success) return result.output;
  throw new Refusal(phrase("Refusal.BadArgument", { name: v.getDotPath(result.issues[0]) ?? "" }));
}

export async function useAbility(
  uuid: unknown,
  options: unknown,
  isShiftHeld: boolean,
): Promise<Outcome | null> {
  const asked = readArguments(
    { uuid: v.string(), options: v.strictObject({ targets: v.optional(v.array(v.string())), configure }) },
    { uuid, options },
  );
  const named = asked.options.targets;
  const use = { configure: isShiftHeld, ...asked.options, targets: named?.map(creatureNamed), tokens: named };
  return outcomeAt(await useHeldAbility(requireAbilityNamed(asked.uuid), use));
}

export async function applyEffect(effect: unknown, options: unknown): Promise<Outcome[] | null> {
  const rounds = v.nullish(CountSchema);
  const asked = readArguments(
    { effect: v.string(), options: v.strictObject({ targets, rounds }) },
    { effect, options },
  );
  const cards = await applyNamedEffect(
    asked.effect,
    asked.options.targets ?? ownActors(),
    asked.options.rounds,
  );
  return cards.length > 0 ? cards.flatMap((id) => outcomeAt(id) ?? []) : null;
}

export async function rollCheck(actor: unknown, check: unknown, options: unknown): Promise<Outcome | null> {
  const asked = readArguments(
    {
      actor: CreatureSchema,
      check: v.string(),
      options: v.strictObject({ dc: v.optional(WholeSchema), configure }),
    },
    { actor, check, options },
  );
  return outcomeAt(await rollNamedCheck(requireActor(asked.actor), asked.check, asked.options));
}

export async function forecast(options: unknown): Promise<Forecast> {
  const schema = v.strictObject({
    combat: v.optional(v.string(), ui.combat.viewed?.uuid ?? ""),
    seed: v.optional(WholeSchema, 1),
    fights: v.optional(CountSchema, FIGHTS),
  });
  const { combat, seed, fights } = readArguments({ options: schema }, { options }).options;
  requireGm(game.user);
  requireWithin("forecastFights", fights);
  const { ruleset, snapshot } = lineUpInTracker(requireCombat(combat));
  const { wins, losses, draws, party } = await runForecast({ ruleset, snapshot, seed, fights });
  return {
    wins: wins / fights,
    margin: marginOf(wins, fights),
    losses: losses / fights,
    draws: draws / fights,
    party: party.map(({ uuid, drops, deaths }) => ({
      actor: uuid,
      drops: drops / fights,
      deaths: deaths / fights,
    })),
  };
}
