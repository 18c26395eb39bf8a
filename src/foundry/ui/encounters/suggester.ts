import { dequal } from "dequal/lite";
import { isOneOf, phrase, type Phrase } from "../../../engine/core/text";
import { BANDS, DIFFICULTIES, type Difficulty } from "../../../engine/encounters/difficulty";
import { MOST_FIGHTS, type Suggestion } from "../../../engine/encounters/suggest";
import { marginOf } from "../../../engine/forecast/tally";
import { CREATURE_KINDS, HABITATS } from "../../../engine/rules/profile";
import type { Context } from "../../base/application";
import type { BestiaryEntry } from "../../commands/encounters/bestiary";
import { suggestFor } from "../../commands/encounters/fights";
import { heroesFacing } from "../../commands/encounters/heroes";
import { writeLines } from "../../commands/encounters/line-up";
import { confirm } from "../../dialogs/confirm";
import { planOf, type PlanLine } from "../../world/plan-model";
import { localize, localizeOptions, percent } from "../../world/wording";
import { profileOptions } from "../profile-words";

const SEEDS = 2 ** 30;

function bandText(difficulty: Difficulty): Phrase {
  const { least, most } = BANDS[difficulty];
  return phrase("Encounters.Band", { least: Math.round(100 * least), most: percent(most) });
}

function difficultyName(difficulty: Difficulty): Phrase {
  return phrase(`Encounters.Difficulty.${difficulty}`);
}

function resultText({ tally: { wins, fights }, isInBand }: Suggestion, difficulty: Difficulty): Phrase {
  const values = {
    difficulty: difficultyName(difficulty),
    band: bandText(difficulty),
    chance: percent(wins / fights),
    margin: percent(marginOf(wins, fights)),
    fights,
  };
  return isInBand ? phrase("Encounters.Found", values) : phrase("Encounters.Nearest", values);
}

/** The builder's Suggest: what the GM has asked for, the search under way, and its last result. */
export class Suggester {
  readonly #wishes = { difficulty: "fair" as Difficulty, habitat: "", kind: "" };
  #running: AbortController | undefined;
  #fights = 0;
  #last: { lines: PlanLine[]; heroes: string[]; text: Phrase; isInBand: boolean } | undefined;

  constructor(
    private readonly plan: Actor.Implementation,
    private readonly redraw: () => void,
  ) {}

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  get #heroes(): string[] {
    return heroesFacing(this.plan).map(({ uuid }) => uuid);
  }

  get #isLineUpSuggested(): boolean {
    return dequal(this.#last?.lines, planOf(this.plan).creatures);
  }

  wish(field: string, value: string): void {
    if (field === "habitat" || field === "kind") this.#wishes[field] = value;
    else if (isOneOf(DIFFICULTIES, value)) this.#wishes.difficulty = value;
  }

  view(): Context {
    const any = { id: "", label: phrase("Browser.Any") };
    const choices = {
      difficulty: DIFFICULTIES.map((id) => ({
        id,
        label: phrase("Encounters.Choice", { difficulty: difficultyName(id), band: bandText(id) }),
      })),
      habitat: [any, ...profileOptions("Habitat", HABITATS)],
      kind: [any, ...profileOptions("Kind", CREATURE_KINDS)],
    };
    const wishes = Object.entries(choices).map(([field, options]) => ({
      field,
      label: localize(phrase(`Encounters.Wish.${field}`)),
      value: this.#wishes[field as keyof typeof choices],
      options: localizeOptions(options),
    }));
    return { wishes, status: this.#statusView() };
  }

  /** A result is shown only while the line-up and the heroes are those that were checked. */
  #statusView(): object {
    const fights = this.#fights;
    if (this.#running)
      return {
        isRunning: true,
        fights,
        most: MOST_FIGHTS,
        text: localize(phrase("Encounters.Running", { fights })),
      };
    if (!this.#last || !this.#isLineUpSuggested || !dequal(this.#last.heroes, this.#heroes))
      return { text: localize(phrase("Encounters.SuggestHint")) };
    return { text: localize(this.#last.text), tone: this.#last.isInBand ? "good" : "neutral" };
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  cancel(): void {
    this.stop();
    this.redraw();
  }

  async run(bestiary: readonly BestiaryEntry[]): Promise<void> {
    const before = planOf(this.plan).creatures;
    const isOwnWork = before.length > 0 && !this.#isLineUpSuggested;
    if (isOwnWork && !(await confirm(phrase("Encounters.Suggest"), phrase("Encounters.Replace")))) return;
    this.stop();
    const running = new AbortController();
    this.#running = running;
    const onProgress = (fights: number): void => {
      this.#fights = fights;
      this.redraw();
    };
    onProgress(0);

    const heroes = this.#heroes;
    const seed = Math.floor(Math.random() * SEEDS);
    const wishes = { ...this.#wishes, seed, avoid: before.map(({ uuid }) => uuid) };
    try {
      const found = await suggestFor(this.plan, bestiary, wishes, { signal: running.signal, onProgress });
      await writeLines(this.plan, found.lines);
      const lines = foundry.utils.deepClone(planOf(this.plan).creatures);
      this.#last = { lines, heroes, text: resultText(found, wishes.difficulty), isInBand: found.isInBand };
    } finally {
      if (this.#running === running) this.cancel();
    }
  }
}
