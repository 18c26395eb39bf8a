// The sections of an entry's form: those that come before its parts, and those that come after.
import { BLANK_ITEMS, blankBoost, blankGrant, blankItemAction, blankRequirement } from "../../rules/blanks";
import {
  ARMOUR,
  BACKGROUND,
  CLASS,
  COMBO,
  FEATURE,
  GEAR,
  SKILL,
  SPECIES,
  STATUS,
  SUITE,
  TITLE,
  TRAIT,
  WEAPON,
  type ItemType,
  type OwnItem,
  type Weapon,
} from "../../rules/shapes";
import { deedOutline } from "./deeds";
import {
  fieldsetOf,
  isSet,
  mainIf,
  type Fields,
  type Fold,
  type Outline,
  type Place,
  type Section,
} from "./fieldsets";
import { grantOutline, modifierOutline, requirementOutline } from "./gains";
import { goesBeyondParts, riderOutline } from "./riders";
import { areaOutline, weaponFields } from "./weapons";

/** Building characters is what these are for, so nothing of it is folded away. */
const FOR_BUILDING: ItemType[] = [SPECIES, CLASS, BACKGROUND, SUITE];

const CARRIED: Fields = { encumbrance: "main", price: "main", quantity: "main", equipped: "main" };

function mainFieldsOf(entry: OwnItem): Fields {
  switch (entry.type) {
    case SPECIES:
      return { kin: "main" };
    case CLASS:
      return { level: "main", cost: "main", hours: "main", isVirtual: "main" };
    case SUITE:
      return { cost: "main", hours: "main" };
    case TRAIT:
      return { level: "main", attribute: "main" };
    case SKILL:
      return { type: "main", variety: "main", level: "main", attribute: "main", speciality: "main" };
    case STATUS:
      return { level: "main", worth: "main", lent: "main" };
    case GEAR:
      return CARRIED;
    case ARMOUR: {
      const isShield = entry.system.kind === "shield";
      return {
        kind: "main",
        armourClass: "main",
        base: mainIf(!isShield),
        block: mainIf(isShield),
        skillPenalty: "main",
        ...CARRIED,
        quantity: "rare",
        weight: "rare",
        canBeSacrificed: mainIf(isShield),
      };
    }
    case WEAPON:
      return weaponFields(entry.system);
    case BACKGROUND:
    case COMBO:
    case FEATURE:
    case TITLE:
      return {};
  }
}

function plainSection(title: string, ...paths: string[]): Section {
  return { title, fieldsets: [{ paths }] };
}

export class EntryLayout {
  readonly #whole: Place;

  constructor(
    private readonly entry: OwnItem,
    private readonly isUnfolded: (key: string) => boolean,
  ) {
    this.#whole = { prefix: "", values: entry.system, blank: BLANK_ITEMS[entry.type]() };
  }

  get main(): Section[] {
    const { entry } = this;
    const own = fieldsetOf({ fields: mainFieldsOf(entry) }, this.#whole, this.#fold("main"));
    return [
      ...(own.paths.length > 0 ? [{ fieldsets: [own] }] : []),
      ...(entry.type === SPECIES ? [plainSection("dice", "dice"), plainSection("averages", "averages")] : []),
      ...(entry.type === WEAPON ? this.#area(entry) : []),
    ];
  }

  get details(): Section[] {
    const { entry } = this;
    const { deeds, bonuses } = entry.system;
    // A click on a weapon attacks, and one on a status lends it.
    const mayHaveDeeds = (entry.type !== WEAPON && entry.type !== STATUS) || deeds.length > 0;
    return [
      ...(entry.type === WEAPON ? this.#rider(entry) : []),
      ...(mayHaveDeeds ? [this.#list("deeds", deeds, blankItemAction(), deedOutline)] : []),
      this.#list("bonuses", bonuses, blankBoost(), modifierOutline),
      ...this.#building(),
    ];
  }

  #fold(key: string): Fold {
    return { key, isOpen: this.isUnfolded(key) };
  }

  #list<Row extends object>(list: string, rows: Row[], blank: Row, outline: (row: Row) => Outline): Section {
    const fieldsets = rows.map((values, index) => {
      const prefix = `${list}.${index}.`;
      return fieldsetOf(outline(values), { prefix, values, blank }, this.#fold(prefix));
    });
    return { title: list, list, fieldsets };
  }

  /** A launcher's area is the launcher's own, whatever it fires. */
  #area(weapon: Weapon): Section[] {
    if (weapon.system.kind === "ammunition" && !weapon.system.area.shape) return [];
    return [{ title: "area", fieldsets: [fieldsetOf(areaOutline(weapon), this.#whole, this.#fold("area"))] }];
  }

  /** One that is not in use has a single fold, which opens all its fields. */
  #rider({ system: { rider } }: Weapon): Section[] {
    const fold = this.#fold("rider");
    const place = { prefix: "rider.", values: rider, blank: BLANK_ITEMS[WEAPON]().rider };
    const fieldset = fieldsetOf(riderOutline(rider), place, fold);
    if (!isSet(this.#whole, "rider"))
      return [{ title: "rider", fold, fieldsets: fold.isOpen ? [{ ...fieldset, fold: undefined }] : [] }];

    const modifiers = rider.bonuses.map((_bonus, index) => ({ paths: [`rider.bonuses.${index}`] }));
    const hasModifiers = modifiers.length > 0 || (fold.isOpen && goesBeyondParts(rider));
    return [
      { title: "rider", fieldsets: [fieldset] },
      ...(hasModifiers ? [{ title: "riderBonuses", list: "rider.bonuses", fieldsets: modifiers }] : []),
    ];
  }

  /** While it is folded, it still says what the entry grants and requires. */
  #building(): Section[] {
    const { type, system } = this.entry;
    const lists = [
      this.#list("grants", system.grants, blankGrant(), grantOutline),
      this.#list("requires", system.requires, blankRequirement(), requirementOutline),
    ];
    const sections = [
      ...(type === SKILL ? [plainSection("learning", "hours", "costsDouble", "isDoubleDifficulty")] : []),
      ...lists,
      plainSection("filing", "tags", "variants", "excludes", "replaces"),
    ];
    if (FOR_BUILDING.includes(type)) return sections;

    const fold = this.#fold("building");
    if (fold.isOpen) return [{ title: "building", fold, fieldsets: [] }, ...sections];
    const sentences = lists.flatMap(({ fieldsets }) => fieldsets).flatMap((row) => row.sentences ?? []);
    return [{ title: "building", fold, fieldsets: sentences.length > 0 ? [{ sentences, paths: [] }] : [] }];
  }
}
