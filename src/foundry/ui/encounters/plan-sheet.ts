// Core needs a sheet's class during `init`. All that the builder does is fetched when one is first opened.
import { phrase } from "../../../engine/core/text";
import type { Context, RenderOptions } from "../../base/application";
import { requireGameOfGroup } from "../../base/games";
import { requireLoaded } from "../../base/lazy-loading";
import { worldGame } from "../../base/settings";
import { templatePath } from "../../base/system";
import { createActor } from "../../world/library";
import { withErrorNotice } from "../../world/notices";
import { localize } from "../../world/wording";
import { HEADER_PART } from "../sheets/effect-sheet";
import { GroupSheet } from "../sheets/group-sheet";
import { openSheet } from "../windows";
import type { Builder } from "./builder";

/** The encounter builder. An encounter is saved as an actor, so it is named, filed and dragged like any other. */
export class PlanSheet extends GroupSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["plan-sheet"],
    position: { width: 900, height: 720 },
    actions: { build: PlanSheet.#build },
  };

  static override PARTS = {
    header: HEADER_PART,
    gauge: { template: templatePath("encounters/gauge") },
    heroes: { template: templatePath("encounters/heroes"), scrollable: [".chips"] },
    wishes: { template: templatePath("encounters/wishes") },
    status: { template: templatePath("encounters/status") },
    lineUp: { template: templatePath("encounters/line-up"), scrollable: [""] },
    search: { template: templatePath("encounters/search") },
    candidates: { template: templatePath("encounters/candidates"), scrollable: [""] },
    footer: { template: templatePath("encounters/footer") },
  };

  #builder: Builder | undefined;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#builder ??= await withErrorNotice(async () =>
      (await requireLoaded(import("./builder"))).startBuilder(this.document, this),
    );
    return { ...(await super._prepareContext(options)), ...(await this.#builder?.context(options.parts)) };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(requireGameOfGroup(this.document).id);
    for (const type of ["input", "change"])
      this.element.addEventListener(
        type,
        (event) => void withErrorNotice(() => this.#builder?.onEdit(event)),
      );
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#builder?.afterRender(this.element);
  }

  /** Core's options are passed on, although `CoreWindow` does not list them. */
  override close(...options: []): Promise<unknown> {
    this.#builder?.stop();
    this.#builder = undefined;
    return super.close(...options);
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return withErrorNotice(() => this.#builder?.add(actor.uuid));
  }

  static async #build(this: PlanSheet, _event: Event, button: HTMLButtonElement): Promise<void> {
    await withErrorNotice(() => this.#builder?.onPress(button));
  }
}

export async function planEncounter(): Promise<void> {
  await openSheet(
    await createActor({ type: worldGame().planType, name: localize(phrase("Encounters.Name")) }),
  );
}
