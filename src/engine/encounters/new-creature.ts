// A new creature starts from one whose threat has been measured.
import { clamp } from "../core/numbers";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import type { CombatRole, Profile } from "../rules/profile";
import { MOST_STEPS, noSteps, stepped, type StepRule } from "../rules/steps";
import type { Candidate } from "./groups";

export interface Sketch {
  role: CombatRole;
  threat: number;
  kind: Profile["kind"];
}

/** One of the wanted kind is taken over another that is up to this many steps nearer. */
const STEPS_FOR_KIND = 2;

function stepsBetween({ threatFactor }: StepRule, { profile }: Candidate, threat: number): number {
  return Math.log(threat / profile.threat) / Math.log(threatFactor);
}

/** The creature of the sketch's role whose threat is nearest. With no kind given, a humanoid is the plainest. */
export function modelFor<Model extends Candidate>(
  rule: StepRule,
  candidates: readonly Model[],
  { role, threat, kind }: Sketch,
): Model {
  const distance = (model: Model): number =>
    Math.abs(stepsBetween(rule, model, threat)) +
    (model.profile.kind === (kind || "humanoid") ? 0 : STEPS_FOR_KIND);
  const [model] = candidates
    .filter(({ profile }) => profile.role === role)
    .sort((one, other) => distance(one) - distance(other));
  if (!model) throw new Refusal(phrase("Encounters.New.NoModel"));
  return model;
}

/** A model's data, taken as near to the sketch's threat as steps go. Those figures are the new creature's own. */
export function dataFrom(rule: StepRule, model: Candidate, system: object, { threat, kind }: Sketch): object {
  const steps = clamp(Math.round(stepsBetween(rule, model, threat)), -MOST_STEPS, MOST_STEPS);
  const { profile, ...figures } = stepped(rule, { ...system, profile: model.profile }, steps);
  return { ...figures, profile: { ...profile, kind, habitats: [] }, steps: noSteps() };
}
