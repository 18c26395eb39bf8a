import { Queue } from "../../../engine/core/queue";
import type { Context, Renderable } from "../../base/application";
import { requireGameOfGroup, type BuilderAdditions } from "../../base/games";
import { descriptionOf, enrich } from "../../base/html";
import { requireLoaded } from "../../base/lazy-loading";
import { bestiaryOf, packedCreatures, type BestiaryEntry } from "../../commands/encounters/bestiary";
import { lineUpOfPlan } from "../../commands/encounters/fights";
import { additionsOf, heroesFacing } from "../../commands/encounters/heroes";
import { changeLine } from "../../commands/encounters/line-up";
import { placePlan } from "../../commands/encounters/place";
import { centerOf, requireViewedScene } from "../../world/placing";
import { writable } from "../../world/store";
import { ticked, type Control } from "../sheets/field-input";
import { uuidAt } from "../sheets/group-sheet";
import { CreatureList } from "./creature-list";
import { makeCreature } from "./new-creature";
import { heroesView, lineUpView } from "./plan-view";
import { Suggester } from "./suggester";

/** The parts that are redrawn at each keystroke or batch of fights, and that need nothing of the plan. */
const QUICK_PARTS = ["candidates", "search", "status"];

/** What one open encounter builder shows and does. Its controls name their part of that in `data-does`. */
export class Builder {
  readonly #list = new CreatureList();
  readonly #suggester: Suggester;
  /** Each click rewrites a whole list, so it must see what the last one wrote. */
  readonly #edits = new Queue();
  #bestiary: BestiaryEntry[] = [];
  #isPlacing = false;

  constructor(
    private readonly plan: Actor.Implementation,
    private readonly sheet: Renderable,
    private readonly packed: readonly Actor.Implementation[],
    private readonly additions: BuilderAdditions,
  ) {
    this.#suggester = new Suggester(plan, () => void sheet.render({ parts: ["status"] }));
  }

  async context(parts: readonly string[] = []): Promise<Context> {
    const isQuick = parts.length > 0 && parts.every((part) => QUICK_PARTS.includes(part));
    const ofPlan = isQuick ? {} : await this.#planContext();
    const isListDrawn = !isQuick || !parts.includes("status");
    return { ...ofPlan, ...this.#suggester.view(), ...(isListDrawn && this.#list.view(this.additions)) };
  }

  async #planContext(): Promise<Context> {
    const { plan, additions } = this;
    this.#bestiary = bestiaryOf(requireGameOfGroup(plan), this.packed);
    this.#list.load(this.#bestiary);
    return {
      ...heroesView(plan),
      ...(await lineUpView(plan, this.#bestiary, additions)),
      enrichedDescription: await enrich(descriptionOf(plan), plan, plan.isOwner),
    };
  }

  /** The buttons stay in place during a search, so that a press is never lost to a redraw. */
  afterRender(element: HTMLElement): void {
    const { isRunning } = this.#suggester;
    element.querySelector("[data-does=suggest]")?.toggleAttribute("hidden", isRunning);
    element.querySelector("[data-does=cancel]")?.toggleAttribute("hidden", !isRunning);
  }

  stop(): void {
    this.#suggester.stop();
  }

  add(uuid: string): Promise<void> {
    return this.#edits.add(() => changeLine(this.plan, uuid, { count: 1 }));
  }

  async onEdit({ type, target }: Event): Promise<void> {
    const control = target as HTMLInputElement;
    const { does, field = "" } = control.dataset;
    if (type !== (does === "search" ? "input" : "change")) return;
    if (does === "wish") this.#suggester.wish(field, control.value);
    if (does === "hero") await this.#edits.add(() => this.#pickHero(control));
    if (does === "party") await this.#update({ "system.party": control.value, "system.heroes": [] });
    if (does === "search") this.#list.query = control.value;
    if (does === "filter") this.#list.filter(Number(field), control);
    if (does === "search" || does === "filter") await this.sheet.render({ parts: ["candidates"] });
  }

  async onPress(button: HTMLButtonElement): Promise<unknown> {
    const [uuid, by] = [uuidAt(button), Number(button.value)];
    switch (button.dataset.does ?? "") {
      case "count":
        return this.#edits.add(() => changeLine(this.plan, uuid, { count: by }));
      case "steps":
        return this.#edits.add(() => changeLine(this.plan, uuid, { steps: by }));
      case "usualHeroes":
        return this.#update({ "system.heroes": [] });
      case "suggest":
        return this.#suggester.run(this.#bestiary);
      case "cancel":
        return this.#suggester.cancel();
      case "clear":
        this.#list.clear();
        return this.sheet.render({ parts: ["search", "candidates"] });
      case "newCreature":
        return makeCreature(requireGameOfGroup(this.plan)).then((actor) => actor && this.add(actor.uuid));
      case "forecast":
        return (await requireLoaded(import("../forecast/window"))).showForecast(() =>
          lineUpOfPlan(this.plan),
        );
      case "place":
        return this.#place();
    }
  }

  async #update(values: Context): Promise<void> {
    await writable(this.plan).update(values, {});
  }

  /** Unticking the last of the usual heroes writes nothing, so core would not draw the tick again. */
  async #pickHero(box: Control): Promise<void> {
    const picked = heroesFacing(this.plan).map(({ uuid }) => uuid);
    await this.#update({ "system.heroes": ticked(picked, box) });
    await this.sheet.render({ parts: ["heroes"] });
  }

  async #place(): Promise<void> {
    if (this.#isPlacing) return;
    const center = centerOf(requireViewedScene());
    this.#isPlacing = true;
    await placePlan(this.plan, center).finally(() => (this.#isPlacing = false));
  }
}

export async function startBuilder(plan: Actor.Implementation, sheet: Renderable): Promise<Builder> {
  const gameDef = requireGameOfGroup(plan);
  return new Builder(plan, sheet, await packedCreatures(gameDef), await additionsOf(gameDef));
}
