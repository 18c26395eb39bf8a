import { partyPhrase, requireParty } from "../../../engine/rules/party/members";
import type { Context } from "../../base/application";
import { requireGameOfGroup } from "../../base/games";
import { templatePath } from "../../base/system";
import { useAbility } from "../../commands/use";
import { withErrorNotice } from "../../world/notices";
import { snapshotOfParty } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { withTriviumSheet } from "../sheets/document-sheet";
import { openActor } from "../sheets/group-sheet";
import { rerenderOnActorChanges } from "../windows";
import { actingMemberView, forEveryone, partyStep, procedure, setUpPartyWindow } from "./controls";
import { foeViews, lootView, memberViews, procedureViews } from "./views";

/** Who fell, the loot and the rewards. The whole table sees it, drawn from the party's data. */
export class AftermathWindow extends withTriviumSheet(
  foundry.applications.api.DocumentSheetV2,
)<Actor.Implementation> {
  static override DEFAULT_OPTIONS = {
    classes: ["aftermath-window"],
    position: { width: 880, height: 600 },
    sheetConfig: false,
    actions: {
      partyStep,
      forEveryone,
      procedure,
      openActor,
      use: AftermathWindow.#use,
      finish: AftermathWindow.#finish,
    },
  };

  static override PARTS = {
    header: { template: templatePath("party/aftermath-header") },
    body: { template: templatePath("party/aftermath"), scrollable: [".fighters", ".loot"] },
    footer: { template: templatePath("party/aftermath-footer") },
  };

  override get title(): string {
    return localize(partyPhrase("Aftermath.Title", { party: this.document.name }));
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const party = this.document;
    const gameDef = requireGameOfGroup(party);
    const snapshot = snapshotOfParty(party);
    return {
      ...(await super._prepareContext(options)),
      ...actingMemberView(party, snapshot),
      ...lootView(gameDef, snapshot),
      isOpen: requireParty(snapshot).system.loot.isOpen,
      recovery: await gameDef.party?.recovery?.render(party),
      members: memberViews(gameDef, snapshot),
      foes: foeViews(snapshot),
      rests: procedureViews(gameDef.rules.party.rests),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    setUpPartyWindow(this);
    rerenderOnActorChanges(this);
  }

  static async #use(event: MouseEvent, button: HTMLButtonElement): Promise<void> {
    const targets = button.dataset.targets?.split(" ");
    await withErrorNotice(() => useAbility(button.value, { targets, configure: event.shiftKey }));
  }

  static async #finish(this: AftermathWindow): Promise<void> {
    await requireGameOfGroup(this.document).party?.recovery?.reset(this.document);
    await this.close();
  }
}
