import type { Context } from "../../../../foundry/base/application";
import { textOf } from "../../../../foundry/base/html";
import { typeIconPath } from "../../../../foundry/base/system";
import { localize, signed } from "../../../../foundry/world/wording";
import { rankOf } from "../../rules/abilities/ability";
import { naturalFormOf, toughnessOf, type Body } from "../../rules/attributes";
import { isPurchase, type Catalog, type Purchase } from "../../rules/building/catalog";
import { namesakeIn, templatesOf, type Draft } from "../../rules/building/draft";
import {
  capsFor,
  cautionsOn,
  faultsOf,
  isRanked,
  pointsLeft,
  priceOfItem,
  priceOfStep,
  roomToTrain,
  SHELVES,
  shelvesFor,
} from "../../rules/building/review";
import { highestRank } from "../../rules/points/training";
import { valueOf } from "../../rules/points/value";
import { ABILITY, type DarkWoodsItem } from "../../rules/shapes";
import { ATTRIBUTES, gamePhrase, type Attribute } from "../../rules/terms";
import { unpricedInTotal } from "../unpriced";

function descriptionOf({ system }: DarkWoodsItem): string {
  return "description" in system ? textOf(String(system.description)) : "";
}

function itemView(item: Purchase): object {
  const { uuid, name, img } = item;
  const summary =
    item.type === ABILITY
      ? item.system.keywords
      : localize(gamePhrase("Builder.Armor", { toughness: item.system.toughness }));
  return { uuid, name, img: img ?? typeIconPath(item.type), summary, description: descriptionOf(item) };
}

function heldView(body: Body, item: Purchase): object {
  if (item.type !== ABILITY || !isRanked(item)) return itemView(item);
  const value = rankOf(item);
  return {
    ...itemView(item),
    rank: { value, isLowest: value === 1, isHighest: value >= highestRank(body, item) },
  };
}

function attributeView(body: Body, id: Attribute): object {
  const shown = (value: string | number): string | number =>
    id === "coordination" ? signed(Number(value)) : value;
  const cap = capsFor(body)?.[id];
  const inArmor = toughnessOf(naturalFormOf(body));
  return {
    id,
    label: localize(gamePhrase(`Attribute.${id}`)),
    value: shown(body.system.attributes[id]),
    inArmor: id === "toughness" && inArmor !== body.system.attributes.toughness && inArmor,
    cap: cap === undefined ? null : localize(gamePhrase("Builder.Cap", { cap: shown(cap) })),
    price: priceOfStep(body, id),
    // A GM may go past a cap, and is asked about it on saving.
    isCapped: roomToTrain(body, id) <= 0 && !game.user.isGM,
  };
}

function templateContext(body: Body, catalog: Catalog): Context {
  const [first, second] = templatesOf(body);
  const others = catalog.templates
    .filter(({ name }) => name !== first?.name)
    .map(({ name }) => ({ value: name, label: name }));
  const equipment = catalog.findAll(first?.system.equipment ?? []).filter((item) => !namesakeIn(body, item));
  return {
    templates: catalog.templates.map((template) => ({
      ...template,
      about: descriptionOf(template),
      isChosen: template.name === first?.name,
    })),
    first: first && { ...first, about: descriptionOf(first) },
    second: second?.name ?? "",
    seconds: [{ value: "", label: localize(gamePhrase("Sheet.None")) }, ...others],
    equipment: localize(equipment.map(({ name }) => name)),
  };
}

export function builderContext(draft: Draft, catalog: Catalog): Context {
  const { body } = draft;
  const shelves = shelvesFor(body, catalog);
  return {
    ...templateContext(body, catalog),
    totals: {
      budget: body.system.budget,
      value: valueOf(body),
      unpriced: unpricedInTotal(body),
      left: pointsLeft(body),
      isOver: pointsLeft(body) < 0,
    },
    attributes: ATTRIBUTES.map((id) => attributeView(body, id)),
    held: body.items.filter(isPurchase).map((item) => heldView(body, item)),
    shelves: SHELVES.map((id) => ({
      id,
      items: shelves[id].map((item) => ({ ...itemView(item), price: priceOfItem(body, item) })),
    })),
    warnings: [...(draft.isEmpty ? [] : faultsOf(body, draft.saved())), ...cautionsOn(body)].map((warning) =>
      localize(warning),
    ),
  };
}
