// The filters for creatures, which the compendium browser and the encounter builder share.
import { phrase, type Phrase } from "../../../engine/core/text";
import { COMBAT_ROLES, CREATURE_KINDS, HABITATS, SIZES, type Profile } from "../../../engine/rules/profile";
import { localize } from "../../world/wording";
import { profileOptions } from "../profile-words";
import type { BrowserEntry } from "./search";

interface ProfileFilter {
  label: Phrase;
  /** Its words in their own order. A filter by number has none. */
  words?(): string[];
  of(profile: Profile): number | string[] | undefined;
}

function byWord(
  field: "kind" | "habitats" | "size" | "role",
  family: string,
  ids: readonly string[],
): ProfileFilter {
  const worded = (some: readonly string[]): string[] =>
    profileOptions(family, some).map(({ label }) => localize(label));
  return {
    label: phrase(`Encounters.Filter.${field}`),
    words: () => worded(ids),
    of: (profile) => (profile[field].length > 0 ? worded([profile[field]].flat()) : undefined),
  };
}

export const PROFILE_FILTERS: ProfileFilter[] = [
  byWord("kind", "Kind", CREATURE_KINDS),
  byWord("habitats", "Habitat", HABITATS),
  byWord("size", "Size", SIZES),
  byWord("role", "Role", COMBAT_ROLES),
  { label: phrase("Encounters.Filter.threat"), of: ({ threat }) => threat ?? undefined },
];

/** A creature's values for those filters, and the words among them by which a search finds it. */
export function profileEntry(profile: Profile): Pick<BrowserEntry, "values" | "keywords"> {
  const values = PROFILE_FILTERS.map((filter) => filter.of(profile));
  return { values, keywords: values.flatMap((value) => (typeof value === "object" ? value : [])) };
}
