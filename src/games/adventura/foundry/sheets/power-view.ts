import { effectOptions } from "../../../../banes-and-boons/foundry/library";
import { totalOf } from "../../../../engine/core/modifiers";
import type { Text } from "../../../../engine/core/text";
import { quantityFigures } from "../../../../foundry/ui/sheets/inventory";
import type { Row, RowFigure } from "../../../../foundry/ui/sheets/row";
import { breakdown, damageText, localize, signed } from "../../../../foundry/world/wording";
import { defensiveKeywordOf } from "../../rules/attacks/reactions";
import { powerOf } from "../../rules/figures";
import { damagePreview } from "../../rules/powers/damage-preview";
import { defensesOf } from "../../rules/powers/perform";
import { ratingOf, usesLeft, usesOf, whyBarred } from "../../rules/powers/uses";
import { POWER, type Fighter, type Power, type Snapshot } from "../../rules/shapes";
import { gamePhrase, statName } from "../../rules/terms";
import { tileModifiers } from "../../rules/tiles";

/** One line that says what a weapon or a Power does. */
export function summaryOf(power: Power): string {
  const {
    cost,
    isReaction,
    range,
    distance,
    area,
    size,
    secondSize,
    zoneRounds,
    damage,
    healing,
    effects,
    keywords,
  } = power.system;
  const names = new Map(effectOptions().map(({ value, label }) => [value, label]));
  const parts: [unknown, Text][] = [
    [
      true,
      isReaction
        ? gamePhrase("Summary.Reaction", { cost: gamePhrase(`Cost.${cost}`) })
        : gamePhrase(`Cost.${cost}`),
    ],
    [true, range === "ranged" ? gamePhrase("Summary.Range", { distance }) : gamePhrase(`Range.${range}`)],
    [
      area,
      gamePhrase("Summary.Area", {
        area: gamePhrase(`Area.${area}`),
        size: secondSize > 0 ? `${size}/${secondSize}` : size || "",
      }),
    ],
    [zoneRounds, gamePhrase("Summary.Zone")],
    [damage, gamePhrase("Summary.Damage", { damage })],
    [healing, gamePhrase("Summary.Healing", { healing })],
    ...effects.map(({ key, rounds }): [unknown, Text] => [true, `${names.get(key) ?? "?"} ${rounds ?? ""}`]),
    ...keywords.map((keyword): [unknown, Text] => [true, gamePhrase(`Keyword.${keyword}`)]),
  ];
  return localize(parts.flatMap(([applies, text]) => (applies ? [localize(text).trim()] : [])));
}

function attackFigure(snapshot: Snapshot, fighter: Fighter, power: Power): RowFigure | null {
  const [defense, other] = defensiveKeywordOf(power) ? [] : defensesOf(power);
  if (!defense) return null;
  const own = { label: power.name, value: power.system.attackBonus };
  const modifiers = [
    ...tileModifiers(snapshot, fighter, power.type === POWER ? "power" : "accuracy"),
    ...(own.value ? [own] : []),
  ];
  const against = other ? gamePhrase("Summary.TheirChoice") : statName(defense);
  return {
    value: signed(totalOf(modifiers)),
    label: localize(gamePhrase("Sheet.Against", { defense: against })),
    hint: breakdown(modifiers),
  };
}

function figuresOf(snapshot: Snapshot, fighter: Fighter, power: Power): RowFigure[] {
  const figures: RowFigure[] = [];
  const rating =
    power.type === POWER && power.system.effects.length > 0 && ratingOf(snapshot, power, powerOf(fighter));
  if (rating) figures.push({ value: rating, label: localize(gamePhrase("Power.RatingShort")) });

  const uses = usesOf(power);
  if (uses !== null)
    figures.push({ value: `${usesLeft(power)}/${uses}`, label: localize(gamePhrase("Sheet.Uses")) });

  const attack = attackFigure(snapshot, fighter, power);
  if (attack) figures.push(attack);

  const damage = damagePreview(fighter, power.system.damage);
  if (damage)
    figures.push({
      value: damageText(damage),
      label: localize(gamePhrase("Sheet.Damage")),
      hint: breakdown(damage.parts),
    });
  return figures;
}

export function powerRow(snapshot: Snapshot, fighter: Fighter, power: Power): Row {
  const { uuid, name, img, type, system } = power;
  return {
    uuid,
    name,
    img,
    summary: summaryOf(power),
    action: defensiveKeywordOf(power) ? undefined : { kind: "use", id: uuid },
    figures: [...quantityFigures(power), ...figuresOf(snapshot, fighter, power)],
    isEquipped: type === POWER && system.equipped ? undefined : system.equipped,
    isUnavailable: !system.equipped || usesLeft(power) === 0 || Boolean(whyBarred(fighter, power)),
  };
}
