import { sum } from "../../../../engine/core/numbers";
import { abilitiesOf, abilitiesOfForm, rankOf } from "../abilities/ability";
import { naturalFormOf, toughnessOf, type Body } from "../attributes";
import type { Ability, Attributes, Form } from "../shapes";
import { attributesValue } from "./costs";

/** Everyone has the basic actions for nothing. */
export function abilityValue(ability: Pick<Ability, "system">): number {
  return ability.system.category === "basic" ? 0 : rankOf(ability) * ability.system.quantity;
}

/** Natural Toughness and armor are priced as one number. */
export function pricedAttributes(body: Body): Attributes {
  return { ...body.system.attributes, toughness: toughnessOf(naturalFormOf(body)) };
}

/** The Character Point Value of a fighter's natural form. What is not equipped is worth nothing. */
export function valueOf(body: Body): number {
  return attributesValue(pricedAttributes(body)) + sum(abilitiesOf(naturalFormOf(body)).map(abilityValue));
}

export function formValue(body: Body, form: Form): number {
  return attributesValue(form.system.attributes) + sum(abilitiesOfForm(body, form).map(abilityValue));
}

/** The Action Points of a character who has spent none on checks. Negative when it is over budget. */
export function unspentPoints(body: Body): number {
  return body.system.budget - valueOf(body);
}

/** What a character owes for gear and training since it last paid. Negative when it is owed a refund. */
export function owedBy(body: Body): number {
  return valueOf(body) - (body.system.paidValue ?? valueOf(body));
}
