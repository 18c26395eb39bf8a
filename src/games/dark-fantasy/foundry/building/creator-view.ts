import { isOneOf, type Phrase } from "../../../../engine/text";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { word } from "../../../../foundry/wording";
import { ratingParts } from "../../rules/attributes";
import type { Bench } from "../../rules/building/bench";
import type { Creation } from "../../rules/building/creation";
import { building, STEPS, type Draft, type Step } from "../../rules/building/draft";
import { silverLeft } from "../../rules/building/equipment";
import { itemsOf } from "../../rules/fighters";
import { CLASS, SPECIES, type Fighter } from "../../rules/shapes";
import { statName } from "../../rules/stats";
import { ATTRIBUTES, tell } from "../../rules/terms";
import { fightingTotals, loadTotals, reputationTotal, saveTotals, total } from "../sheets/totals";
import { pictureOf } from "./save";
import { shopContext } from "./shop-view";
import { pickGroups, rowOf, totalView } from "./views";

const FIELDS: Partial<Record<Step, string[]>> = {
  concept: ["concept"],
  name: ["name", "languages", "faith"],
  history: ["history"],
};

/** The footer has room for this many problems. */
const MOST_WARNINGS = 2;

export function stepOf({ words: { step } }: Draft): Step {
  return isOneOf(STEPS, step) ? step : STEPS[0];
}

export function problemsByStep({ problems }: Bench): Phrase[] {
  return problems.map(({ step, reason }) =>
    building("InStep", { step: building(`Step.${step}`), problem: reason }),
  );
}

function fieldsOf({ draft, fighter }: Bench, step: Step): object[] {
  const ofContacts = fighter.system.contacts.map(({ level }, index) => ({
    id: `contact${index}`,
    label: building("Words.contact", { number: index + 1, level: tell(`Contact.${level}`) }),
  }));
  const fields =
    step === "contacts"
      ? ofContacts
      : (FIELDS[step] ?? []).map((id) => ({ id, label: building(`Words.${id}`) }));
  return fields.map(({ id, label }) => ({
    id,
    label: word(label),
    value: draft.words[id] ?? "",
    isLong: id === "history",
  }));
}

function warningsOf({ problems }: Bench, step: Step): string[] {
  const own = problems.filter((problem) => problem.step === step).map(({ reason }) => reason);
  const more =
    own.length > MOST_WARNINGS ? [building("MoreProblems", { count: own.length - MOST_WARNINGS })] : [];
  return [...own.slice(0, MOST_WARNINGS), ...more].map((warning) => word(warning));
}

function reviewOf({ bench, training }: Creation): Context {
  const problems = problemsByStep(bench);
  const unspent = training.left > 0 ? [building("Unspent", { count: training.left })] : [];
  return {
    findings: [...problems, ...unspent].map((finding) => word(finding)),
    isInOrder: problems.length === 0,
    gains: bench.entries.map((entry) => rowOf(entry)),
    canDrawAll: bench.problems.length > bench.objections.length || training.left > 0,
  };
}

function headerOf({ bench, training }: Creation, fighter: Fighter, step: Step): Context {
  const { hp, lp, concept } = fighter.system;
  const kinds = [...itemsOf(fighter, SPECIES), ...itemsOf(fighter, CLASS)].map(({ name }) => name);
  return {
    name: fighter.name,
    kind: word([...kinds, concept].filter(Boolean)),
    totals: [
      totalView("hp", hp.max),
      totalView("lp", lp.max),
      totalView("points", training.left),
      totalView("silver", silverLeft(bench)),
    ],
    steps: STEPS.map((id) => ({
      id,
      label: word(building(`Step.${id}`)),
      isCurrent: id === step,
      hasProblem: bench.problems.some((problem) => problem.step === id),
    })),
    ratings: ATTRIBUTES.map((id) => total(statName(id), ratingParts(fighter, id))),
  };
}

export function creatorContext(creation: Creation, actor: Actor.Implementation, shelf: string): Context {
  const { bench, gains } = creation;
  const step = stepOf(bench.draft);
  // A total names its parts only to someone who can see their owner.
  const fighter = { ...bench.fighter, uuid: actor.uuid, name: bench.fighter.name.trim() || actor.name };
  const picks = bench.picks.filter((pick) => pick.step === step);
  const shop = shopContext(creation, step, shelf);
  return {
    ...headerOf(creation, fighter, step),
    img: pictureOf(bench) ?? actor.img,
    hint: word(building(`Hint.${step}`)),
    fields: fieldsOf(bench, step),
    groups: pickGroups(picks),
    canDraw: picks.length > 0 || "shelves" in shop,
    gainsTitle: word(building("Gained")),
    hasGains: (step in gains && step !== "contacts") || step === "review",
    gains: gains[step]?.map((entry) => rowOf(entry)),
    figures: step === "combat" && [
      [...fightingTotals(fighter), ...loadTotals(fighter), reputationTotal(fighter)],
      saveTotals(fighter),
    ],
    ...shop,
    ...(step === "review" && reviewOf(creation)),
    warnings: warningsOf(bench, step),
    isGuided: true,
    previous: STEPS[STEPS.indexOf(step) - 1],
    next: STEPS[STEPS.indexOf(step) + 1],
  };
}
