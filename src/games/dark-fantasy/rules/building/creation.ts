// The steps of creation, run from the start each time that the draft changes.

import { totalOf } from "../../../../engine/modifiers";
import { recordOf } from "../../../../engine/records";
import type { Resolving } from "../../../../engine/resolving";
import { TABLED, traitsForcedBy } from "../attribute-tables";
import { ratingOf } from "../attributes";
import { has } from "../bonuses";
import { hitPointParts, lifePointParts } from "../figures";
import { matchesAny } from "../queries";
import { BACKGROUND, SPECIES, TRAIT, type ItemOf, type OwnItem } from "../shapes";
import { ATTRIBUTES } from "../terms";
import { atRandom, Bench, blankCharacter, offerOf, type Filler, type Task } from "./bench";
import { isTagged, type Catalog } from "./catalog";
import { takeCompany } from "./company";
import { building, STEPS, type Draft, type Step } from "./draft";
import { equip } from "./equipment";
import { drawClass, drawEquipment, drawKitSkills, drawSkills } from "./random";
import { take } from "./taking";
import { takeBonusSkills, Training } from "./training";

export type Species = ItemOf<typeof SPECIES>;

export const COUNT_DICE = { backgrounds: "1d8", traits: "2d6+4" };

export interface Creation {
  bench: Bench;
  training: Training;
  /** The entries that each step brought. */
  gains: Partial<Record<Step, OwnItem[]>>;
}

function* pickEntry(
  bench: Bench,
  id: string,
  subject: string,
  entries: OwnItem[],
): Resolving<OwnItem | undefined> {
  const offers = entries
    .filter((entry) => bench.allows(entry))
    .map((entry) => offerOf(entry, bench.held(entry) !== undefined));
  const asking = { id, source: building(`Subject.${subject}`), prompt: building("Prompt.entry"), offers };
  const entry = (yield* bench.pick(asking))?.entry;
  if (entry) yield* take(bench, entry);
  return entry;
}

export function* rollAttributes(bench: Bench, { name, system }: Species): Resolving {
  for (const attribute of ATTRIBUTES)
    bench.fighter.system.attributes[attribute] = yield* bench.roll(
      `${name}/${attribute}`,
      system.dice[attribute],
    );
}

function* setAttributes(bench: Bench, species: OwnItem | undefined): Resolving {
  if (species?.type === SPECIES) {
    const offers = [
      { id: "dice", label: building("Method.dice") },
      { id: "averages", label: building("Method.averages"), isLastResort: true },
    ];
    const asking = { source: building("Subject.attributes"), prompt: building("Prompt.entry"), offers };
    const method = (yield* bench.pick({ id: "method", ...asking }))?.id;
    if (method === "dice") yield* rollAttributes(bench, species);
    else bench.fighter.system.attributes = { ...species.system.averages };
  }
  yield* pickEntry(bench, "orientation", "orientation", bench.catalog.find("#orientation"));
}

function* pickSeveral(bench: Bench, step: keyof typeof COUNT_DICE, entries: OwnItem[]): Resolving {
  const open = entries.filter((entry) => !isTagged(entry, "default") && !isTagged(entry, "speciesOnly"));
  const count = yield* bench.roll(step, COUNT_DICE[step]);
  for (let index = 0; index < count; index++) yield* pickEntry(bench, `${step}/${index}`, step, open);
}

/** The defaults come last, so that one which is replaced gives nothing. */
function* takeBackgrounds(bench: Bench): Resolving {
  yield* pickSeveral(bench, "backgrounds", bench.catalog.ofType(BACKGROUND));
  for (const usual of bench.catalog.find("#background #default")) {
    const isReplaced = bench.entries.some(({ system }) => matchesAny(usual, system.replaces));
    if (!isReplaced && !bench.held(usual)) yield* take(bench, usual);
  }
}

function* takeTraits(bench: Bench): Resolving {
  yield* pickSeveral(bench, "traits", bench.catalog.ofType(TRAIT));
  const forced = TABLED.flatMap((attribute) => traitsForcedBy(attribute, ratingOf(bench.fighter, attribute)));
  for (const trait of bench.catalog.find(...forced.map((name) => `#trait ${name}`)))
    if (!bench.held(trait)) yield* take(bench, trait);
}

function* runAll(tasks: Task[]): Resolving {
  for (const task of tasks) yield* task();
}

/** Granted skills have waited for the traits that may bar them, and raises wait for the skills that are bought. */
function* train(training: Training): Resolving {
  const { bench } = training;
  const { skills = [], raises = [] } = bench.waiting;
  delete bench.waiting.skills;
  yield* runAll(skills);
  if (bench.fillers.skills === atRandom) yield* drawClass(training);
  yield* training.buyCart("classes");
  yield* training.buyCart("skills");
  if (bench.fillers.skills === atRandom) yield* drawKitSkills(training);
  if (bench.fillers.skills) yield* drawSkills(training);
  yield* takeBonusSkills(bench);
  delete bench.waiting.raises;
  yield* runAll(raises);
  training.review();
}

function* buyEquipment(bench: Bench): Resolving {
  if (bench.fillers.equipment === atRandom) drawEquipment(bench);
  yield* equip(bench);
}

function finish({ fighter, draft: { words } }: Bench): void {
  const { system } = fighter;
  const contacts = system.contacts.flatMap((contact) =>
    has(fighter, "doubleContacts") ? [contact, contact] : [contact],
  );
  system.contacts = contacts.map(({ level }, index) => ({ name: words[`contact${index}`] ?? "", level }));
  for (const field of ["concept", "languages", "faith"] as const) system[field] = words[field] ?? "";
  fighter.name = words.name ?? "";

  const hitPoints = Math.max(1, totalOf(hitPointParts(fighter)));
  const lifePoints = totalOf(lifePointParts(fighter));
  system.hp = { value: hitPoints, max: hitPoints };
  system.lp = { value: lifePoints, max: lifePoints };
}

/** Builds the character that a draft describes. Dice that it lacks, and what `fillers` settle, are added to it. */
export function* create(catalog: Catalog, draft: Draft, fillers: Bench["fillers"] = {}): Resolving<Creation> {
  const bench = new Bench(blankCharacter(), catalog, draft, fillers);
  const creation: Creation = { bench, training: new Training(bench), gains: {} };
  function* during<Result>(step: Step, work: Resolving<Result>): Resolving<Result> {
    const before = new Set(bench.entries);
    bench.step = step;
    const result = yield* work;
    creation.gains[step] = bench.entries.filter((entry) => !before.has(entry));
    return result;
  }

  Object.assign(bench.waiting, { skills: [], raises: [] });
  const species = yield* during("species", pickEntry(bench, "species", "species", catalog.ofType(SPECIES)));
  yield* during("attributes", setAttributes(bench, species));
  yield* during("backgrounds", takeBackgrounds(bench));
  yield* during("traits", takeTraits(bench));
  yield* during("contacts", takeCompany(bench));
  yield* during("skills", train(creation.training));
  yield* during("equipment", buyEquipment(bench));
  finish(bench);
  return creation;
}

/** Settles everything that the draft leaves open. */
export function complete(catalog: Catalog, draft: Draft, filler: Filler = atRandom): Resolving<Creation> {
  return create(
    catalog,
    draft,
    recordOf(STEPS, () => filler),
  );
}
