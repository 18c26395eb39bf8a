import { totalOf } from "../../../../engine/core/modifiers";
import { heroPhrase } from "../../../../engine/rules/party/heroes";
import type { ActorView, Pool } from "../../../../foundry/ui/sheets/actor-layout";
import { baseOf, type Figure } from "../../../../foundry/ui/sheets/figures";
import { purseBlock } from "../../../../foundry/ui/sheets/inventory";
import type { Block, Pieces } from "../../../../foundry/ui/sheets/pieces";
import type { Row, RowList } from "../../../../foundry/ui/sheets/row";
import { breakdown, localize, signed } from "../../../../foundry/world/wording";
import { attributesOf, formOf, restDiceFor, staminaFor } from "../../rules/attributes";
import { capsPassedBy, cautionsOn, isBlank } from "../../rules/building/review";
import { focusOf } from "../../rules/event-checks";
import { standingModifiers } from "../../rules/overview";
import { owedBy, valueOf } from "../../rules/points/value";
import { darkWoodsRules } from "../../rules/ruleset";
import { ARMOR, CHARACTER, type Fighter, type Snapshot } from "../../rules/shapes";
import { DEFENSES, gamePhrase, type Attribute } from "../../rules/terms";
import { unpricedInTotal } from "../unpriced";
import { companyContext } from "./company";
import { abilityRows, armorRows, thingRows } from "./fighter-rows";

/** A stat block has the book's abbreviations. A form's attributes are typed on the form's own sheet. */
function attributeFigures(snapshot: Snapshot, fighter: Fighter, isStatBlock: boolean): Figure[] {
  const body = attributesOf(fighter);
  const typed = (id: Attribute): Pick<Figure, "label" | "inputs"> => {
    const label = localize(gamePhrase(`${isStatBlock ? "Abbreviation" : "Attribute"}.${id}`));
    const isLocked = Boolean(formOf(fighter));
    return { label, inputs: [{ name: `system.attributes.${id}`, value: body[id], label, isLocked }] };
  };
  const rolled = [...DEFENSES, "coordination" as const].map((id) => {
    const modifiers = standingModifiers(snapshot, fighter, id);
    const now = totalOf(modifiers);
    const format = id === "coordination" ? signed : String;
    return {
      ...typed(id),
      stat: id,
      value: format(now),
      hint: breakdown(modifiers),
      base: baseOf(body[id], now, format),
    };
  });
  const { max } = darkWoodsRules.vitals(fighter);
  return [
    ...rolled,
    { ...typed("toughness"), value: max, base: baseOf(body.toughness, max) },
    { ...typed("power"), stat: "power", value: body.power },
  ];
}

function pointsView(fighter: Fighter): object {
  const isCharacter = fighter.type === CHARACTER;
  const values = { value: valueOf(fighter), budget: fighter.system.budget };
  const owed = owedBy(fighter);
  const debt = owed > 0 ? "Owes" : "IsOwed";
  const points = Math.abs(owed);
  return {
    text: localize(gamePhrase(isCharacter ? "Points.OfBudget" : "Points.Value", values)),
    unpriced: unpricedInTotal(fighter),
    build: isCharacter && localize(gamePhrase(isBlank(fighter) ? "Builder.Build" : "Builder.Retrain")),
    debt: owed !== 0 && {
      text: localize(gamePhrase(`Points.${debt}`, { points })),
      pay: localize(gamePhrase(`Points.Settle${debt}`, { points })),
    },
  };
}

function poolsOf(fighter: Fighter): Pool[] {
  const { value, max } = darkWoodsRules.vitals(fighter);
  return [
    { label: localize(gamePhrase("HitPoints")), name: "system.hp.value", value, max: { value: max } },
    {
      label: localize(gamePhrase("ActionPoints")),
      name: "system.actionPoints",
      value: fighter.system.actionPoints,
    },
  ];
}

function blocksOf(
  snapshot: Snapshot,
  fighter: Fighter,
  pieces: Pieces,
  line: string,
): Pick<ActorView, "stats" | "pages"> {
  const { isEditing, isStatBlock } = pieces;
  const word = (key: string): string => localize(gamePhrase(key));
  const rows = abilityRows(snapshot, fighter);
  const account = pieces.template("dark-woods/fighter-account", { points: pointsView(fighter) });
  const attributes = pieces.figures({
    layout: "attributes",
    figures: attributeFigures(snapshot, fighter, isStatBlock),
  });
  const list = (title: string, listed: Row[], options: Partial<RowList> = {}): Block =>
    pieces.list({ title: word(title), rows: listed, ...options });
  const passives = list("Sheet.Passives", rows.passives);
  const inventory = [
    purseBlock(pieces, fighter),
    pieces.list({
      title: localize(heroPhrase("Inventory.Carried")),
      rows: thingRows(snapshot, fighter, pieces),
    }),
    isEditing ? pieces.template("dark-woods/fighter-new-gear") : "",
    list("Tab.armor", armorRows(fighter, pieces), { adds: ARMOR }),
  ];
  const company = pieces.template("dark-woods/fighter-company", companyContext(snapshot, fighter));
  if (isStatBlock) {
    // Many creatures have no attack but the first basic one, which is the plain strike.
    const actions = list("Sheet.Actions", [...rows.actions, ...rows.basicAttacks.slice(0, 1)]);
    const basics = list("Sheet.Basics", [...rows.basicAttacks.slice(1), ...rows.basics], { isFolded: true });
    return {
      stats: [attributes],
      pages: { statBlock: [actions, passives, ...inventory, company, basics, account] },
    };
  }

  const newLine = isEditing ? pieces.template("dark-woods/fighter-new-line", { line }) : "";
  const cautions = [...capsPassedBy(fighter), ...cautionsOn(fighter)].map((caution) => localize(caution));
  return {
    stats: [account, attributes],
    pages: {
      abilities: [
        newLine,
        list("Sheet.Actions", rows.actions),
        passives,
        list("Sheet.BasicAttacks", rows.basicAttacks),
        list("Sheet.Basics", rows.basics, { isTiled: true }),
        pieces.hint(word("Sheet.UseHint")),
      ],
      inventory: [...inventory, pieces.template("dark-woods/fighter-armor", { cautions })],
      company: [company],
    },
  };
}

/** `line` is the ability that is being typed. */
export function fighterView(snapshot: Snapshot, fighter: Fighter, pieces: Pieces, line: string): ActorView {
  const { max } = darkWoodsRules.vitals(fighter);
  return {
    ...blocksOf(snapshot, fighter, pieces, line),
    pools: poolsOf(fighter),
    stamina: staminaFor(max),
    restDice: restDiceFor(max),
    focus: signed(focusOf(snapshot, fighter)),
  };
}
