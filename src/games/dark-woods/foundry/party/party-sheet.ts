import { Refusal } from "../../../../engine/core/refusal";
import type { Member } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import type { Context } from "../../../../foundry/base/application";
import { templatePath } from "../../../../foundry/base/system";
import { HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import { GroupSheet, uuidAt } from "../../../../foundry/ui/sheets/group-sheet";
import { showWindow } from "../../../../foundry/ui/windows";
import { knowsNumbersOf } from "../../../../foundry/world/identity";
import { createActor, dataForWorld } from "../../../../foundry/world/library";
import { requireActor } from "../../../../foundry/world/lookup";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { partyOf, rosterOfParty } from "../../../../foundry/world/parties";
import { writable } from "../../../../foundry/world/store";
import { localize } from "../../../../foundry/world/wording";
import { caughtUpTo } from "../../rules/building/review";
import { companionsOf } from "../../rules/companions";
import { membersOf, partyBudget, presentMembers } from "../../rules/party/roster";
import { valueOf } from "../../rules/points/value";
import { CHARACTER, type Snapshot } from "../../rules/shapes";
import { gamePhrase, RULESET_ID } from "../../rules/terms";
import { charactersWithoutParty, fighterOf, partySnapshot, personView } from "../lookup";
import { unpricedInTotal } from "../unpriced";
import { AftermathWindow } from "./aftermath-window";
import { EventWindow } from "./event-window";
import { procedure } from "./party-window";

const CHECKS = ["callForCheck", "casualty"];
const DOWNTIME = ["rest", "resupply", "award", "reset"];

function memberView(snapshot: Snapshot, member: Member, index: number): object[] {
  return membersOf(snapshot, ({ uuid }) => uuid === member.uuid).map((fighter) => ({
    ...personView(fighter),
    ...member,
    index,
    points: knowsNumbersOf({ uuid: fighter.uuid, isHidden: false }) && {
      ...fighter.system,
      value: valueOf(fighter),
      unpriced: unpricedInTotal(fighter),
    },
    companions: localize(companionsOf(snapshot, fighter).map((companion) => nameOf(companion))),
  }));
}

function procedureViews(ids: readonly string[]): object[] {
  return ids.map((id) => ({
    id,
    label: localize(gamePhrase(`Procedure.${id}`)),
    hint: localize(gamePhrase(`ProcedureHint.${id}`)),
  }));
}

export class PartySheet extends GroupSheet {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID, "party-sheet"],
    position: { width: 640 },
    actions: {
      procedure,
      openEvent: PartySheet.#openEvent,
      openAftermath: PartySheet.#openAftermath,
      enlist: PartySheet.#enlist,
      dismiss: PartySheet.#dismiss,
    },
  };

  static override PARTS = {
    header: HEADER_PART,
    roster: { template: templatePath("dark-woods/party/roster") },
    procedures: { template: templatePath("dark-woods/party/procedures") },
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const snapshot = partySnapshot(this.document);
    return {
      ...(await super._prepareContext(options)),
      kind: localize(
        gamePhrase("Party.Summary", {
          count: presentMembers(snapshot).length,
          budget: partyBudget(snapshot),
        }),
      ),
      members: rosterOfParty(this.document).flatMap((member, index) => memberView(snapshot, member, index)),
      strays: charactersWithoutParty().map(({ uuid, name }) => ({ uuid, name })),
      checks: procedureViews(CHECKS),
      downtime: procedureViews(DOWNTIME),
    };
  }

  protected override _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<unknown> {
    return withErrorNotice(async () => {
      if (dropped.type !== CHARACTER || dropped.isToken)
        throw new Refusal(gamePhrase("Refusal.NotACharacter", { name: dropped.name }));
      const actor = dropped.pack ? await createActor(dataForWorld(dropped)) : dropped;
      const party = actor && partyOf(actor);
      if (party)
        throw new Refusal(gamePhrase("Refusal.InPartyAlready", { name: dropped.name, party: party.name }));
      if (actor) await this.#add(actor.uuid);
    });
  }

  async #add(uuid: string): Promise<void> {
    const newcomer = requireActor(uuid);
    await writable(newcomer).update(
      { system: caughtUpTo(partyBudget(partySnapshot(this.document)), fighterOf(newcomer)) },
      {},
    );
    await this.edit(() => ({ "system.members": [...this.#membersBut(uuid), { uuid }] }));
  }

  #membersBut(uuid: string): Member[] {
    return rosterOfParty(this.document).filter((member) => member.uuid !== uuid);
  }

  static async #enlist(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.#add(uuidAt(target));
  }

  static async #dismiss(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.edit(() => ({ "system.members": this.#membersBut(uuidAt(target)) }));
  }

  static async #openEvent(this: PartySheet): Promise<void> {
    await showWindow(EventWindow, this.document);
  }

  static async #openAftermath(this: PartySheet): Promise<void> {
    await showWindow(AftermathWindow, this.document);
  }
}
