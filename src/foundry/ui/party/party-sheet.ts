import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import { partyPhrase, presentMembers, requireParty } from "../../../engine/rules/party/members";
import type { Context } from "../../base/application";
import { gameOf, requireGameOfGroup } from "../../base/games";
import { descriptionOf, enrich } from "../../base/html";
import { templatePath } from "../../base/system";
import type { Dragged } from "../../commands/drop";
import { handOver, heldThingAt } from "../../commands/give";
import { addMember, charactersWithoutParty, removeMember } from "../../commands/party";
import { confirm } from "../../dialogs/confirm";
import { formatWorldTime } from "../../world/clock";
import { requireActor } from "../../world/lookup";
import { withErrorNotice } from "../../world/notices";
import { entryOf, snapshotOfParty } from "../../world/snapshot";
import { addItems } from "../../world/store";
import { localize } from "../../world/wording";
import { HEADER_PART } from "../sheets/effect-sheet";
import { GroupSheet, uuidAt } from "../sheets/group-sheet";
import { openSheet } from "../windows";
import {
  actingMemberView,
  forEveryone,
  partyStep,
  procedure,
  setUpPartyWindow,
  TIME_PROCEDURES,
} from "./controls";
import { showAftermath } from "./opening";
import { memberViews, procedureViews, sumView, thingView } from "./views";

export class PartySheet extends GroupSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["party-sheet"],
    position: { width: 820, height: 640 },
    actions: {
      partyStep,
      forEveryone,
      procedure,
      openWindow: PartySheet.#openWindow,
      openAftermath: PartySheet.#openAftermath,
      enlist: PartySheet.#enlist,
      dismiss: PartySheet.#dismiss,
      open: PartySheet.#open,
      remove: PartySheet.#remove,
    },
  };

  static override PARTS = {
    header: HEADER_PART,
    tabs: { template: templatePath("party/tabs") },
    members: { template: templatePath("party/members"), scrollable: [""] },
    stash: { template: templatePath("party/stash"), scrollable: [""] },
    notes: { template: templatePath("sheets/notes"), scrollable: [""] },
    footer: { template: templatePath("party/footer") },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "members" }, { id: "stash" }, { id: "notes" }],
      initial: "members",
      labelPrefix: "TRIVIUM.Party.Tab",
    },
  };

  protected override async _prepareContext(options: object): Promise<Context> {
    const party = this.document;
    const gameDef = requireGameOfGroup(party);
    const snapshot = snapshotOfParty(party);
    const { items, system } = requireParty(snapshot);
    const additions = gameDef.party ?? {};
    return {
      ...(await super._prepareContext(options)),
      ...actingMemberView(party, snapshot),
      tabs: this._prepareTabs("primary"),
      kind: localize(
        additions.summary?.(snapshot) ?? partyPhrase("Summary", { count: presentMembers(snapshot).length }),
      ),
      time: formatWorldTime(),
      members: memberViews(gameDef, snapshot),
      strays: charactersWithoutParty(gameDef).map(({ uuid, name }) => ({ uuid, name })),
      purse: sumView(gameDef, system.purse),
      things: items.map(thingView),
      enrichedDescription: await enrich(descriptionOf(party), party, party.isOwner),
      windows: additions.windows?.map(({ label }) => localize(label)),
      checks: additions.checks && procedureViews(additions.checks),
      rests: procedureViews([...gameDef.rules.party.rests, ...TIME_PROCEDURES]),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    setUpPartyWindow(this);
    this.element.addEventListener("dragstart", (event) => {
      const item = this.#itemOf(event.target as HTMLElement);
      if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
    // Core takes drops only from those who may edit the party, and players may not.
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { uuid = "" } = foundry.applications.ux.TextEditor.implementation.getDragEventData(
        event,
      ) as Dragged;
      const thing = this.isEditable ? undefined : heldThingAt(uuid);
      if (thing && thing.holder !== this.document)
        void withErrorNotice(() => handOver(thing, [this.document.uuid]));
    });
  }

  protected override _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<unknown> {
    return withErrorNotice(() => addMember(this.document, dropped));
  }

  /** What a creature holds changes hands, and treasure from anywhere else is copied. */
  protected override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<unknown> {
    return withErrorNotice(async () => {
      const gameDef = requireGameOfGroup(this.document);
      if (item.actor === this.document) return;
      if (gameOf(item) !== gameDef)
        throw new Refusal(phrase("Refusal.OtherGame", { who: item.name, game: gameDef.name }));
      if (!gameDef.rules.party.isThing(entryOf(item)))
        throw new Refusal(partyPhrase("Refusal.NoThing", { item: item.name }));
      const thing = heldThingAt(item.uuid);
      await (thing ? handOver(thing, [this.document.uuid]) : addItems(this.document, [entryOf(item)]));
    });
  }

  #itemOf(target: HTMLElement): Item.Implementation | undefined {
    return this.document.items.find(({ uuid }) => uuid === uuidAt(target));
  }

  static async #enlist(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    await withErrorNotice(() => addMember(this.document, requireActor(uuidAt(target))));
  }

  static async #dismiss(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    await withErrorNotice(() => removeMember(this.document, uuidAt(target)));
  }

  static async #open(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    await openSheet(this.#itemOf(target));
  }

  static async #remove(this: PartySheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemOf(target);
    if (
      item &&
      (await confirm(phrase("Dialog.Delete.Title"), phrase("Dialog.Delete.Question", { name: item.name })))
    )
      await item.delete();
  }

  static async #openWindow(this: PartySheet, _event: Event, button: HTMLButtonElement): Promise<void> {
    const { windows = [] } = requireGameOfGroup(this.document).party ?? {};
    await withErrorNotice(() => windows[Number(button.value)]?.open(this.document));
  }

  static async #openAftermath(this: PartySheet): Promise<void> {
    await showAftermath(this.document);
  }
}
