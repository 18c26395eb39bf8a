// The blocks that a sheet's tabs are made of, each as HTML.

import { isOnUse, storedParts } from "../../../../engine/rules/parts/part";
import { heroPhrase } from "../../../../engine/rules/party/heroes";
import { inventoryRow, purseBlock } from "../../../../foundry/ui/sheets/inventory";
import type { Block, Pieces } from "../../../../foundry/ui/sheets/pieces";
import type { Row } from "../../../../foundry/ui/sheets/row";
import { localize } from "../../../../foundry/world/wording";
import { itemActionsOf } from "../../rules/checks/item-actions";
import { entriesOf, itemsOf } from "../../rules/fighters";
import { MANEUVERS } from "../../rules/maneuvers/maneuvers";
import { isThing } from "../../rules/party-rules";
import { keyOf } from "../../rules/queries";
import { requirementName, unmetBy } from "../../rules/requirements";
import {
  ARMOUR,
  GEAR,
  SKILL,
  TITLE,
  WEAPON,
  type ActionContext,
  type Fighter,
  type ItemOf,
  type ItemType,
  type OwnItem,
} from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { ACTOR_TERMS } from "../models/choices";
import { renderForm, sectionOf, type Group } from "./forms";
import { rowOf } from "./rows";
import { attributeLists, type Total } from "./totals";

const PERSON = ["concept", "languages", "faith", "disposition", "morals"] as const;

export const PERSON_GROUP: Group = { title: "person", paths: [...PERSON] };

function byName(items: readonly OwnItem[]): OwnItem[] {
  return items.toSorted((one, other) => one.name.localeCompare(other.name, game.i18n.lang));
}

function isMagicOrDeed(item: OwnItem): boolean {
  if (item.type === SKILL && item.system.type === "mystic") return item.system.level > 0;
  const isUsable = itemActionsOf(item).length > 0 || storedParts(item).some(isOnUse);
  return item.type !== WEAPON && isUsable;
}

export class Blocks {
  constructor(
    private readonly context: ActionContext,
    readonly fighter: Fighter,
    readonly pieces: Pieces,
  ) {}

  /** Weapons keep the order that their owner gave them, and the rest go by name. */
  list(type: ItemType, { isShownEmpty = true, withoutMagic = false } = {}): Block {
    const held = itemsOf(this.fighter, type).filter((item) => !withoutMagic || !isMagicOrDeed(item));
    if (held.length === 0 && !isShownEmpty) return "";
    const rows = this.#rows(type === WEAPON ? held : byName(held));
    return this.pieces.list({ title: localize(gamePhrase(`List.${type}`)), adds: type, rows });
  }

  inventory(): Block[] {
    const lists = ([WEAPON, ARMOUR, GEAR] as const).map((type) => this.#things(type));
    return [purseBlock(this.pieces, this.fighter), ...lists];
  }

  #things(type: ItemType): Block {
    const { context, fighter, pieces } = this;
    const held = itemsOf(fighter, type).filter(isThing);
    const rows = byName(held).map((item) => {
      const row = rowOf(context.snapshot, fighter, item);
      const buttons = row.buttons?.filter(({ field }) => field !== "hand");
      return inventoryRow(pieces, fighter, item, { ...row, buttons });
    });
    const title = type === WEAPON ? heroPhrase("Inventory.Weapons") : gamePhrase(`List.${type}`);
    return pieces.list({ title: localize(title), adds: type, rows });
  }

  /** Its mystic skills, and whatever else does something when it is used. */
  magic(): Block {
    const rows = this.#rows(byName(entriesOf(this.fighter).filter(isMagicOrDeed)));
    return this.pieces.list({ title: localize(gamePhrase("Group.magic")), adds: SKILL, rows });
  }

  totals(title: string, figures: readonly Total[]): Block {
    const layout = this.pieces.isStatBlock ? "run-in" : "tallies";
    return this.pieces.figures({ title: localize(gamePhrase(`Group.${title}`)), layout, figures });
  }

  attributes(): Block[] {
    const lists = attributeLists(this.fighter);
    if (this.pieces.isStatBlock) {
      const figures = lists.flatMap((list) => list.figures);
      return [
        this.pieces.figures({ title: localize(gamePhrase("Tab.attributes")), layout: "run-in", figures }),
      ];
    }
    return [
      ...lists.map((list) => this.pieces.figures(list)),
      this.pieces.isEditing ? this.hint("attributes") : "",
    ];
  }

  /** Study is left out where there is a Skills tab for it. */
  maneuvers({ withStudy = true } = {}): Block {
    return this.pieces.list({
      title: localize(gamePhrase("Group.maneuvers")),
      rows: this.#maneuverRows((id) => withStudy || id !== "study"),
      isTiled: true,
      isFolded: this.pieces.isStatBlock,
    });
  }

  study(): Block {
    const rows = this.#maneuverRows((id) => id === "study");
    return this.pieces.list({ title: localize(gamePhrase("Group.learning")), rows, isTiled: true });
  }

  hint(id: string): Block {
    return this.pieces.hint(localize(gamePhrase(`Hint.${id}`)));
  }

  /** What is typed under Details, to be read in play. */
  person(): Block {
    const { system } = this.fighter;
    const facts = PERSON.filter((id) => system[id]).map((id) => ({
      label: localize(gamePhrase(`Field.${id}`)),
      value: system[id],
    }));
    return this.pieces.figures({
      title: localize(gamePhrase("Group.person")),
      layout: "run-in",
      figures: facts,
    });
  }

  contacts(): Block {
    if (this.pieces.isEditing) return this.form({ title: "contacts", paths: ["contacts"] });
    const facts = this.fighter.system.contacts.map(({ name, level }) => ({
      label: name,
      value: localize(gamePhrase(`Contact.${level}`)),
    }));
    return this.pieces.figures({
      title: localize(gamePhrase("Group.contacts")),
      layout: "run-in",
      figures: facts,
    });
  }

  #rows(items: readonly OwnItem[]): Row[] {
    return items.map((item) => rowOf(this.context.snapshot, this.fighter, item));
  }

  #maneuverRows(isWanted: (id: string) => boolean): Row[] {
    return [...MANEUVERS]
      .filter(([id, maneuver]) => isWanted(id) && (maneuver.isOffered?.(this.context, this.fighter) ?? true))
      .map(([id]) => ({
        name: localize(gamePhrase(`Maneuver.${id}.Name`)),
        action: { kind: "maneuver", id },
        text: localize(gamePhrase(`Maneuver.${id}.Text`)),
      }));
  }

  /** The titles that it does not hold, the nearest first. */
  titlesToWin(titles: readonly ItemOf<typeof TITLE>[]): Block {
    const held = itemsOf(this.fighter, TITLE).map(({ name }) => keyOf(name));
    const wanted = titles
      .filter(({ name }) => !held.includes(keyOf(name)))
      .map(({ uuid, name, img, system }) => ({
        uuid,
        name,
        img,
        unmet: unmetBy(this.fighter, system.requires),
      }))
      .sort((one, other) => one.unmet.length - other.unmet.length);
    return this.pieces.template("dark-fantasy/blocks/titles", {
      titles: wanted.map(({ unmet, ...title }) => ({
        ...title,
        lacking: localize(unmet.map(requirementName)),
      })),
    });
  }

  form(...groups: Group[]): Block {
    const { system } = this.fighter;
    const sections = groups.map((group) => sectionOf(system, group));
    return renderForm({ system, terms: ACTOR_TERMS }, sections);
  }
}
