import { splitUuid } from "../../../../engine/snapshot";
import { createActor, dataForWorld } from "../../../../foundry/documents/library";
import { addItems, writable } from "../../../../foundry/documents/store";
import { paragraphOf } from "../../../../foundry/html";
import { keyOf } from "../../rules/building/catalog";
import type { AbilityLine } from "../../rules/keywords/line";
import { ABILITY, CREATURE, type Ability, type DarkWoodsItem } from "../../rules/shapes";
import type { StatBlock } from "../../rules/stat-blocks/read";
import { fighterOf } from "../lookup";
import type { Proposal } from "./proposals";

/** The packed abilities by name, which lend a pasted one their picture. */
export type Looks = ReadonlyMap<string, DarkWoodsItem>;

function isOwnAbility(item: DarkWoodsItem): item is Ability {
  return item.type === ABILITY && !item.system.form && item.system.category !== "basic";
}

function abilityOf({ name, description, system }: AbilityLine, looks: Looks): Omit<Ability, "uuid"> {
  const look = looks.get(keyOf(name));
  const words = description
    ? { description: paragraphOf(description) }
    : { description: foundry.utils.getProperty(look ?? {}, "system.description") };
  return { name: look?.name ?? name, type: ABILITY, img: look?.img, system: { ...system, ...words } };
}

async function create(
  { block, name, model }: Proposal,
  looks: Looks,
): Promise<Actor.Implementation | undefined> {
  const { attributes, abilities, description } = block;
  const hp = attributes && { value: attributes.toughness, max: attributes.toughness };
  const system = {
    isEstimated: !attributes,
    ...(attributes && { attributes, hp }),
    ...(description && { description: paragraphOf(description) }),
  };
  const base = model ? dataForWorld(model) : { type: CREATURE };
  const kept = model
    ? fighterOf(model).items.filter((item) => abilities.length === 0 || !isOwnAbility(item))
    : [];
  const items = [
    ...abilities.map((line) => abilityOf(line, looks)),
    ...kept.map(({ uuid, ...item }) => item),
  ];
  return createActor({
    ...foundry.utils.mergeObject(base, { name, system }),
    items: items.map((item, sort) => ({ ...item, sort })),
  });
}

/** Takes the pasted figures and keywords. What the paste does not mention stays, the GM's notes included. */
async function replace(
  actor: Actor.Implementation,
  { attributes, abilities }: StatBlock,
  looks: Looks,
): Promise<void> {
  const unmatched = fighterOf(actor).items.filter(isOwnAbility);
  const reworded: object[] = [];
  const added: AbilityLine[] = [];
  for (const line of abilities) {
    const index = unmatched.findIndex(({ name }) => keyOf(name) === keyOf(line.name));
    const [held] = index < 0 ? [] : unmatched.splice(index, 1);
    const { keywords, rank } = line.system;
    if (held) reworded.push({ _id: splitUuid(held.uuid).id, system: { keywords, rank } });
    else added.push(line);
  }

  await writable(actor).updateEmbeddedDocuments("Item", reworded, {});
  await addItems(
    actor,
    added.map((line) => abilityOf(line, looks)),
  );
  if (attributes) await writable(actor).update({ system: { attributes, isEstimated: false } }, {});
}

export async function carryOutProposal(proposal: Proposal, looks: Looks): Promise<void> {
  if (proposal.fate === "create") await create(proposal, looks);
  if (proposal.fate === "replace" && proposal.existing)
    await replace(proposal.existing, proposal.block, looks);
}
