import { purseBlock } from "../../../../foundry/ui/sheets/inventory";
import { BLANK_ITEMS } from "../../rules/blanks";
import { WEAPON, type ItemType } from "../../rules/shapes";
import type { Blocks } from "./blocks";
import { FighterSheet, layoutOf, type Pages } from "./fighter-sheet";
import { reserveTotals, saveTotals } from "./totals";

const LAYOUT = layoutOf(["combat", "figures", "inventory"]);

/** Anything can be dropped on a creature, and what is not listed could never be taken off. */
const OTHER_TYPES = (Object.keys(BLANK_ITEMS) as ItemType[]).filter((type) => type !== WEAPON);

export class CreatureSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { position: { width: 680, height: 640 } };
  static override PARTS = LAYOUT.parts;
  static override TABS = LAYOUT.tabs;

  protected override pagesOf(blocks: Blocks): Pages {
    const { fighter, pieces } = blocks;
    const held = [
      blocks.list(WEAPON),
      blocks.magic(),
      ...OTHER_TYPES.map((type) => blocks.list(type, { isShownEmpty: false, withoutMagic: true })),
    ];
    const totals = [
      blocks.totals("saves", saveTotals(fighter)),
      blocks.totals("reserves", reserveTotals(fighter)),
    ];
    if (pieces.isStatBlock)
      return {
        statBlock: [
          ...held,
          purseBlock(pieces, fighter),
          ...totals,
          ...blocks.attributes(),
          blocks.maneuvers(),
        ],
      };

    const typed = Object.entries(fighter.system.typed).filter(([, value]) => typeof value === "number");
    return {
      combat: [...held, ...totals, blocks.maneuvers(), blocks.hint("combat")],
      figures: [
        blocks.form(
          { title: "typed", paths: typed.map(([key]) => `typed.${key}`) },
          { title: "saves", paths: ["typed.saves"] },
          { title: "resistances", paths: ["typed.resistances"] },
          { title: "person", paths: ["kin"] },
        ),
        ...blocks.attributes(),
      ],
      inventory: blocks.inventory(),
    };
  }
}
