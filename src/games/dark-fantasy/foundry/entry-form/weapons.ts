import type { Text } from "../../../../engine/core/text";
import { strikesAfar } from "../../rules/combat/reach";
import type { WeaponData } from "../../rules/entries";
import type { Weapon } from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { formPhrase, mainIf, rareIf, type Fields, type Outline } from "./fieldsets";

export function weaponFields({ kind, missile, reloadActions, area }: WeaponData): Fields {
  const attacks = kind !== "ammunition";
  const isCarried = kind !== "natural";
  const isHeld = attacks && isCarried;
  const hasOwnDice = kind !== "launcher" || !missile;
  const rollsToHit = area.shape === "";
  return {
    kind: "main",
    ...(hasOwnDice && { damage: "main", damageType: "main" }),
    attack: mainIf(rollsToHit),
    parry: isHeld ? "main" : rareIf(attacks),
    initiative: isHeld ? "main" : rareIf(attacks),
    proficiencies: isHeld ? "main" : rareIf(attacks),
    missile: mainIf(kind === "launcher" || !attacks),
    rangeIncrement: mainIf(attacks && kind !== "melee" && (isCarried || rollsToHit)),
    // A burst has this among the fields of its area.
    ...(area.shape !== "burst" && { reach: rareIf(attacks && rollsToHit) }),
    reloadActions: mainIf(kind === "launcher"),
    isLoaded: rareIf(kind === "launcher" && reloadActions > 0),
    grip: rareIf(isHeld),
    hand: rareIf(isHeld),
    encumbrance: mainIf(isHeld),
    price: mainIf(isCarried),
    quantity: kind === "thrown" || !attacks ? "main" : rareIf(isCarried),
    addsStrength: mainIf(attacks),
    equipped: rareIf(isCarried),
    isAgainstReflex: rareIf(attacks && rollsToHit),
    needsHold: rareIf(attacks && rollsToHit),
    skipsHitPoints: rareIf(hasOwnDice),
    breaksOnParry: rareIf(isHeld),
  };
}

function placeSentence(weapon: Weapon): Text {
  const { area, reach } = weapon.system;
  const values = { feet: area.feet, reach };
  if (area.shape !== "burst") return formPhrase(`Area.${area.shape}`, values);
  if (!strikesAfar(weapon)) return formPhrase("Area.Around", values);
  return formPhrase(reach.trim() ? "Area.Within" : "Area.InRange", values);
}

export function areaOutline(weapon: Weapon): Outline {
  const { shape, save, target } = weapon.system.area;
  if (!shape) return { fields: { "area.shape": "main" } };
  const escape = save
    ? formPhrase("Area.Save", { save: gamePhrase(`Save.${save}`), target })
    : formPhrase("Area.Dodge", { target });
  return {
    sentences: [placeSentence(weapon), escape],
    fields: {
      "area.shape": "main",
      "area.feet": "main",
      ...(shape === "burst" && { reach: "main" }),
      "area.save": "main",
      "area.target": "main",
    },
    labels: { feet: shape === "burst" ? formPhrase("Label.Radius") : undefined },
  };
}
