import { nameOf } from "../../../../engine/core/text";
import { requireParty } from "../../../../engine/rules/party/members";
import { templatePath } from "../../../../foundry/base/system";
import { personView } from "../../../../foundry/ui/party/views";
import { owns } from "../../../../foundry/world/identity";
import { localize } from "../../../../foundry/world/wording";
import { canBeHelped, canHeal, casualtiesOf } from "../../rules/party/aftermath";
import { remediesFor } from "../../rules/party/remedies";
import { AFTERMATH_STEPS, type AftermathState } from "../../rules/party/shapes";
import type { Fighter, Snapshot } from "../../rules/shapes";
import { isIn } from "../../rules/states";
import { gamePhrase } from "../../rules/terms";
import { partySnapshot } from "../lookup";
import { expertiseChecks } from "./expertise";

const STEPS = ["", ...AFTERMATH_STEPS] as const;

/** The procedure that leads on from each step. */
const NEXT = { "": "beginAftermath", abilities: "openHealChecks", checks: "pullThrough", recovered: null };

function remedyViews(snapshot: Snapshot, patient: Fighter): object[] {
  return remediesFor(snapshot, patient)
    .filter(({ healer }) => owns(healer.uuid))
    .map(({ healer, ability, targets }) => ({
      ability: ability.uuid,
      targets: targets.map(({ uuid }) => uuid).join(" "),
      label: localize(
        gamePhrase("Aftermath.Remedy", { who: nameOf(healer), ability: nameOf(healer, ability) }),
      ),
    }));
}

function healerViews(snapshot: Snapshot, aftermath: AftermathState, patient: Fighter): object[] {
  if (!canBeHelped(patient)) return [];
  return casualtiesOf(snapshot)
    .filter((healer) => owns(healer.uuid) && canHeal(aftermath, healer))
    .map((healer) => ({
      uuid: healer.uuid,
      label: localize(gamePhrase("Aftermath.Tend", { who: nameOf(healer) })),
    }));
}

/** The book's aftermath, which is the left half of the window after a fight. */
export function renderRecovery(party: Actor.Implementation): Promise<string> {
  const snapshot = partySnapshot(party);
  const { aftermath } = requireParty(snapshot).system;
  const { step } = aftermath;
  const next = NEXT[step];
  return foundry.applications.handlebars.renderTemplate(templatePath("dark-woods/party/recovery"), {
    isGM: game.user.isGM,
    step,
    steps: STEPS.map((id) => ({
      label: localize(gamePhrase(`Aftermath.Step.${id || "begin"}`)),
      isCurrent: id === step,
    })),
    hint: localize(gamePhrase(`Aftermath.Hint.${step || "begin"}`)),
    next: next && { id: next, label: localize(gamePhrase(`Aftermath.Next.${next}`)) },
    expertise: expertiseChecks(casualtiesOf(snapshot), aftermath.important),
    casualties: casualtiesOf(snapshot).map((patient) => ({
      ...personView(patient),
      isHealed: isIn(patient, "healed"),
      remedies: step === "abilities" ? remedyViews(snapshot, patient) : [],
      healers: step === "checks" ? healerViews(snapshot, aftermath, patient) : [],
    })),
  });
}
