// A fighter's abilities, maneuvers and armor as rows on its sheet.

import { inventoryRow, quantityFigures } from "../../../../foundry/ui/sheets/inventory";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import type { Row, RowFigure } from "../../../../foundry/ui/sheets/row";
import { breakdown, localize, signed } from "../../../../foundry/world/wording";
import { isInForm, isSpentOnRolls, keywordsOf, usesLeft, usesOf } from "../../rules/abilities/ability";
import type { ExpectedDamage } from "../../rules/attacks/damage";
import { isPassive } from "../../rules/keywords/read";
import { appliesNow } from "../../rules/listed/actions";
import { MANEUVERS } from "../../rules/maneuvers";
import { attackPreview, isAvailable } from "../../rules/overview";
import { ABILITY, ARMOR, type Ability, type Armor, type Fighter, type Snapshot } from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { isThing } from "../../rules/things";
import { unpricedNote } from "../unpriced";

function isUsed(ability: Ability): boolean {
  return !isPassive(keywordsOf(ability)) && !isSpentOnRolls(keywordsOf(ability));
}

/** It does nothing where it is, so only the inventory lists it. */
function isBaggage(ability: Ability): boolean {
  return isThing(ability) && !isUsed(ability) && !ability.system.equipped;
}

function damageFigure({ power, factor, bonus }: ExpectedDamage): RowFigure {
  const times = String(factor).replace(/^0?(\d*)\.5$/, "$1½");
  const rolled = factor === 1 ? power : `${times}×(${power})`;
  return {
    value: bonus === 0 ? rolled : `${rolled}${signed(bonus)}`,
    label: localize(gamePhrase("Sheet.Damage")),
  };
}

function figuresOf(snapshot: Snapshot, fighter: Fighter, ability: Ability): RowFigure[] {
  const figures: RowFigure[] = [];
  const max = usesOf(ability);
  if (max !== null)
    figures.push({ value: `${usesLeft(ability)}/${max}`, label: localize(gamePhrase("Sheet.Uses")) });

  const attack = isPassive(keywordsOf(ability)) ? null : attackPreview(snapshot, fighter, ability);
  if (!attack) return figures;
  figures.push({
    value: signed(attack.total),
    label: localize(gamePhrase("Sheet.Against", { defense: gamePhrase(`Abbreviation.${attack.defense}`) })),
    hint: breakdown(attack.modifiers),
  });
  return attack.damage ? [...figures, damageFigure(attack.damage)] : figures;
}

function abilityRow(snapshot: Snapshot, fighter: Fighter, ability: Ability): Row {
  const { uuid, name, img, system } = ability;
  const clauses = keywordsOf(ability).unread.join("; ");
  return {
    uuid,
    img,
    name: `${name} ${system.rank ?? ""}`.trim(),
    action: isUsed(ability) ? { kind: "use", id: uuid } : undefined,
    summary: system.keywords,
    warning: clauses && localize(gamePhrase("Sheet.Unread", { clauses })),
    badge: unpricedNote(ability),
    figures: [...quantityFigures(ability), ...figuresOf(snapshot, fighter, ability)],
    isUnavailable: !isAvailable(snapshot, fighter, ability),
    isPermanent: system.category === "basic",
  };
}

function maneuverRows(fighter: Fighter): Row[] {
  return MANEUVERS.filter((id) => appliesNow(fighter, id)).map((id) => ({
    name: localize(gamePhrase(`Maneuver.${id}`)),
    action: { kind: "maneuver", id },
    text: localize(gamePhrase(`ManeuverHint.${id}`)),
  }));
}

type Kind = "actions" | "passives" | "basicAttacks" | "basics";

export function abilityRows(snapshot: Snapshot, fighter: Fighter): Record<Kind, Row[]> {
  const abilities = fighter.items.filter(
    (item): item is Ability => item.type === ABILITY && isInForm(fighter, item),
  );
  const rows = (listed: Ability[]): Row[] => listed.map((ability) => abilityRow(snapshot, fighter, ability));
  const used = abilities.filter(isUsed);
  const own = used.filter(({ system }) => system.category !== "basic");
  const basics = used.filter(({ system }) => system.category === "basic");
  const attacks = basics.filter((ability) => attackPreview(snapshot, fighter, ability)?.damage);
  return {
    actions: rows(own),
    passives: rows(abilities.filter((ability) => !isUsed(ability) && !isBaggage(ability))),
    basicAttacks: rows(attacks),
    basics: [...rows(basics.filter((ability) => !attacks.includes(ability))), ...maneuverRows(fighter)],
  };
}

function armorRow(armor: Armor): Row {
  const { uuid, name, img, system } = armor;
  return {
    uuid,
    name,
    img,
    badge: unpricedNote(armor),
    figures: [{ value: signed(system.toughness), label: localize(gamePhrase("Attribute.toughness")) }],
    buttons: [
      { action: "equip", label: localize(gamePhrase(system.equipped ? "Sheet.TakeOff" : "Sheet.PutOn")) },
    ],
    isUnavailable: !system.equipped,
  };
}

export function armorRows(fighter: Fighter, pieces: Pieces): Row[] {
  const pieceRow = (armor: Armor): Row => {
    const own = armorRow(armor);
    const row = inventoryRow(pieces, fighter, armor, own);
    return { ...row, figures: [...(row.figures ?? []), ...(own.figures ?? [])] };
  };
  return fighter.items.filter((item) => item.type === ARMOR).map(pieceRow);
}

/** A stat block has listed the rest among its abilities. */
export function thingRows(snapshot: Snapshot, fighter: Fighter, pieces: Pieces): Row[] {
  const things = fighter.items.filter((item): item is Ability => item.type === ABILITY && isThing(item));
  return (pieces.isStatBlock ? things.filter(isBaggage) : things).map((thing) => {
    const row = { ...abilityRow(snapshot, fighter, thing), isEquipped: thing.system.equipped };
    const plain = pieces.isStatBlock ? { ...row, summary: "", isUnavailable: false } : row;
    return inventoryRow(pieces, fighter, thing, plain);
  });
}
