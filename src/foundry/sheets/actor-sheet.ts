import { say } from "../../engine/text";
import { rollCheck } from "../actions/check";
import type { Asking } from "../actions/configure";
import { submitIntent } from "../actions/submit";
import { useAbility } from "../actions/use";
import { confirm } from "../apps/confirm";
import { openSheet } from "../apps/windows";
import { creatureOf, entryOf } from "../documents/snapshot";
import { writable } from "../documents/store";
import { gameOf, requireGameOf } from "../games";
import { attempt, warn } from "../notices";
import { withTriviumSheet, type Context, type Part } from "./document-sheet";
import { templatePath } from "../system";

type Embedded = Item.Implementation | ActiveEffect.Implementation;

/** What every game's actor sheet can do. Each row of an item or an effect carries its `data-uuid`. */
export class TriviumActorSheet extends withTriviumSheet(
  foundry.applications.sheets.ActorSheetV2,
)<Actor.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      use: TriviumActorSheet.#use,
      check: TriviumActorSheet.#check,
      maneuver: TriviumActorSheet.#maneuver,
      open: TriviumActorSheet.#open,
      remove: TriviumActorSheet.#remove,
      create: TriviumActorSheet.#create,
      equip: TriviumActorSheet.#equip,
    },
  };

  /** Someone who may only glimpse an actor gets its name and portrait. */
  protected override _configureRenderParts(options: object): Record<string, Part> {
    return this.document.limited
      ? { glimpse: { template: templatePath("sheets/glimpse") } }
      : super._configureRenderParts(options);
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => {
      const item = this.itemOf(event.target as HTMLElement);
      if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
  }

  /** A drop on a sheet never attacks: an effect is applied, and core copies or sorts the rest. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const played = requireGameOf(this.document);
    if (gameOf(item) !== played) return warn(say("Refusal.OtherGame", { who: item.name, game: played.name }));
    if (played.rules.roleOf(item) === "effect")
      return submitIntent({ kind: "drop", item: item.uuid, targets: [this.document.uuid] });
    const reason =
      item.actor === this.document ? null : played.rules.whyNotHold(creatureOf(this.document), entryOf(item));
    return reason ? warn(reason) : super._onDropItem(event, item);
  }

  protected itemOf(target: HTMLElement): Item.Implementation | undefined {
    const uuid = target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.document.items.find((item) => item.uuid === uuid);
  }

  #embeddedOf(target: HTMLElement): Embedded | undefined {
    const uuid = target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.itemOf(target) ?? this.document.effects.find((effect) => effect.uuid === uuid);
  }

  static async #use(this: TriviumActorSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    await attempt(() => useAbility(this.itemOf(target)?.uuid ?? "", { configure: event.shiftKey }));
  }

  static async #check(this: TriviumActorSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { stat = "", asking = "ifRequired" } = target.dataset;
    const intent = { kind: "check", actor: this.document.uuid, stat } as const;
    await attempt(() =>
      rollCheck(intent, target.textContent.trim(), event.shiftKey ? "always" : (asking as Asking)),
    );
  }

  static async #maneuver(this: TriviumActorSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await submitIntent({ kind: "maneuver", actor: this.document.uuid, id: target.dataset.maneuver ?? "" });
  }

  static async #open(this: TriviumActorSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await openSheet(this.#embeddedOf(target));
  }

  static async #remove(this: TriviumActorSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (
      item &&
      !(await confirm(say("Dialog.Delete.Title"), say("Dialog.Delete.Question", { name: item.name })))
    )
      return;
    await this.#embeddedOf(target)?.delete();
  }

  static async #create(this: TriviumActorSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const type = target.dataset.type as Item.SubType;
    const [item] = await this.document.createEmbeddedDocuments("Item", [
      { type, name: game.i18n.localize(`TYPES.Item.${type}`) },
    ]);
    await openSheet(item);
  }

  static async #equip(this: TriviumActorSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (item)
      await writable(item).update(
        { "system.equipped": !foundry.utils.getProperty(item, "system.equipped") },
        {},
      );
  }
}
