import { valueAt } from "../../../engine/core/changes/paths";
import type { Creature, Shapes, Snapshot } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { ActionContext } from "../../../engine/rules/action-context";
import type { Context } from "../../base/application";
import { gameOf, requireGameOf } from "../../base/games";
import { descriptionOf, enrich } from "../../base/html";
import { requireLoaded } from "../../base/lazy-loading";
import { rollCheck } from "../../commands/check";
import type { DialogMode } from "../../commands/configure";
import { dropItem, type ManeuverDrag } from "../../commands/drop";
import { editDocument } from "../../commands/edit";
import { giveCoin, giveThing, handOver, heldThingAt } from "../../commands/give";
import { postItem } from "../../commands/post-item";
import { stepUpdate } from "../../commands/steps";
import { takeManeuver, useAbility } from "../../commands/use";
import { confirm } from "../../dialogs/confirm";
import { warn, withErrorNotice } from "../../world/notices";
import { creatureOf, entryOf, snapshotAround } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { effectViews } from "../creature-view";
import { renderModuleEffects, runEffectAction } from "../module-effects";
import { renderSlots } from "../slots";
import { openSheet, rerenderOnActorChanges } from "../windows";
import type { ActorSlots, ActorView } from "./actor-layout";
import type { Control } from "./field-input";
import { SheetWithModes } from "./modes";
import { natureBlocks, ownPartsBlock, profileBlock } from "./nature";
import { allDrawn, Pieces } from "./pieces";

type AnySheet = TriviumActorSheet<Shapes>;
type Embedded = Item.Implementation | ActiveEffect.Implementation;

/** The field of a pool's maximum. The group is the pool's own path. */
const POOL_MAXIMUM = /^(system\.\w+)\.max$/;

/**
 * The base of every game's sheet for a character or a creature. A game adds its `view`, its `slots`, and PARTS
 * and TABS from actor-layout.ts. Each row of an item or an effect carries its `data-uuid`.
 */
export abstract class TriviumActorSheet<GameShapes extends Shapes> extends SheetWithModes {
  static override DEFAULT_OPTIONS: object = {
    classes: ["fighter-sheet"],
    actions: {
      use: TriviumActorSheet.#use,
      check: TriviumActorSheet.#check,
      maneuver: TriviumActorSheet.#maneuver,
      post: TriviumActorSheet.#post,
      open: TriviumActorSheet.#open,
      remove: TriviumActorSheet.#remove,
      create: TriviumActorSheet.#create,
      effectAction: TriviumActorSheet.#effectAction,
      equip: TriviumActorSheet.#equip,
      give: TriviumActorSheet.#give,
      giveCoin: TriviumActorSheet.#giveCoin,
      stepStrength: TriviumActorSheet.#stepStrength,
      measureThreat: TriviumActorSheet.#measureThreat,
    },
  };

  protected readonly slots: ActorSlots = {};

  protected abstract view(
    context: ActionContext<GameShapes>,
    creature: Creature<GameShapes>,
    pieces: Pieces,
  ): ActorView | Promise<ActorView>;

  /** The line under an item's name when it is posted to chat. */
  protected abstract itemSummary(item: Item.Implementation): string;

  protected override async _prepareContext(options: object): Promise<Context> {
    const shared = await super._prepareContext(options);
    const actor = this.document;
    const { rules } = requireGameOf(actor);
    const context = new ActionContext(snapshotAround(actor) as Snapshot<GameShapes>);
    const creature = context.creature(actor.uuid);
    const vitals = rules.vitals(creature);
    const pieces = new Pieces(this.drawing, creature);
    const view = await this.view(context, creature, pieces);
    if (pieces.isEditing) view.pages.nature = natureBlocks(pieces, actor, creature);
    const sheetContext = {
      ...shared,
      ...view,
      ...(await this.#pagesOf(view)),
      stats: await allDrawn([
        this.isCreature ? profileBlock(pieces, creature) : "",
        ...view.stats,
        ownPartsBlock(pieces, creature),
      ]),
      // Copies of one creature share its name, so the sheet says which token's it is.
      kind: view.kind ?? actor.token?.name ?? game.i18n.localize(`TYPES.Actor.${actor.type}`),
      vitals: { ...vitals, band: localize(vitals.band) },
      effects: effectViews(rules, creature),
      moduleEffects: await renderModuleEffects(creature),
      enrichedDescription: await enrich(descriptionOf(actor), actor, actor.isOwner),
    };
    return { ...sheetContext, slots: await renderSlots(this.slots, sheetContext) };
  }

  /** The pages and their tabs. If the open tab is one that this mode lacks, the first is opened. */
  async #pagesOf({ pages }: ActorView): Promise<Context> {
    if (pages.statBlock) return { statBlock: await allDrawn(pages.statBlock), tabs: {}, pages: [] };
    const ids = [...Object.keys(pages), "notes"];
    if (!ids.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = ids[0] as string;
    const tabs = this._prepareTabs("primary");
    const drawn = Object.entries(pages).map(async ([id, blocks]) => ({
      tab: tabs[id],
      blocks: await allDrawn(blocks),
    }));
    return { tabs: Object.fromEntries(ids.map((id) => [id, tabs[id]])), pages: await Promise.all(drawn) };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    rerenderOnActorChanges(this);
    this.element.addEventListener("dragstart", (event) => {
      const row = event.target as HTMLElement;
      // A link in a row's rule text drags what it names.
      if (!row.classList?.contains("row")) return;
      const data = this.itemOf(row)?.toDragData() ?? this.#maneuverOf(row);
      if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    });
  }

  /** Someone who is unhurt stays so when a maximum is typed. */
  protected override updateFrom(control: Control): Context {
    const update = super.updateFrom(control);
    const pool = POOL_MAXIMUM.exec(control.name)?.[1];
    if (!pool) return update;
    const { value, max } = valueAt(this.document._source, pool) as { value: number; max: number };
    return value === max ? { ...update, [`${pool}.value`]: update[control.name] } : update;
  }

  /** A drop on a sheet never attacks: an effect is applied, a thing that someone holds changes hands, and core copies or sorts the rest. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const gameDef = requireGameOf(this.document);
    if (gameDef.rules.roleOf(item) === "effect" && (gameOf(item) ?? gameDef) === gameDef)
      return dropItem(item.uuid, [this.document.uuid]);
    if (gameOf(item) !== gameDef)
      return warn(phrase("Refusal.OtherGame", { who: item.name, game: gameDef.name }));
    const thing = item.actor === this.document ? undefined : heldThingAt(item.uuid);
    if (thing) return withErrorNotice(() => handOver(thing, [this.document.uuid]));
    // Core sorts an item beside the one that it is dropped on, and a maneuver's row is no item.
    if (item.actor === this.document && (event.target as HTMLElement).closest("[data-item-id='']")) return;
    const reason =
      item.actor === this.document
        ? null
        : gameDef.rules.whyNotHold(creatureOf(this.document), entryOf(item));
    return reason ? warn(reason) : super._onDropItem(event, item);
  }

  protected itemOf(target: HTMLElement): Item.Implementation | undefined {
    const uuid = target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.document.items.find((item) => item.uuid === uuid);
  }

  #maneuverOf(target: HTMLElement): ManeuverDrag | undefined {
    const row = target.closest<HTMLElement>("[data-maneuver]");
    const { maneuver: id, title = "" } = row?.dataset ?? {};
    return id ? { type: "Maneuver", actor: this.document.uuid, id, title } : undefined;
  }

  #embeddedOf(target: HTMLElement): Embedded | undefined {
    const uuid = target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.itemOf(target) ?? this.document.effects.find((effect) => effect.uuid === uuid);
  }

  static async #use(this: AnySheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    await withErrorNotice(() => useAbility(this.itemOf(target)?.uuid ?? "", { configure: event.shiftKey }));
  }

  static async #check(this: AnySheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { stat = "", asking = "ifRequired" } = target.dataset;
    const intent = { kind: "check", actor: this.document.uuid, stat } as const;
    await withErrorNotice(() =>
      rollCheck(intent, target.textContent.trim(), event.shiftKey ? "always" : (asking as DialogMode)),
    );
  }

  static async #maneuver(this: AnySheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const maneuver = this.#maneuverOf(target);
    if (maneuver) await withErrorNotice(() => takeManeuver(maneuver, { configure: event.shiftKey }));
  }

  static async #post(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (item) await postItem(item, { summary: this.itemSummary(item), description: descriptionOf(item) });
  }

  static async #open(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await openSheet(this.#embeddedOf(target));
  }

  static async #remove(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (
      item &&
      !(await confirm(phrase("Dialog.Delete.Title"), phrase("Dialog.Delete.Question", { name: item.name })))
    )
      return;
    await this.#embeddedOf(target)?.delete();
  }

  static async #create(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const type = target.dataset.type as Item.SubType;
    const [item] = await this.document.createEmbeddedDocuments("Item", [
      { type, name: game.i18n.localize(`TYPES.Item.${type}`) },
    ]);
    await openSheet(item);
  }

  static async #effectAction(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await runEffectAction(target, this.document.uuid);
  }

  static async #give(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const thing = heldThingAt(this.itemOf(target)?.uuid ?? "");
    if (thing) await withErrorNotice(() => giveThing(thing));
  }

  static async #giveCoin(this: AnySheet): Promise<void> {
    await withErrorNotice(() => giveCoin(this.document));
  }

  static async #stepStrength(this: AnySheet, _event: MouseEvent, button: HTMLButtonElement): Promise<void> {
    await this.edit(() => stepUpdate(this.document, Number(button.value)));
  }

  static async #measureThreat(this: AnySheet): Promise<void> {
    await withErrorNotice(async () =>
      (await requireLoaded(import("../../commands/encounters/threat"))).measureThreatOf(this.document),
    );
  }

  static async #equip(this: AnySheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (!item) return;
    const equipped = !foundry.utils.getProperty(item, "system.equipped");
    await withErrorNotice(() => editDocument(item.uuid, { "system.equipped": equipped }));
  }
}
