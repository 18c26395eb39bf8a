import { totalOf } from "../../../../engine/modifiers";
import type { Resolving } from "../../../../engine/resolving";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { word } from "../../../../foundry/wording";
import { claimHeld, levelUp } from "../../rules/building/advancing";
import { Bench } from "../../rules/building/bench";
import { building, type Draft } from "../../rules/building/draft";
import { hitPointParts, lifePointParts } from "../../rules/figures";
import { DraftWindow } from "./draft-window";
import { fighterOf, saveChanges } from "./save";
import type { DraftKind } from "./sources";
import { gainRows, pickGroups, totalView } from "./views";

interface Advance {
  bench: Bench;
}

/** One page of picks, for a character that is already in play. */
abstract class AdvancingWindow<Holder extends { name: string }> extends DraftWindow<Holder, Advance> {
  static override DEFAULT_OPTIONS: object = { position: { width: 720, height: 560 } };

  protected abstract get actor(): Actor.Implementation;
  protected abstract advance(bench: Bench): Resolving;

  protected override *build(draft: Draft): Resolving<Advance> {
    const bench = new Bench(fighterOf(this.actor), this.catalog, draft);
    yield* this.advance(bench);
    return { bench };
  }

  protected override contextOf({ bench }: Advance): Context {
    const { fighter, original, picks, problems } = bench;
    const count = fighter.system.contacts.length - original.system.contacts.length;
    return {
      kind: count > 0 ? word(building("NewContacts", { count })) : "",
      totals: [
        totalView("level", fighter.system.level),
        totalView("hp", totalOf(hitPointParts(fighter))),
        totalView("lp", totalOf(lifePointParts(fighter))),
      ],
      hint: word(building(`Hint.${this.kind}`)),
      groups: pickGroups(picks),
      hasGains: true,
      gainsTitle: word(building("Gains")),
      gains: gainRows(bench),
      warnings: problems.map(({ reason }) => word(reason)),
    };
  }

  protected override async save({ bench }: Advance): Promise<boolean> {
    await saveChanges(this.actor, bench);
    return true;
  }
}

export class LevelUpWindow extends AdvancingWindow<Actor.Implementation> {
  static override DEFAULT_OPTIONS = { classes: ["level-up-window"] };

  protected override get kind(): DraftKind {
    return "levelUp";
  }

  protected override get actor(): Actor.Implementation {
    return this.document;
  }

  protected override advance(bench: Bench): Resolving {
    return levelUp(bench);
  }
}

/** For an item that an actor holds. */
export class ClaimWindow extends AdvancingWindow<Item.Implementation> {
  static override DEFAULT_OPTIONS = { classes: ["claim-window"] };

  protected override get kind(): DraftKind {
    return "claim";
  }

  protected override get actor(): Actor.Implementation {
    return this.document.actor as Actor.Implementation;
  }

  protected override advance(bench: Bench): Resolving {
    return claimHeld(bench, this.document.uuid);
  }
}
