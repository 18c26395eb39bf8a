import { leavesOf, valueAt } from "../../../engine/core/changes/paths";
import type { Entry } from "../../../engine/core/entry";
import { splitUuid } from "../../../engine/core/snapshot";
import {
  kindWithType,
  newItem,
  newSystem,
  SPACE,
  storedValues,
} from "../../../engine/rules/stat-blocks/notation";
import type { ReadCreature, ReadItem } from "../../../engine/rules/stat-blocks/shapes";
import { descriptionOf } from "../../base/html";
import { createActor, dataForWorld } from "../../world/library";
import { entryOf } from "../../world/snapshot";
import { addItems, writable } from "../../world/store";
import { htmlOf, withUnread } from "./descriptions";
import { itemKey, type Library } from "./library";
import type { Proposal } from "./proposals";

type NewItem = Omit<Entry, "uuid">;

/** An item that exists already lends its picture to one of its name, and all the rest to one that is only named. */
export function itemFor(read: ReadItem, { creature, model }: Proposal, library: Library): NewItem {
  const key = itemKey(read);
  const lender = model?.items.find((item) => itemKey(item) === key) ?? library.items.get(key);
  const lent = lender && entryOf(lender);
  const isCopy = lent !== undefined && read.isBare;
  const system = isCopy ? lent.system : newItem(read, library.notation).system;
  const borrowsWords = lent !== undefined && (isCopy || creature.isPartial);
  const description =
    read.description.length === 0 && borrowsWords ? descriptionOf(lent) : htmlOf(read.description);
  const name = borrowsWords ? lent.name : read.name;
  return { name, type: read.type, img: lent?.img, system: { ...system, description } };
}

/** Two items with one key are the same item of a creature. */
function heldKey(item: NewItem, { notation }: Library): string {
  return `${itemKey(item)} ${notation.groupOf?.(item)}`;
}

function tokenSize({ stated }: ReadCreature): object {
  return SPACE in stated ? { width: stated[SPACE], height: stated[SPACE] } : {};
}

function create(proposal: Proposal, library: Library): Promise<Actor.Implementation | undefined> {
  const { creature, name, model, action } = proposal;
  const adapted = action === "adapt" ? model : undefined;
  const picture = model && { img: model.img, prototypeToken: { texture: { src: model.img } } };
  const base = adapted ? dataForWorld(adapted) : { type: library.notation.creatureType, ...picture };
  const words =
    creature.description.length === 0 && adapted ? descriptionOf(adapted) : htmlOf(creature.description);
  const system = {
    ...newSystem(creature, library.notation, adapted && entryOf(adapted).system),
    description: withUnread(words, creature.unread),
  };

  const pasted = creature.items.map((item) => itemFor(item, proposal, library));
  const keys = new Set(pasted.map((item) => heldKey(item, library)));
  const lent = adapted?.items.map((item) => entryOf(item)) ?? [];
  const kept = lent.filter((item) => !keys.has(heldKey(item, library))).map(({ uuid, ...item }) => item);
  return createActor({
    ...foundry.utils.mergeObject(base, { name, prototypeToken: tokenSize(creature) }),
    system,
    items: [...pasted, ...kept].map((item, sort) => ({ ...item, sort })),
  });
}

/** A line of keywords says nothing of an item's other fields, where a line of clauses says it all. */
function changesBy(read: ReadItem, { notation }: Library): object {
  if (read.isBare) return {};
  const hasKeywords = kindWithType(read.type, notation)?.keywordsPath !== undefined;
  return hasKeywords ? read.stated : newItem(read, notation).system;
}

async function replaceItems(
  actor: Actor.Implementation,
  proposal: Proposal,
  library: Library,
): Promise<void> {
  const unmatched = actor.items.map((item) => entryOf(item));
  const changed: object[] = [];
  const added: NewItem[] = [];
  for (const read of proposal.creature.items) {
    const item = itemFor(read, proposal, library);
    const index = unmatched.findIndex((held) => heldKey(held, library) === heldKey(item, library));
    const [held] = index < 0 ? [] : unmatched.splice(index, 1);
    const changes = Object.fromEntries(leavesOf(changesBy(read, library), "system."));
    if (held) changed.push({ _id: splitUuid(held.uuid).id, ...changes });
    else added.push(item);
  }
  await writable(actor).updateEmbeddedDocuments("Item", changed, {});
  await addItems(actor, added);
}

/** Someone who is unhurt stays so when a maximum changes, and nobody is left above it. */
function healthChanges(actor: Actor.Implementation, { stated }: ReadCreature, { gameDef }: Library): object {
  const changes = gameDef.healthPools.flatMap(({ path }) => {
    const most = stated[`${path.replace(/^system\./, "")}.max`] as number | undefined;
    const { value, max } = valueAt(actor, path) as { value: number; max: number };
    return most === undefined
      ? []
      : [[`${path}.value`, value === max ? most : Math.min(value, most)] as const];
  });
  return Object.fromEntries(changes);
}

/** Takes the pasted figures and items. What the paste does not mention stays, the GM's notes included. */
async function replace(actor: Actor.Implementation, proposal: Proposal, library: Library): Promise<void> {
  const { creature } = proposal;
  await replaceItems(actor, proposal, library);
  const description = withUnread(descriptionOf(actor) || htmlOf(creature.description), creature.unread);
  const changes = {
    system: { ...storedValues(creature, library.notation), description },
    prototypeToken: tokenSize(creature),
    ...healthChanges(actor, creature, library),
  };
  await writable(actor).update(Object.fromEntries(leavesOf(changes)), {});
}

/** Gives the actor that the creature went to. */
export async function applyProposal(
  proposal: Proposal,
  library: Library,
): Promise<Actor.Implementation | undefined> {
  const { action, existing } = proposal;
  if (action !== "replace") return create(proposal, library);
  if (existing) await replace(existing, proposal, library);
  return existing;
}
