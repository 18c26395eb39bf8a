import { Refusal } from "../../../../engine/core/refusal";
import { isOneOf } from "../../../../engine/core/text";
import type { Context, RenderOptions } from "../../../../foundry/base/application";
import { gameOf } from "../../../../foundry/base/games";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { templatePath } from "../../../../foundry/base/system";
import { HEADER_PART } from "../../../../foundry/ui/sheets/effect-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { DESCRIPTION_PART, TriviumItemSheet } from "../../../../foundry/ui/sheets/item-sheet";
import { PARTS_PART } from "../../../../foundry/ui/sheets/parts-form";
import { creatureOf, entryOf } from "../../../../foundry/world/snapshot";
import { BLANK_ITEMS } from "../../rules/blanks";
import type { Catalog } from "../../rules/building/catalog";
import { levelRange, steppedLevel } from "../../rules/building/skill-levels";
import type { Known } from "../../rules/building/vocabulary";
import { entriesOf } from "../../rules/fighters";
import {
  ARMOUR,
  CLASS,
  GEAR,
  SKILL,
  SPECIES,
  STATUS,
  SUITE,
  TRAIT,
  WEAPON,
  type Fighter,
  type ItemType,
  type OwnItem,
} from "../../rules/shapes";
import { gamePhrase, RULESET_ID, VARIETIES } from "../../rules/terms";
import { termsOfItem } from "../models/choices";
import { renderForm, updateFromText, type Group } from "./forms";

const CARRIED = ["quantity", "price", "encumbrance", "equipped"];

const GROUPS_BY_TYPE: Partial<Record<ItemType, Group[]>> = {
  [SPECIES]: [
    { paths: ["kin"] },
    { title: "dice", paths: ["dice"] },
    { title: "averages", paths: ["averages"] },
  ],
  [CLASS]: [{ paths: ["level", "cost", "hours", "isVirtual"] }],
  [SUITE]: [{ paths: ["cost", "hours"] }],
  [TRAIT]: [{ paths: ["level", "attribute"] }],
  [SKILL]: [
    {
      paths: [
        "level",
        "type",
        "variety",
        "hours",
        "attribute",
        "costsDouble",
        "speciality",
        "isDoubleDifficulty",
      ],
    },
  ],
  [STATUS]: [{ paths: ["level", "worth", "lent"] }],
  [GEAR]: [{ paths: CARRIED }],
  [ARMOUR]: [
    {
      paths: [
        "kind",
        "armourClass",
        "base",
        "block",
        "skillPenalty",
        "weight",
        ...CARRIED,
        "canBeSacrificed",
      ],
    },
  ],
  [WEAPON]: [
    {
      paths: [
        "kind",
        "damage",
        "damageType",
        "grip",
        "initiative",
        "attack",
        "parry",
        "hand",
        "proficiencies",
        ...CARRIED,
      ],
    },
    { paths: ["addsStrength", "isAgainstReflex", "needsHold", "skipsHitPoints", "breaksOnParry"] },
    { title: "range", paths: ["rangeIncrement", "reach", "missile", "reloadActions", "isLoaded"] },
    { title: "area", paths: ["area"] },
    {
      title: "rider",
      paths: Object.keys(BLANK_ITEMS[WEAPON]().rider)
        .filter((key) => key !== "bonuses")
        .map((key) => `rider.${key}`),
    },
    { title: "riderBonuses", paths: ["rider.bonuses"] },
  ],
};

const COMMON_GROUPS: Group[] = [
  { title: "bonuses", paths: ["bonuses"] },
  { title: "deeds", paths: ["deeds"] },
  { title: "grants", paths: ["grants"] },
  { title: "requires", paths: ["requires"] },
  { title: "filing", paths: ["tags", "variants", "excludes", "replaces"] },
];

/** A typed level that the entry cannot have is refused. A skill's new variety brings its level down with it. */
function withLevelInRange(entry: OwnItem, update: Context): Context {
  const { "system.level": level, "system.variety": variety } = update;
  const { min, max } = levelRange(entry);
  if (typeof level === "number" && level > max)
    throw new Refusal(gamePhrase("Refusal.HighestLevel", { entry: entry.name, max }));
  if (typeof level === "number" && level < min)
    throw new Refusal(gamePhrase("Refusal.OnLoan", { entry: entry.name, min }));
  if (entry.type !== SKILL || !isOneOf(VARIETIES, variety)) return update;
  return { ...update, "system.level": steppedLevel({ ...entry, system: { ...entry.system, variety } }, 0) };
}

export class EntrySheet extends TriviumItemSheet {
  static override DEFAULT_OPTIONS = { classes: [RULESET_ID], position: { width: 640, height: 680 } };

  static override PARTS = {
    header: HEADER_PART,
    description: DESCRIPTION_PART,
    parts: PARTS_PART,
    details: { template: templatePath("dark-fantasy/entry") },
  };

  #catalog?: Catalog;

  /** Only someone who can edit the entry is offered names, since that loads every pack. */
  async #known(): Promise<Known | undefined> {
    if (!this.isEditable) return undefined;
    this.#catalog ??= await (await requireLoaded(import("../building/sources"))).loadCatalog();
    const { actor } = this.document;
    const holder = actor && gameOf(actor)?.id === RULESET_ID ? (creatureOf(actor) as Fighter) : undefined;
    return {
      catalog: this.#catalog,
      held: holder ? entriesOf(holder) : [entryOf<OwnItem>(this.document)],
      ownSaves: holder?.system.ownSaves.map(({ name }) => name) ?? [],
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (options.isFirstRender) this.#catalog = undefined;
    const { type, _source } = this.document;
    const groups = [...(GROUPS_BY_TYPE[type as ItemType] ?? []), ...COMMON_GROUPS];
    const form = await renderForm(
      { system: _source.system, terms: termsOfItem(type), known: await this.#known() },
      groups,
    );
    return { ...(await super._prepareContext(options)), form };
  }

  protected override updateFrom(control: Control): Context {
    const update = updateFromText(this.document._source, control) ?? super.updateFrom(control);
    return withLevelInRange(entryOf<OwnItem>(this.document), update);
  }
}
