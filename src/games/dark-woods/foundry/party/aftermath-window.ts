import { nameOf } from "../../../../engine/text";
import { useAbility } from "../../../../foundry/actions/use";
import { owns } from "../../../../foundry/documents/identity";
import { writable } from "../../../../foundry/documents/store";
import { attempt } from "../../../../foundry/notices";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { templatePath } from "../../../../foundry/system";
import { word } from "../../../../foundry/wording";
import { canBeHelped, canHeal, casualtiesOf } from "../../rules/party/aftermath";
import { remediesFor } from "../../rules/party/remedies";
import { requireParty } from "../../rules/party/roster";
import { AFTERMATH_STEPS, type AftermathState } from "../../rules/party/shapes";
import type { Fighter, Table } from "../../rules/shapes";
import { isIn } from "../../rules/states";
import { tell } from "../../rules/terms";
import { personView, tableOf } from "../lookup";
import { expertiseChecks, PartyWindow } from "./party-window";

const STEPS = ["", ...AFTERMATH_STEPS] as const;

/** The procedure that leads on from each step. */
const NEXT = { "": "beginAftermath", abilities: "openHealChecks", checks: "pullThrough", recovered: null };

function remedyViews(table: Table, patient: Fighter): object[] {
  return remediesFor(table, patient)
    .filter(({ healer }) => owns(healer.uuid))
    .map(({ healer, ability, targets }) => ({
      ability: ability.uuid,
      targets: targets.map(({ uuid }) => uuid).join(" "),
      label: word(tell("Aftermath.Remedy", { who: nameOf(healer), ability: nameOf(healer, ability) })),
    }));
}

function healerViews(table: Table, aftermath: AftermathState, patient: Fighter): object[] {
  if (!canBeHelped(patient)) return [];
  return casualtiesOf(table)
    .filter((healer) => owns(healer.uuid) && canHeal(aftermath, healer))
    .map((healer) => ({ uuid: healer.uuid, label: word(tell("Aftermath.Tend", { who: nameOf(healer) })) }));
}

export class AftermathWindow extends PartyWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["aftermath-window"],
    actions: { remedy: AftermathWindow.#remedy, finish: AftermathWindow.#finish },
  };

  static override PARTS = {
    steps: { template: templatePath("dark-woods/party/aftermath-steps") },
    casualties: { template: templatePath("dark-woods/party/aftermath-casualties") },
  };

  override get title(): string {
    return word(tell("Aftermath.Title", { party: this.document.name }));
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const table = tableOf(this.document);
    const { aftermath } = requireParty(table).system;
    const { step } = aftermath;
    const next = NEXT[step];
    return {
      ...(await super._prepareContext(options)),
      step,
      steps: STEPS.map((id) => ({
        label: word(tell(`Aftermath.Step.${id || "begin"}`)),
        isCurrent: id === step,
      })),
      hint: word(tell(`Aftermath.Hint.${step || "begin"}`)),
      next: next && { id: next, label: word(tell(`Aftermath.Next.${next}`)) },
      expertise: expertiseChecks(casualtiesOf(table), aftermath.important),
      casualties: casualtiesOf(table).map((patient) => ({
        ...personView(patient),
        isHealed: isIn(patient, "healed"),
        remedies: step === "abilities" ? remedyViews(table, patient) : [],
        healers: step === "checks" ? healerViews(table, aftermath, patient) : [],
      })),
    };
  }

  static async #remedy(event: MouseEvent, button: HTMLButtonElement): Promise<void> {
    const targets = button.dataset.targets?.split(" ");
    await attempt(() => useAbility(button.value, { targets, configure: event.shiftKey }));
  }

  static async #finish(this: AftermathWindow): Promise<void> {
    await writable(this.document).update({ "system.aftermath.step": "" }, {});
    await this.close();
  }
}
