import { Refusal } from "../../../engine/core/refusal";
import type { Option } from "../../../engine/core/resolving";
import { nameOf } from "../../../engine/core/text";
import { abilityWith, rankOf } from "./abilities/ability";
import { payActionPoints } from "./abilities/costs";
import type { Use } from "./abilities/use-of";
import { formOf, formsOf } from "./attributes";
import { leaveForm, syncDerivedState } from "./hit-points";
import type { Keywords } from "./keywords/keywords";
import { companionPrice } from "./points/groups";
import { formValue, valueOf } from "./points/value";
import type { ActionContext, Fighter, Form } from "./shapes";
import { gamePhrase } from "./terms";

const NATURAL = "natural";

/** Where the Action Points vary, a form costs half of what it would as a companion, until it falls. */
function priceOf(fighter: Fighter, form: Form, { traits }: Keywords): number {
  if (!traits.includes("priceVaries") || form.system.isPaid) return 0;
  return Math.floor(companionPrice(valueOf(fighter), formValue(fighter, form)) / 2);
}

/** The rank that a form calls for, where the ability that takes it must have one and has less. */
export function rankLackedFor(fighter: Fighter, form: Form): number | undefined {
  const ability = abilityWith(fighter, "ranksForms");
  if (!ability) return undefined;
  const needed = Math.floor(companionPrice(valueOf(fighter) - rankOf(ability), formValue(fighter, form)) / 2);
  return needed > rankOf(ability) ? needed : undefined;
}

export function formOptions(fighter: Fighter, keywords: Keywords): Option[] {
  const current = formOf(fighter);
  const others = formsOf(fighter)
    .filter((form) => form !== current)
    .map((form) => {
      const price = priceOf(fighter, form, keywords);
      const name = nameOf(fighter, form);
      return {
        id: form.system.key,
        label: price > 0 ? gamePhrase("Form.Priced", { form: name, price }) : name,
      };
    });
  return current ? [{ id: NATURAL, label: gamePhrase("Form.Natural") }, ...others] : others;
}

function enterForm(context: ActionContext, { user, keywords }: Use, form: Form): void {
  const values = { who: nameOf(user), form: nameOf(user, form) };
  const { key, hp, attributes, isPaid } = form.system;
  const isBought = keywords.traits.includes("priceVaries") && !isPaid;
  if (hp.value === 0 && !isBought) context.objection(gamePhrase("Refusal.FormLost", values));
  payActionPoints(context, user, priceOf(user, form, keywords));

  const whole = { value: attributes.toughness, max: attributes.toughness };
  context.ledger.edit(form, { system: { isPaid: true } });
  context.ledger.edit(user, {
    system: { form: key, naturalHp: user.system.hp, hp: isBought || hp.value === 0 ? whole : hp },
  });
  context.report.change(gamePhrase("Change.TakesForm", values));
}

export function changeForm(context: ActionContext, use: Use): void {
  const { user, keywords, options } = use;
  const offered = formOptions(user, keywords);
  if (offered.length === 0) throw new Refusal(gamePhrase("Refusal.NoForms", { who: nameOf(user) }));
  const chosen = offered.find(({ id }) => id === options.choices?.form);
  if (!chosen) throw new Refusal(gamePhrase("Refusal.NoFormChosen"));

  const form = formsOf(user).find(({ system }) => system.key === chosen.id);
  leaveForm(context, user);
  syncDerivedState(context, user);
  if (form) enterForm(context, use, form);
  syncDerivedState(context, user);
}
