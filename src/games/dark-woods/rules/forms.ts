import type { Option } from "../../../engine/resolving";
import { Refusal } from "../../../engine/refusal";
import { nameOf } from "../../../engine/text";
import { payActionPoints } from "./abilities/costs";
import type { Use } from "./abilities/use-of";
import { formOf, formsOf } from "./attributes";
import { leaveForm, settle } from "./hit-points";
import type { Keywords } from "./keywords/keywords";
import { companionPrice } from "./points/groups";
import { formValue, valueOf } from "./points/value";
import type { Fight, Fighter, Form } from "./shapes";
import { tell } from "./terms";

const NATURAL = "natural";

/** Where the Action Points vary, a form costs half of what it would as a companion, until it falls. */
function priceOf(fighter: Fighter, form: Form, { traits }: Keywords): number {
  if (!traits.includes("priceVaries") || form.system.isPaid) return 0;
  return Math.floor(companionPrice(valueOf(fighter), formValue(fighter, form)) / 2);
}

export function formOptions(fighter: Fighter, keywords: Keywords): Option[] {
  const current = formOf(fighter);
  const others = formsOf(fighter)
    .filter((form) => form !== current)
    .map((form) => {
      const price = priceOf(fighter, form, keywords);
      const name = nameOf(fighter, form);
      return { id: form.system.key, label: price > 0 ? tell("Form.Priced", { form: name, price }) : name };
    });
  return current ? [{ id: NATURAL, label: tell("Form.Natural") }, ...others] : others;
}

function enterForm(fight: Fight, { user, keywords }: Use, form: Form): void {
  const values = { who: nameOf(user), form: nameOf(user, form) };
  const { key, hp, attributes, isPaid } = form.system;
  const isBought = keywords.traits.includes("priceVaries") && !isPaid;
  if (hp.value === 0 && !isBought) fight.objection(tell("Refusal.FormLost", values));
  payActionPoints(fight, user, priceOf(user, form, keywords));

  const whole = { value: attributes.toughness, max: attributes.toughness };
  fight.ledger.edit(form, { system: { isPaid: true } });
  fight.ledger.edit(user, {
    system: { form: key, naturalHp: user.system.hp, hp: isBought || hp.value === 0 ? whole : hp },
  });
  fight.report.change(tell("Change.TakesForm", values));
}

export function changeForm(fight: Fight, use: Use): void {
  const { user, keywords, options } = use;
  const offered = formOptions(user, keywords);
  if (offered.length === 0) throw new Refusal(tell("Refusal.NoForms", { who: nameOf(user) }));
  const chosen = offered.find(({ id }) => id === options.choices?.form);
  if (!chosen) throw new Refusal(tell("Refusal.NoFormChosen"));

  const form = formsOf(user).find(({ system }) => system.key === chosen.id);
  leaveForm(fight, user);
  settle(fight, user);
  if (form) enterForm(fight, use, form);
  settle(fight, user);
}
