import type { Creature } from "../../../engine/core/snapshot";
import { templatePath } from "../../base/system";
import { figuresView, type FigureList } from "./figures";
import type { RowList } from "./row";
import { listView } from "./rows";
import type { Drawing } from "./sheet-state";

/** A piece of a sheet, as HTML. */
export type Block = Promise<string> | string;

export function allDrawn(blocks: readonly Block[] = []): Promise<string[]> {
  return Promise.all(blocks.map(async (block) => block));
}

/** Draws the blocks that a game makes its actor sheet of, for the mode that the sheet is in. */
export class Pieces {
  readonly isEditing: boolean;
  readonly isStatBlock: boolean;

  constructor(
    private readonly drawing: Drawing,
    private readonly creature: Creature,
  ) {
    this.isEditing = drawing.isEditing;
    this.isStatBlock = drawing.isStatBlock;
  }

  /** Besides `context`, the template can read the mode and the actor's stored `system`. */
  template(name: string, context: object = {}): Block {
    const { actor, isEditable, isEditing, isStatBlock } = this.drawing;
    return foundry.applications.handlebars.renderTemplate(templatePath(name), {
      editable: isEditable,
      isEditing,
      isStatBlock,
      isGM: game.user.isGM,
      system: actor._source.system,
      ...context,
    });
  }

  async list(list: RowList): Promise<string> {
    const canAdd = this.isEditing && list.adds !== undefined;
    if (list.rows.length === 0 && !canAdd) return "";
    return this.template("sheets/rows", { ...(await listView(this.drawing, this.creature, list)), canAdd });
  }

  figures(list: FigureList): Block {
    return list.figures.length === 0 ? "" : this.template("sheets/figures", figuresView(this.drawing, list));
  }

  hint(text: string): Block {
    return this.template("sheets/hint", { text });
  }
}
