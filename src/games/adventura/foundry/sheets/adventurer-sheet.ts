import { dequal } from "dequal";
import { requireGameOf } from "../../../../foundry/base/games";
import { templatePath } from "../../../../foundry/base/system";
import { runProcedure } from "../../../../foundry/commands/procedure";
import { actorLayout, type ActorView } from "../../../../foundry/ui/sheets/actor-layout";
import { TriviumActorSheet } from "../../../../foundry/ui/sheets/actor-sheet";
import { stepQuantity } from "../../../../foundry/ui/sheets/inventory";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import { locateInView } from "../../../../foundry/world/location";
import { mapsAt } from "../../../../foundry/world/map/snapshot";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { creatureOf, entryOf } from "../../../../foundry/world/snapshot";
import { blankFighter } from "../../rules/blanks";
import { isPower } from "../../rules/fighters";
import {
  COMPANION,
  NPC,
  type ActionContext,
  type Adventura,
  type AdventuraItem,
  type Fighter,
  type Snapshot,
} from "../../rules/shapes";
import { gamePhrase, RULESET_ID } from "../../rules/terms";
import { adventurerView } from "./adventurer-view";
import { askToGainLevel } from "./level-window";
import { summaryOf } from "./power-view";

const LAYOUT = actorLayout(["powers", "actions", "skills", "inventory", "details"], "TRIVIUM.Adventura.Tab");

/** In a dark scene, Perception goes by the light where the token stands, which only the map knows. */
function withLamps(snapshot: Snapshot, actor: Actor.Implementation): Snapshot {
  if ((snapshot.scene.light ?? "regular") === "regular") return snapshot;
  return { ...snapshot, ...mapsAt(requireGameOf(actor), locateInView([actor])) };
}

/** The sheet of a hero, an NPC or a companion. */
export class AdventurerSheet extends TriviumActorSheet<Adventura> {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID],
    position: { width: 700, height: 780 },
    actions: { recover: AdventurerSheet.#recover, gainLevel: AdventurerSheet.#gainLevel, stepQuantity },
  };

  static override PARTS = LAYOUT.parts;
  static override TABS = LAYOUT.tabs;

  protected override readonly slots = {
    kind: templatePath("adventura/sheet/level-and-class"),
    belowHealth: templatePath("adventura/sheet/thresholds"),
    aboveNotes: templatePath("adventura/sheet/owner"),
  };

  protected override get isCreature(): boolean {
    return this.document.type === NPC;
  }

  protected override get isBlank(): boolean {
    const { items, system } = creatureOf(this.document) as Fighter;
    return items.length === 0 && dequal({ ...system, ...blankFighter() }, system);
  }

  protected override view({ snapshot }: ActionContext, fighter: Fighter, pieces: Pieces): ActorView {
    return {
      ...adventurerView(withLamps(snapshot, this.document), fighter, pieces),
      isCompanion: fighter.type === COMPANION,
    };
  }

  protected override itemSummary(item: Item.Implementation): string {
    const entry = entryOf<AdventuraItem>(item);
    return isPower(entry) ? summaryOf(entry) : "";
  }

  static async #gainLevel(this: AdventurerSheet): Promise<void> {
    await withErrorNotice(() => askToGainLevel(creatureOf(this.document) as Fighter));
  }

  static async #recover(
    this: AdventurerSheet,
    _event: MouseEvent,
    { value: id }: HTMLButtonElement,
  ): Promise<void> {
    await withErrorNotice(() =>
      runProcedure({ id, actor: this.document.uuid }, gamePhrase(`Procedure.${id}`)),
    );
  }
}
