import { dequal } from "dequal";
import { Refusal } from "../../../../engine/core/refusal";
import type { Context } from "../../../../foundry/base/application";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { templatePath } from "../../../../foundry/base/system";
import { runProcedure } from "../../../../foundry/commands/procedure";
import { showImporter } from "../../../../foundry/ui/shared-tools";
import { actorLayout, type ActorView } from "../../../../foundry/ui/sheets/actor-layout";
import { TriviumActorSheet } from "../../../../foundry/ui/sheets/actor-sheet";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { openActor, uuidAt } from "../../../../foundry/ui/sheets/group-sheet";
import { stepQuantity } from "../../../../foundry/ui/sheets/inventory";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import { openSheet, showWindow } from "../../../../foundry/ui/windows";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { addItems, writable } from "../../../../foundry/world/store";
import { localize } from "../../../../foundry/world/wording";
import { BLANK_ATTRIBUTES, formOf, hitPointsOf } from "../../rules/attributes";
import { templatesOf } from "../../rules/building/draft";
import { accountAfterPaying, isBlank } from "../../rules/building/review";
import { whyNotHold } from "../../rules/holding";
import { valueOf } from "../../rules/points/value";
import {
  ABILITY,
  CHARACTER,
  TEMPLATE,
  type ActionContext,
  type DarkWoods,
  type Fighter,
} from "../../rules/shapes";
import { gamePhrase, RULESET_ID } from "../../rules/terms";
import { fighterOf, isEstimated } from "../lookup";
import { addCompanion, addForm, removeCompanion, removeForm } from "./company";
import { fighterView } from "./fighter-view";
import { abilityFromLine, assistTyping, listKeywords, powerUpdate } from "./typed-input";

const LAYOUT = actorLayout(["abilities", "inventory", "company"], "TRIVIUM.DarkWoods.Tab");

function badgesOf(actor: Actor.Implementation, fighter: Fighter): ActorView["badges"] {
  const form = formOf(fighter);
  const estimated = {
    label: localize(gamePhrase("Sheet.Estimated")),
    hint: localize(gamePhrase("Sheet.EstimatedHint")),
  };
  return [...(form ? [{ label: form.name }] : []), ...(isEstimated(actor) ? [estimated] : [])];
}

/** The sheet of a character or a creature. */
export class FighterSheet extends TriviumActorSheet<DarkWoods> {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID],
    position: { width: 660, height: 760 },
    actions: {
      addLine: FighterSheet.#addLine,
      build: FighterSheet.#build,
      payBalance: FighterSheet.#payBalance,
      waive: FighterSheet.#waive,
      importFigures: FighterSheet.#importFigures,
      downtime: FighterSheet.#downtime,
      recruit: FighterSheet.#recruit,
      removeCompanion: FighterSheet.#removeCompanion,
      removeForm: FighterSheet.#removeForm,
      openActor,
      listKeywords,
      stepQuantity,
      createGear: FighterSheet.#createGear,
    },
  };

  static override PARTS = LAYOUT.parts;
  static override TABS = LAYOUT.tabs;

  protected override readonly slots = {
    belowHealth: templatePath("dark-woods/fighter-thresholds"),
    aboveNotes: templatePath("dark-woods/fighter-details"),
  };

  /** The line being written is no field of the actor, so it is kept here across redraws. */
  #line = "";

  protected override get isCreature(): boolean {
    return this.document.type !== CHARACTER;
  }

  protected override get isBlank(): boolean {
    const { items, system } = fighterOf(this.document);
    const hasOnlyBasics = items.every((item) => item.type === ABILITY && item.system.category === "basic");
    return hasOnlyBasics && dequal(system.attributes, BLANK_ATTRIBUTES);
  }

  protected override view({ snapshot }: ActionContext, fighter: Fighter, pieces: Pieces): ActorView {
    const templates = templatesOf(fighter).map(({ name }) => name);
    return {
      ...fighterView(snapshot, fighter, pieces, this.#line),
      kind: templates.length > 0 && !this.document.token ? localize(templates) : undefined,
      badges: badgesOf(this.document, fighter),
      isCharacter: fighter.type === CHARACTER,
    };
  }

  protected override itemSummary(item: Item.Implementation): string {
    return (item._source.system as { keywords?: string }).keywords ?? "";
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const isLineBox = (target: EventTarget | null): target is HTMLInputElement =>
      (target as HTMLElement).matches(".new-line input");
    this.element.addEventListener("input", ({ target }) => {
      if (isLineBox(target)) this.#line = target.value;
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isLineBox(event.target)) return;
      event.preventDefault();
      event.target.blur();
      void FighterSheet.#addLine.call(this);
    });

    const isUnbuilt = this.document.type === CHARACTER && isBlank(fighterOf(this.document));
    if (isUnbuilt && this.isEditable && !game.user.isGM) void FighterSheet.#build.call(this);
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    assistTyping(this.element);
  }

  /** Hit Points are shown against the current Toughness, which may not be the one that they were stored with. */
  protected override shownAt(name: string): unknown {
    return name === "system.hp.value" ? hitPointsOf(fighterOf(this.document)) : super.shownAt(name);
  }

  protected override updateFrom(control: Control): Context {
    return powerUpdate(control) ?? super.updateFrom(control);
  }

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const isForBuilder = item.type === TEMPLATE && this.document.type === CHARACTER;
    return isForBuilder ? FighterSheet.#build.call(this) : super._onDropItem(event, item);
  }

  /** Only the two lists take an actor, so that a token dropped a little wide of the map adds nothing. */
  protected override _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    const list = (event.target as HTMLElement).closest<HTMLElement>("[data-drop]")?.dataset.drop;
    return withErrorNotice(() => {
      if (!list) throw new Refusal(gamePhrase("Refusal.DropOnCompany"));
      return list === "forms" ? addForm(this.document, actor) : addCompanion(this.document, actor);
    });
  }

  static #build(this: FighterSheet): Promise<unknown> {
    return withErrorNotice(async () =>
      showWindow((await requireLoaded(import("../builder/builder-window"))).BuilderWindow, this.document),
    );
  }

  static async #payBalance(this: FighterSheet): Promise<void> {
    await writable(this.document).update({ system: accountAfterPaying(fighterOf(this.document)) }, {});
  }

  static async #waive(this: FighterSheet): Promise<void> {
    await writable(this.document).update({ "system.paidValue": valueOf(fighterOf(this.document)) }, {});
  }

  static async #importFigures(this: FighterSheet): Promise<void> {
    await withErrorNotice(() => showImporter(this.document));
  }

  static async #downtime(this: FighterSheet, _event: MouseEvent, target: HTMLButtonElement): Promise<void> {
    const { value: id } = target;
    await withErrorNotice(() =>
      runProcedure({ id, targets: [this.document.uuid] }, gamePhrase(`Procedure.${id}`)),
    );
  }

  static async #recruit(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const procedure = { id: "recruit", actor: this.document.uuid, targets: [uuidAt(target)] };
    await withErrorNotice(() => runProcedure(procedure, gamePhrase("Procedure.recruit")));
  }

  static async #removeCompanion(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await removeCompanion(this.document, uuidAt(target));
  }

  static async #removeForm(this: FighterSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await removeForm(this.document, uuidAt(target));
  }

  static async #createGear(this: FighterSheet): Promise<void> {
    const system = { category: "gear", keywords: "effect" };
    const gear = { type: ABILITY, name: localize(gamePhrase("Category.gear")), system };
    const [item] = await this.document.createEmbeddedDocuments("Item", [gear as Item.CreateData]);
    await openSheet(item);
  }

  static async #addLine(this: FighterSheet): Promise<void> {
    await withErrorNotice(async () => {
      const { name, system } = abilityFromLine(this.#line);
      const fighter = fighterOf(this.document);
      const ability = { name, type: ABILITY, system: { ...system, form: fighter.system.form } } as const;
      const reason = whyNotHold(fighter, { ...ability, uuid: "" });
      if (reason) throw new Refusal(reason);
      this.#line = "";
      await addItems(this.document, [ability]);
    });
  }
}
