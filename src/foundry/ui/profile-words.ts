import type { Option } from "../../engine/core/resolving";
import { phrase } from "../../engine/core/text";
import type { Profile } from "../../engine/rules/profile";
import { localize } from "../world/wording";

export function profileOptions(family: string, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: phrase(`Profile.${family}.${id}`) }));
}

export function threatText(threat: number): string {
  return threat.toLocaleString(game.i18n.lang, { maximumSignificantDigits: threat < 100 ? 2 : 3 });
}

/** A creature's size, kind, role and threat, as far as they are known. */
export function profileWords({ size, kind, role, threat }: Profile): string[] {
  const words = [
    size && phrase(`Profile.Size.${size}`),
    kind && phrase(`Profile.Kind.${kind}`),
    role && phrase(`Profile.Role.${role}`),
    threat !== null && phrase("Encounters.ThreatOf", { threat: threatText(threat) }),
  ];
  return words.flatMap((word) => (word ? localize(word) : []));
}
