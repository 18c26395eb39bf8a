// The Dark Woods' bestiary as neutral descriptions, with the corrections in packs/bestiary/adaptations.yaml.
import { join } from "node:path";
import type { CreatureKind } from "../../../src/engine/rules/profile";
import { readPower } from "../../../src/games/dark-woods/rules/attributes";
import { readAbilityLine, type AbilityLine } from "../../../src/games/dark-woods/rules/keywords/line";
import { RULESET_ID } from "../../../src/games/dark-woods/rules/terms";
import { ROOT } from "../../paths";
import type { CreatureEntry, GlossaryEntry } from "../dark-woods/actors";
import { estimate, squaresOf } from "../dark-woods/estimate";
import { temperamentOf } from "../dark-woods/temperament";
import { readSources, readYaml } from "../sources";
import { wealthOfEntry } from "../dark-woods/wealth";
import { namesPlainAttack, shapeOf, woundOf } from "./abilities";
import {
  abilitiesShaped,
  type Ability,
  type Attack,
  type Description,
  type Figures,
  type Look,
  type Way,
} from "./description";

type Corrections = Record<string, Partial<Ability> | undefined>;

interface Adaptation {
  /** The name and picture of its plain attack. */
  strike?: Partial<Ability<Attack>>;
  armor?: number;
  ways?: Way[];
  isAquatic?: boolean;
  isMindless?: boolean;
  parts?: string[];
  abilities?: Corrections;
}

interface Adaptations {
  kinds: Partial<Record<CreatureKind, Adaptation>>;
  abilities: Corrections;
  creatures: Record<string, Adaptation | undefined>;
}

const WAYS: string[] = ["fly", "swim", "climb", "burrow"];
const SMALL_WORDS = ["a", "and", "into", "of", "on", "or", "out", "the", "to"];
/** A sentence with one of these in it speaks of The Dark Woods' own rules. */
const BOOK_TERMS =
  /event check|Coordination|Toughness|Power|Hit Points|evading|rank|\bmeters\b|\bspaces?\b|defen[sc]e|cover|action|initiative|[+-]\d|\bturn\b|rushed|prone/;

function titled(name: string): string {
  return name.replace(/[a-z']+/g, (word, place: number) =>
    place > 0 && SMALL_WORDS.includes(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
  );
}

/** The glossary's first sentence is nearly always colour alone. */
function lookOf({ name, system }: AbilityLine, glossary: readonly GlossaryEntry[]): Look {
  const namesakes = glossary.filter((entry) => entry.name === name);
  const entry = namesakes.find(({ keywords }) => keywords === system.keywords) ?? namesakes[0];
  if (!entry) throw new Error(`The glossary lacks "${name}".`);
  const [sentence = ""] = entry.description.split(/(?<=\.) /);
  return { name: titled(name), icon: entry.icon, text: BOOK_TERMS.test(sentence) ? "" : sentence };
}

function figuresOf(entry: CreatureEntry): Figures {
  const { agility, perception, strength, coordination, toughness, power } = estimate(entry);
  const { dice, pips } = readPower(power);
  return { agility, perception, strength, skill: coordination, health: toughness, blow: 3.5 * dice + pips };
}

function plainAttack(look: Partial<Ability<Attack>>): Ability<Attack> {
  const { name = "Strike", icon = "punch", text = "" } = look;
  const usual = { shape: "attack", isRanged: false, against: "reflexes", spread: "one" } as const;
  const figures = {
    accuracy: 0,
    force: 1,
    wound: woundOf(name),
    afflictions: [],
    uses: null,
    isWeapon: false,
  };
  return { name, icon, text, ...usual, ...figures, ...look };
}

/** Everyone in The Dark Woods can strike. One with a weapon that it can always swing needs nothing more. */
function needsPlainAttack(abilities: Ability[]): boolean {
  return !abilitiesShaped({ abilities }, "attack").some(
    ({ isRanged, spread, uses, force, stance }) =>
      !isRanged && spread === "one" && uses === null && force >= 1 && stance !== "open",
  );
}

function described(entry: CreatureEntry, glossary: readonly GlossaryEntry[], all: Adaptations): Description {
  const { name, icon, color, folder, kind, size, role, habitats } = entry;
  const [ofKind = {}, own = {}] = [kind ? all.kinds[kind] : {}, all.creatures[name]];
  const { armor = 0, ways = [], isAquatic = false, isMindless = false } = { ...ofKind, ...own };
  const figures = figuresOf(entry);
  const lines = entry.abilities.map((line) => readAbilityLine(line));
  const unknown = Object.keys(own.abilities ?? {}).find((key) => !lines.some((line) => line.name === key));
  if (unknown) throw new Error(`${name} has no ability called "${unknown}".`);

  const abilities = lines
    .filter((line) => !namesPlainAttack(line))
    .map((line) => {
      const corrections = { ...all.abilities[line.name], ...own.abilities?.[line.name] };
      return { ...lookOf(line, glossary), ...shapeOf(line, figures), ...corrections } as Ability;
    });
  const body = lines.find((line) => namesPlainAttack(line) && line.name !== "natural weapons");
  const strike = own.strike ?? (body ? { ...lookOf(body, glossary), text: "" } : (ofKind.strike ?? {}));
  const ofTraits = abilitiesShaped({ abilities }, "trait")
    .map(({ trait }) => trait)
    .filter((trait): trait is Way => WAYS.includes(trait));
  const temperament = entry.temperament ?? temperamentOf(entry, folder === "Monsters");
  return {
    name,
    icon,
    color,
    folder,
    text: entry.description,
    profile: { kind, size, role, habitats, threat: null },
    squares: squaresOf(size),
    mind: isMindless ? "mindless" : entry.mind.includes("animal") ? "animal" : "human",
    temperament,
    figures,
    ways: [...new Set([...ofTraits, ...ways])],
    isAquatic,
    armor,
    parts: [...(ofKind.parts ?? []), ...(own.parts ?? [])],
    abilities:
      body || own.strike || needsPlainAttack(abilities) ? [plainAttack(strike), ...abilities] : abilities,
    wealth: wealthOfEntry(entry),
    combatAbilities: lines.length - abilities.filter(({ shape }) => shape === "lore").length,
  };
}

export function describeBestiary(): Description[] {
  const sources = readSources(RULESET_ID);
  const bestiary = sources.filter(({ kind }) => kind === "creature");
  // A weapon or a spell that heroes can have too is described in its own pack.
  const shared = sources
    .flatMap(({ entries }) => entries as (GlossaryEntry & { line?: string })[])
    .flatMap(({ line, icon, description }) =>
      line ? { name: readAbilityLine(line).name, icon, description } : [],
    );
  const glossary = [...(bestiary.flatMap((source) => source.glossary) as GlossaryEntry[]), ...shared];
  const adaptations = readYaml<Adaptations>(join(ROOT, "packs/bestiary/adaptations.yaml"));
  const entries = bestiary.flatMap((source) => source.entries as CreatureEntry[]);
  const unknown = Object.keys(adaptations.creatures).find(
    (name) => !entries.some((entry) => entry.name === name),
  );
  if (unknown) throw new Error(`The bestiary has no creature called "${unknown}".`);
  return entries.map((entry) => described(entry, glossary, adaptations));
}
