import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { templatePath } from "../../../../foundry/base/system";
import type { ActorView } from "../../../../foundry/ui/sheets/actor-layout";
import { uuidAt } from "../../../../foundry/ui/sheets/group-sheet";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { localize } from "../../../../foundry/world/wording";
import { canLevelUp, nextLevelAt } from "../../rules/building/experience";
import { itemsOf } from "../../rules/fighters";
import {
  ARMOUR,
  BACKGROUND,
  CLASS,
  COMBO,
  FEATURE,
  SKILL,
  SPECIES,
  STATUS,
  SUITE,
  TITLE,
  TRAIT,
  WEAPON,
  type ActionContext,
  type Fighter,
} from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { PERSON_GROUP, type Blocks } from "./blocks";
import { FighterSheet, layoutOf, type Pages } from "./fighter-sheet";
import { availableTitles, claimTitle, learnSkill } from "./library";
import { bodyTotals, loadTotals, reputationTotal, reserveTotals, saveTotals } from "./totals";

const LAYOUT = layoutOf(["combat", "attributes", "skills", "traits", "standing", "inventory", "details"]);
const IF_ANY = { isShownEmpty: false };

const DETAILS = [
  PERSON_GROUP,
  { title: "rulings", paths: ["level", "earnedReputation", "style", "load", "isTreated"] },
  { title: "spent", paths: ["spent"] },
  { title: "ownSaves", paths: ["ownSaves"] },
  { title: "attributePoints", paths: ["attributePoints"] },
  { title: "savePoints", paths: ["savePoints"] },
];

export class CharacterSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 780, height: 800 },
    actions: {
      openCreator: CharacterSheet.#openCreator,
      openLevelUp: CharacterSheet.#openLevelUp,
      learnSkill: CharacterSheet.#learnSkill,
      claimTitle: CharacterSheet.#claimTitle,
    },
  };

  static override PARTS = LAYOUT.parts;
  static override TABS = LAYOUT.tabs;

  protected override readonly slots = { belowHealth: templatePath("dark-fantasy/experience") };

  protected override async pagesOf(blocks: Blocks): Promise<Pages> {
    const { fighter, pieces } = blocks;
    return {
      combat: [
        blocks.list(WEAPON),
        blocks.magic(),
        blocks.totals("saves", saveTotals(fighter)),
        blocks.maneuvers({ withStudy: false }),
        blocks.hint("combat"),
        blocks.totals("reserves", reserveTotals(fighter)),
        blocks.list(ARMOUR, IF_ANY),
      ],
      attributes: [
        ...blocks.attributes(),
        blocks.totals("body", [...bodyTotals(fighter), ...loadTotals(fighter)]),
      ],
      skills: [
        pieces.template("dark-fantasy/blocks/skill-tools"),
        blocks.study(),
        blocks.list(SKILL),
        blocks.list(COMBO, IF_ANY),
        blocks.list(SUITE, IF_ANY),
      ],
      traits: [
        pieces.isEditing ? "" : blocks.person(),
        ...([SPECIES, CLASS, BACKGROUND, TRAIT, FEATURE] as const).map((type) => blocks.list(type)),
      ],
      standing: [
        blocks.totals("renown", [reputationTotal(fighter)]),
        blocks.list(STATUS),
        blocks.list(TITLE, IF_ANY),
        blocks.contacts(),
        blocks.titlesToWin(await availableTitles()),
      ],
      inventory: [
        ...blocks.inventory(),
        blocks.totals("load", loadTotals(fighter)),
        blocks.form({ title: "means", paths: ["debt", "income"] }),
      ],
      ...(pieces.isEditing && { details: [blocks.form(...DETAILS)] }),
    };
  }

  protected override async view(
    context: ActionContext,
    fighter: Fighter,
    pieces: Pieces,
  ): Promise<ActorView> {
    const species = itemsOf(fighter, SPECIES).map(({ name }) => name);
    const classes = itemsOf(fighter, CLASS).map(({ name, system }) => `${name} ${system.level}`);
    return {
      ...(await super.view(context, fighter, pieces)),
      kind: localize([gamePhrase("Sheet.Level", { level: fighter.system.level }), ...species, ...classes]),
      progress: {
        nextLevelAt: nextLevelAt(fighter),
        canLevelUp: canLevelUp(fighter),
        isBlank: species.length === 0,
      },
    };
  }

  static async #openCreator(this: CharacterSheet): Promise<void> {
    await withErrorNotice(async () =>
      (await requireLoaded(import("../building/windows"))).openCreator(this.document),
    );
  }

  static async #openLevelUp(this: CharacterSheet): Promise<void> {
    await withErrorNotice(async () =>
      (await requireLoaded(import("../building/windows"))).openLevelUp(this.document),
    );
  }

  static async #learnSkill(this: CharacterSheet): Promise<void> {
    await withErrorNotice(() => learnSkill(this.document));
  }

  static async #claimTitle(this: CharacterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await withErrorNotice(() => claimTitle(this.document, uuidAt(target)));
  }
}
