import type { Formula } from "../../engine/core/formula";
import type { Modifier } from "../../engine/core/modifiers";
import type { Option } from "../../engine/core/resolving";
import { phrase, type Mention, type Text } from "../../engine/core/text";
import type { Identity } from "../../engine/referee/record";
import { languageKey } from "../base/system";
import { canSee, identify } from "./identity";

function localizeMention({ who, possession }: Mention, identities: readonly Identity[]): string {
  const identity = identities.find(({ uuid }) => uuid === who) ?? identify(who);
  const isSeen = identity !== undefined && canSee(identity);
  if (possession !== undefined) return isSeen ? possession : localize(phrase("Hidden.Something"));
  return isSeen ? identity.name : localize(phrase("Hidden.Someone"));
}

/** Puts text into words for this user. `identities` name creatures as they were when a card was made. */
export function localize(text: Text | number, identities: readonly Identity[] = []): string {
  if (typeof text !== "object") return String(text);
  if (Array.isArray(text))
    return game.i18n
      .getListFormatter({ type: "unit" })
      .format(text.map((part) => localize(part, identities)));
  if ("who" in text) return localizeMention(text, identities);

  const values = Object.entries(text.values ?? {}).map(
    ([name, value]) => [name, localize(value, identities)] as const,
  );
  return game.i18n.format(languageKey(text), Object.fromEntries(values));
}

/** Options as the `selectOptions` helper takes them. */
export function localizeOptions(
  options: readonly Option[],
): { value: string; label: string; group?: string }[] {
  return options.map(({ id, label, group }) => ({
    value: id,
    label: localize(label),
    ...(group && { group: localize(group) }),
  }));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Damage as a sheet shows it, such as `2d6+1`. Without dice it is a number, and never below 0. */
export function damageText({ dice, flat }: Formula): string {
  const rolled = dice.map(({ count, faces }) => `${count}d${faces}`).join("+");
  if (!rolled) return String(Math.max(0, flat));
  return flat === 0 ? rolled : rolled + signed(flat);
}

/** A total's parts, for its hover text. */
export function breakdown(modifiers: readonly Modifier[]): string {
  return localize(modifiers.map(({ label, value }) => `${localize(label)} ${signed(value)}`));
}

export function percent(share: number, decimals = 0): string {
  return share.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: decimals });
}
