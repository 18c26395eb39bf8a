import { dequal } from "dequal";
import type { Modifier } from "../../../../engine/core/modifiers";
import { Queue } from "../../../../engine/core/queue";
import { editDocument } from "../../../../foundry/commands/edit";
import { actionViews } from "../../../../foundry/ui/creature-view";
import { actorLayout, type ActorView, type Pool } from "../../../../foundry/ui/sheets/actor-layout";
import { TriviumActorSheet } from "../../../../foundry/ui/sheets/actor-sheet";
import { stepQuantity } from "../../../../foundry/ui/sheets/inventory";
import type { Block, Pieces } from "../../../../foundry/ui/sheets/pieces";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { creatureOf, entryOf } from "../../../../foundry/world/snapshot";
import { writable } from "../../../../foundry/world/store";
import { breakdown, localize } from "../../../../foundry/world/wording";
import { collapsedAttributes } from "../../rules/attributes";
import { blankFighter } from "../../rules/blanks";
import { steppedLevel } from "../../rules/building/skill-levels";
import { inTheWayOf } from "../../rules/combat/hands";
import { idOf, isCreature } from "../../rules/fighters";
import { hitPointParts, lifePointParts } from "../../rules/figures";
import { hasDerivedHitPoints } from "../../rules/health/derived-state";
import {
  SKILL,
  WEAPON,
  type ActionContext,
  type DarkFantasy,
  type Fighter,
  type OwnItem,
} from "../../rules/shapes";
import { gamePhrase, HANDS, RULESET_ID } from "../../rules/terms";
import { resourcesLeft } from "../../rules/turns/tracker";
import { Blocks } from "./blocks";
import { claim } from "./library";
import { summaryOf } from "./rows";
import { fightingTotals } from "./totals";

/** Each tab's blocks, by its id. */
export type Pages = Record<string, Block[]>;

export function layoutOf(tabs: string[]): ReturnType<typeof actorLayout> {
  return actorLayout(tabs, "TRIVIUM.DarkFantasy.Tab");
}

/** With no `parts` to work it out from, the maximum is typed in. */
function poolOf(fighter: Fighter, id: "hp" | "lp", parts: Modifier[] | null): Pool {
  const { value, max } = fighter.system[id];
  return {
    label: localize(gamePhrase(`Sheet.${id}`)),
    name: `system.${id}.value`,
    value,
    canBeNegative: true,
    max: parts
      ? { value: max, hint: breakdown(parts) }
      : { value: max, name: `system.${id}.max`, label: localize(gamePhrase(`Sheet.${id}Max`)) },
  };
}

/** What the sheets of characters and creatures share. */
export abstract class FighterSheet extends TriviumActorSheet<DarkFantasy> {
  static override DEFAULT_OPTIONS: object = {
    classes: [RULESET_ID],
    actions: {
      claim: FighterSheet.#claim,
      equip: FighterSheet.#equip,
      changeEntry: FighterSheet.#changeEntry,
      stepQuantity,
    },
  };

  /** Each press of a stepper must see what the last one wrote. */
  readonly #presses = new Queue();

  protected abstract pagesOf(blocks: Blocks): Pages | Promise<Pages>;

  protected override get isCreature(): boolean {
    return isCreature(creatureOf(this.document) as Fighter);
  }

  protected override get isBlank(): boolean {
    const { items, system } = creatureOf(this.document) as Fighter;
    const { attributes, typed } = blankFighter();
    return items.length === 0 && dequal([system.attributes, system.typed], [attributes, typed]);
  }

  protected override async view(
    context: ActionContext,
    fighter: Fighter,
    pieces: Pieces,
  ): Promise<ActorView> {
    const account = {
      strains: (["shock", "wounds", "fatigue"] as const).map((id) => ({
        id,
        label: localize(gamePhrase(`Field.${id}`)),
        value: fighter.system[id],
      })),
      warnings: collapsedAttributes(fighter).map((id) => localize(gamePhrase(`Collapsed.${id}`))),
      actionsLeft: actionViews(resourcesLeft(context.snapshot, fighter)),
    };
    return {
      pools: [
        poolOf(fighter, "hp", hasDerivedHitPoints(fighter) ? hitPointParts(fighter) : null),
        poolOf(fighter, "lp", isCreature(fighter) ? null : lifePointParts(fighter)),
      ],
      stats: [
        pieces.template("dark-fantasy/account", account),
        pieces.figures({ layout: "attributes", figures: fightingTotals(fighter) }),
      ],
      pages: await this.pagesOf(new Blocks(context, fighter, pieces)),
    };
  }

  protected override itemSummary(item: Item.Implementation): string {
    return summaryOf(creatureOf(this.document) as Fighter, entryOf<OwnItem>(item));
  }

  /** A dropped entry's grants are applied at once. Dropped equipment is stowed if something is in its place. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const before = new Set(this.document.items.map(({ id }) => id));
    const result = await super._onDropItem(event, item);
    const added = this.document.items.find(({ id }) => !before.has(id));
    if (added && this.#inTheWayOf(added).length > 0)
      await writable(added).update({ "system.equipped": false }, {});
    if (added) await withErrorNotice(() => claim(this.document, added));
    return result;
  }

  #inTheWayOf(item: Item.Implementation): OwnItem[] {
    return inTheWayOf(creatureOf(this.document) as Fighter, entryOf<OwnItem>(item));
  }

  static async #equip(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (!item) return;
    const equipped = !foundry.utils.getProperty(item, "system.equipped");
    const stowed = equipped
      ? this.#inTheWayOf(item).map((other) => ({ _id: idOf(other), "system.equipped": false }))
      : [];
    await writable(this.document).updateEmbeddedDocuments(
      "Item",
      [...stowed, { _id: item.id, "system.equipped": equipped }],
      {},
    );
  }

  static async #claim(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = this.itemOf(target);
    if (item) await withErrorNotice(() => claim(this.document, item));
  }

  static async #changeEntry(
    this: FighterSheet,
    _event: MouseEvent,
    button: HTMLButtonElement,
  ): Promise<void> {
    const item = this.itemOf(button);
    if (!item) return;
    const press = (): Promise<boolean> => editDocument(item.uuid, changeFrom(entryOf<OwnItem>(item), button));
    await withErrorNotice(() => this.#presses.add(press));
  }
}

function changeFrom(item: OwnItem, { dataset, value }: HTMLButtonElement): Record<string, unknown> {
  if (dataset.field === "hand" && item.type === WEAPON)
    return { "system.hand": HANDS[(HANDS.indexOf(item.system.hand) + 1) % HANDS.length] };
  if (dataset.field === "isOn" && item.type === SKILL) return { "system.isOn": !item.system.isOn };
  return { "system.level": steppedLevel(item, Number(value)) };
}
