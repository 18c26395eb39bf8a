import { ABILITY } from "../../src/games/dark-woods/rules/shapes";
import { documentsOf } from "../../tools/packs/build";
import { DarkWoodsTable, uuidOf } from "./dark-woods";

const ITEM_PACKS = ["weapons", "gear", "magic-items", "abilities", "personas"];

export const FOES = ["Foe", "Second", "Third"];
export const FOE = { Agi: 4, Per: 5, Str: 6, Tgh: 1000 };
export const STARTING_AP = 90;
export const D6 = 3;

const isAbility = ({ type }) => type === ABILITY;
/** Loot that does nothing, such as a dragon's gems. */
const isBelonging = ({ system }) => !system.equipped && system.keywords === "effect";
const changesForm = ({ system }) => system.keywords.includes("change form");

function entryFor(item, creature = undefined) {
  const { keywords, rank, form } = item.system;
  const title = [creature?.name, form, item.name].filter(Boolean).join(", ");
  return { title, name: item.name, keywords, rank: rank ?? 1, item, creature };
}

/** Every ability in the item packs and the bestiary, each with the creature that has it. */
export const PACKED = [
  ...ITEM_PACKS.flatMap((pack) => documentsOf(`dark-woods-${pack}`))
    .filter(isAbility)
    .map((item) => entryFor(item)),
  ...documentsOf("dark-woods-creatures").flatMap((creature) =>
    creature.items
      .filter((item) => isAbility(item) && !isBelonging(item))
      .map((item) => entryFor(item, creature)),
  ),
];

/** Gives the user its packed body. Its other abilities are put aside, so that each is seen alone. */
function embody(table, { item, creature }) {
  const user = table.get("User");
  const packed = (creature?.items ?? [item]).map((one, index) => {
    const copy = structuredClone({ ...one, uuid: `${user.uuid}.Item.packed${index}` });
    if (isAbility(one)) copy.system.equipped = one === item || changesForm(one);
    return copy;
  });
  if (creature) Object.assign(user.system, structuredClone(creature.system), { actionPoints: STARTING_AP });
  for (const probe of user.items.filter(isAbility)) probe.system.form = item.system.form;
  user.items.push(...packed);
  return packed[creature?.items.indexOf(item) ?? 0];
}

/**
 * A table at which "User" has one packed ability, in the form that it belongs to, and faces three foes.
 * Every d6 shows D6, and every d20 shows `table.d20`.
 */
export function stage(entry, { user = {}, foe = {}, scene = [], isFight = true } = {}) {
  const foes = FOES.map((name) => ({ ...FOE, name, side: "NPC", seat: "gm", isDarkMagic: true, ...foe }));
  const forms = [{ name: "beast", Tgh: 30 }];
  const table = new DarkWoodsTable([{ name: "User", AP: STARTING_AP, forms, ...user }, ...foes], { scene });
  const ability = embody(table, entry);
  const { items } = table.get("User");
  const useItem = ({ uuid }, targets = [], choices = {}) =>
    table.act({ kind: "use", actor: uuidOf("User"), item: uuid, targets: targets.map(uuidOf), choices });

  const { form } = ability.system;
  if (form) useItem(items.filter(isAbility).find(changesForm), [], { form });
  table.d20 = 17;
  table.dice = { roll: ({ count, faces }) => Array(count).fill(faces === 20 ? table.d20 : D6) };
  if (isFight) table.begin();

  const { attributes } = (items.find(({ system }) => form && system.key === form) ?? table.get("User"))
    .system;
  const [, dice = 0, pips = 0] = /^(?:(\d+)d6)?\+?(\d)?$/.exec(attributes.power);
  const use = (targets = [], choices = {}) => useItem(ability, targets, choices);
  return { table, ability, attributes, power: dice * D6 + Number(pips), use };
}
