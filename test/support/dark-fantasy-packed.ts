// Entries and creatures from the real packs.

import { BLANK_ITEMS, blankBoost } from "../../src/games/dark-fantasy/rules/blanks";
import { keyOf } from "../../src/games/dark-fantasy/rules/queries";
import { FEATURE } from "../../src/games/dark-fantasy/rules/shapes";
import { documentsOf } from "../../tools/packs/build";

const packs = new Map();

export function pack(slug) {
  if (!packs.has(slug)) packs.set(slug, documentsOf(`dark-fantasy-${slug}`));
  return packs.get(slug);
}

/** A copy of a packed entry, under its own name or that of a variant, with some fields changed. */
export function packed(slug, name, fields = {}) {
  const answers = (own) => keyOf(own) === keyOf(name);
  const found = pack(slug).find((entry) => [entry.name, ...(entry.system.variants ?? [])].some(answers));
  if (!found) throw new Error(`The pack of ${slug} has no ${name}.`);
  return {
    name: answers(found.name) ? found.name : name,
    type: found.type,
    system: { ...structuredClone(found.system), ...fields },
  };
}

export const weapon = (name, fields = {}) => packed("weapons", name, fields);
export const technique = (name) => packed("techniques", name);
export const gear = (name, fields = {}) => packed("gear", name, fields);
export const skill = (name, level = 1, fields = {}) => packed("skills", name, { level, ...fields });
export const trait = (name) => packed("traits", name);
export const background = (name) => packed("backgrounds", name);
export const feature = (name) => packed("features", name);
export const status = (name, level = 1) => packed("statuses", name, { level });

/** An entry of a world's own. */
export const homemade = (type, name, fields = {}) => ({
  name,
  type,
  system: { ...BLANK_ITEMS[type](), ...fields },
});

/** A feature that only adds these figures. */
export function adding(figures) {
  const bonuses = Object.entries(figures).map(([stat, value]) => ({ ...blankBoost(), stat, value }));
  return homemade(FEATURE, "Gift", { bonuses });
}
