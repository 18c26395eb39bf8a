import type { Choices } from "../../../../engine/core/intents";
import { readWholeNumber } from "../../../../engine/core/numbers";
import { heroPhrase } from "../../../../engine/rules/party/heroes";
import { submitIntent } from "../../../../foundry/commands/submit";
import { fillForm, type FormValues } from "../../../../foundry/dialogs/form-dialog";
import { localize } from "../../../../foundry/world/wording";
import { figureAt, GROWTHS, type Growth } from "../../rules/advancing";
import type { Fighter } from "../../rules/shapes";

function gainsIn(values: FormValues): Choices {
  const gains: Choices = {};
  for (const { id, label } of Object.values(GROWTHS).flat()) {
    const typed = String(values[id] ?? "").trim();
    if (typed) gains[id] = readWholeNumber(typed, { field: label, min: 0 });
  }
  return gains;
}

function groupViews(hero: Fighter, values: FormValues): object[] {
  const boxOf = (growth: Growth): object => ({
    name: growth.id,
    label: localize(growth.label),
    now: figureAt(hero, growth),
    value: values[growth.id],
  });
  return Object.entries(GROWTHS).map(([id, growths]) => ({
    title: localize(heroPhrase(`Level.Group.${id}`)),
    boxes: growths.map(boxOf),
    isOpen: id !== "skills" || growths.some((growth) => values[growth.id]),
  }));
}

export async function askToGainLevel(hero: Fighter): Promise<void> {
  const level = hero.system.level + 1;
  const gains = await fillForm({
    title: heroPhrase("Level.Title", { name: hero.name, level }),
    submit: heroPhrase("Level.Submit", { level }),
    template: "adventura/sheet/new-level",
    values: {},
    context: (values) => ({ groups: groupViews(hero, values) }),
    read: gainsIn,
  });
  if (!gains) return;
  const choices = { ...gains, level };
  await submitIntent({ kind: "procedure", id: "gainLevel", actor: hero.uuid, targets: [], choices });
}
