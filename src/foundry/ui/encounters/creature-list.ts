import { phrase } from "../../../engine/core/text";
import type { Context } from "../../base/application";
import type { BuilderAdditions } from "../../base/games";
import type { BestiaryEntry } from "../../commands/encounters/bestiary";
import { creatureOf } from "../../world/snapshot";
import { localize } from "../../world/wording";
import { PROFILE_FILTERS, profileEntry } from "../browser/profile-filters";
import { applyFilters, readFilter, Search, type BrowserEntry, type FilterSetting } from "../browser/search";
import { profileWords, threatText } from "../profile-words";

function searchEntryOf({ uuid, actor, profile }: BestiaryEntry): BrowserEntry {
  return { uuid, documentName: "Actor", name: actor.name, img: "", text: "", ...profileEntry(profile) };
}

function rowView({ uuid, actor, profile }: BestiaryEntry, additions: BuilderAdditions): object {
  const rating = additions.ratingOf?.(creatureOf(actor));
  return {
    uuid,
    name: actor.name,
    img: actor.img,
    isOwn: !actor.pack,
    words: [...profileWords({ ...profile, threat: null }), ...(rating ? [localize(rating)] : [])],
    threat: profile.threat !== null && threatText(profile.threat),
  };
}

/** The builder's list of creatures, with its search and its filters. */
export class CreatureList {
  query = "";
  #settings: FilterSetting[] = PROFILE_FILTERS.map(() => ({}));
  #bestiary = new Map<string, BestiaryEntry>();
  #search = new Search([]);

  load(bestiary: readonly BestiaryEntry[]): void {
    this.#bestiary = new Map(bestiary.map((entry) => [entry.uuid, entry]));
    this.#search = new Search(bestiary.map(searchEntryOf));
  }

  filter(index: number, control: HTMLInputElement): void {
    const [setting, filter] = [this.#settings[index], PROFILE_FILTERS[index]];
    if (setting && filter) readFilter(setting, control, filter.label);
  }

  clear(): void {
    this.query = "";
    this.#settings = PROFILE_FILTERS.map(() => ({}));
  }

  /** The best match comes first or, with nothing typed, the least threat. */
  view(additions: BuilderAdditions): Context {
    const found = applyFilters(this.#search.find(this.query), this.#settings).flatMap(
      ({ uuid }) => this.#bestiary.get(uuid) ?? [],
    );
    const threatOf = ({ profile }: BestiaryEntry): number => profile.threat ?? 0;
    if (!this.query.trim()) found.sort((one, other) => threatOf(one) - threatOf(other));
    return {
      query: this.query,
      filters: this.#filtersView(),
      candidates: found.map((entry) => rowView(entry, additions)),
    };
  }

  #filtersView(): object[] {
    const any = { value: "", label: localize(phrase("Browser.Any")) };
    return PROFILE_FILTERS.map((filter, index) => ({
      ...this.#settings[index],
      index,
      label: localize(filter.label),
      options: filter.words && [any, ...filter.words().map((value) => ({ value, label: value }))],
    }));
  }
}
