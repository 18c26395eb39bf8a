import { abilitiesOf, keywordsOf } from "../abilities/ability";
import { naturalFormOf, type Body } from "../attributes";
import { pricedAttributes } from "../points/value";
import { FORM, type Ability, type Form } from "../shapes";

/** The items that let a fighter take a creature's form: its figures, then its abilities. */
export function formItemsOf(
  creature: Body & { name: string; img?: string; isEstimated?: boolean },
  key: string,
): (Form | Ability)[] {
  const attributes = pricedAttributes(creature);
  const hp = { value: attributes.toughness, max: attributes.toughness };
  const { name, img, isEstimated = false } = creature;
  const abilities = abilitiesOf(naturalFormOf(creature)).filter(
    (ability) => ability.system.category !== "basic" && !keywordsOf(ability).traits.includes("changesForm"),
  );
  return [
    { uuid: "", name, img, type: FORM, system: { key, attributes, hp, isPaid: false, isEstimated } },
    ...abilities.map((ability) => ({ ...ability, system: { ...ability.system, form: key, usesSpent: 0 } })),
  ];
}
