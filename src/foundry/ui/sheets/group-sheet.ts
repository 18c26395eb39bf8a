import { phrase } from "../../../engine/core/text";
import type { Context } from "../../base/application";
import { loadActor } from "../../world/lookup";
import { warn } from "../../world/notices";
import { openSheet, rerenderOnActorChanges } from "../windows";
import { withTriviumSheet } from "./document-sheet";

export function uuidAt(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
}

/** The action of a name that leads to its actor's sheet. */
export async function openActor(_event: Event, target: HTMLElement): Promise<void> {
  const actor = await loadActor(uuidAt(target));
  if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
}

/** The sheet of an actor that lists others, such as a party. */
export class GroupSheet extends withTriviumSheet(
  foundry.applications.sheets.ActorSheetV2,
)<Actor.Implementation> {
  static override DEFAULT_OPTIONS: object = { actions: { openActor } };

  protected override async _prepareContext(options: object): Promise<Context> {
    return {
      ...(await super._prepareContext(options)),
      kind: game.i18n.localize(`TYPES.Actor.${this.document.type}`),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    rerenderOnActorChanges(this);
  }

  protected override _onDropItem(_event: DragEvent, _item: Item.Implementation): Promise<unknown> {
    return Promise.resolve(warn(phrase("Refusal.HoldsNoItems", { name: this.document.name })));
  }
}
