// Random fights, with intents that are as often against the rules as within them.

import fc from "fast-check";
import { CATALOG } from "../../src/banes-and-boons/rules/catalog/catalog";
import { ActionContext } from "../../src/engine/rules/action-context";
import { ACTIONS } from "../../src/games/adventura/rules/actions/actions";
import { adventuraRules } from "../../src/games/adventura/rules/ruleset";
import { CHECKS } from "../../src/games/adventura/rules/terms";
import { AdventuraTable, effectItem, power, weapon } from "./adventura";
import { seededFaces } from "./dice";

const KEYS = [...CATALOG.keys()];
const answering = (keyword) =>
  power(keyword, { keywords: [keyword], isReaction: true, cost: "nonaction", uses: 3 });

const ITEMS = [
  weapon("Sword", {
    damage: "2d6 + STR",
    effects: [{ key: "bleeding", rounds: null, on: "target", baseModifier: null }],
  }),
  weapon("Claws", { material: "", damage: "4" }),
  power("Blast", {
    area: "cube",
    damage: "3d6",
    uses: null,
    effects: [{ key: "terrified" }, { key: "knockback" }],
  }),
  power("Mire", {
    area: "cube",
    zoneRounds: 2,
    defense: "",
    damage: "1d4",
    needsFocus: true,
    effects: [{ key: "slowed" }],
  }),
  power("Leech", { area: "beam", damage: "1d8", healing: "1d8", uses: null }),
  power("Hymn", {
    defense: "",
    healing: "1d8",
    isGranted: true,
    needsFocus: true,
    uses: null,
    grants: [{ stat: "attack", value: 1, per: "" }],
  }),
  answering("blockAttack"),
  answering("reflectAttack"),
];

const FIGURES = {
  maxHealth: 24,
  primary: 2,
  power: 3,
  items: ITEMS,
  skills: { wrestle: [3, 2], heal: [4, 2] },
};

const FIGHTERS = [
  { name: "Ann", ...FIGURES, retaliationScore: 6 },
  { name: "Orc", type: "NPC", ...FIGURES, reflection: 2, morale: 4 },
  { name: "Bo", ...FIGURES, absorption: 2 },
  { name: "Orc2", type: "NPC", ...FIGURES, maxHealth: 9 },
  { name: "Row", type: "NPC", isQuickRow: true },
];

const number = fc.nat(9999);

export const randomFight = fc.record({
  seed: number,
  enemyMorale: fc.boolean(),
  steps: fc.array(fc.array(number, { minLength: 12, maxLength: 12 }), { minLength: 40, maxLength: 40 }),
});

export function tableFor({ seed, enemyMorale }) {
  const table = new AdventuraTable(FIGHTERS, { enemyMorale });
  table.get("Orc2").name = "Orc";
  table.dice = seededFaces(seed);
  table.answer = ({ options }) => options[seed % options.length].id;
  table.give("Ann", "clarity");
  table.turn("start");
  return table;
}

const pick = (list, index) => list[index % list.length];

/** Answers the dialog as a person might, and now and then with a figure that it would not allow. */
function choicesFor(snapshot, intent, [first, second]) {
  const asked = adventuraRules.choices(new ActionContext({ ...snapshot, idSeed: "" }), intent);
  const answers = asked.flatMap(({ id, options, least, isText, isRequired }, index) => {
    const roll = Math.floor(first / (index + 1)) + second;
    if (!isRequired && roll % 3 > 0) return [];
    if (options) return [[id, pick(options, roll >> 2).id]];
    if (isText) return [[id, pick(["1d6", "CL", "2d", ""], roll)]];
    return [[id, least === undefined ? true : (roll % 9) - 1]];
  });
  return Object.fromEntries(answers);
}

/** The intent and the terms that a step's numbers stand for. It may be refused already, as a dialog would be. */
export function intentFor(snapshot, [kind, who, whom, what, force, ...rest]) {
  const { creatures, encounter } = snapshot;
  const active = creatures.find(({ uuid }) => uuid === encounter.system.active);
  const user = (who % 4 > 0 && active) || pick(creatures, who >> 2);
  const actor = user.uuid;
  const one = [pick(creatures, whom).uuid];
  const targets = whom % 7 === 0 ? creatures.map(({ uuid }) => uuid).filter((uuid) => uuid !== actor) : one;
  const asking = (intent) => ({ ...intent, choices: choicesFor(snapshot, intent, rest) });
  const turn = (step) => () => ({
    kind: "turn",
    encounter: encounter.uuid,
    turn: encounter.system.turn,
    step,
    ...(step === "pick" && { actor }),
  });
  const use = () =>
    asking({ kind: "use", actor, item: pick(user.items, what)?.uuid ?? "Item.none", targets });
  const maneuver = () =>
    asking({ kind: "maneuver", actor, id: pick([...ACTIONS.keys()], what), targets: one });
  const drop = () => ({
    kind: "drop",
    item: "Item.dropped",
    targets,
    source: actor,
    choices: pick([{}, { rounds: 1 }, { rounds: 3, squares: 2 }, { rounds: -1 }], rest[0]),
  });
  const others = [
    () => asking({ kind: "check", actor, stat: pick(CHECKS, what), dc: 12 }),
    () => ({
      kind: "harm",
      targets,
      amount: what % 20,
      mode: pick(["damage", "healing", "healing"], rest[0]),
    }),
    () => ({ kind: "state", actor, state: "dead", active: what % 3 === 0 }),
    () => ({ kind: "procedure", id: pick(["shortRest", "fullRest", "touch"], what), targets }),
    () => ({ kind: "procedure", id: "rally", targets: one }),
    () => ({ ...turn(pick(["tick", "tick", "untick"], what))(), actor }),
    turn("round"),
    turn("pick"),
  ];
  const kinds = [
    use,
    use,
    use,
    maneuver,
    maneuver,
    maneuver,
    maneuver,
    drop,
    drop,
    turn("next"),
    turn("next"),
    pick(others, rest[1]),
    pick(others, rest[1]),
  ];
  return {
    intent: pick(kinds, kind)(),
    terms: { isForced: force % 2 === 0, dropped: effectItem(pick(KEYS, what)) },
  };
}
