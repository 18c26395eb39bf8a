// What a printed line calls for, read with plain patterns so that the grammar is not its own judge.

const STATE_WORDS =
  /\b(cover|darkness|defending|disarmed|distracted|exposed|grabbed|healed|intimidated|prone|rushed|stunned)\b/g;
const MOMENT =
  /^(you|hit|automatic success|target(?: and 2 other targets(?: or near area)?)?)(?::| (?=rushed)) ?(.*)/;
const SWIMMING = ["submerge", "water breathing", "hold breath", "undulate", "dive"];
const POWER_FACTORS = [
  [/no damage(?! unless)/, 0],
  [/-½ Pwr/, 0.5],
  [/\+½ Pwr/, 1.5],
  [/double Pwr/, 2],
];

export const clausesOf = (keywords) => keywords.split(/; ?/);

/** The states that a line gives at one moment, such as "prone 1 turn". */
export function statesGiven(keywords, moment) {
  return clausesOf(keywords).flatMap((clause) => {
    const [, when = "", results] = MOMENT.exec(clause) ?? [];
    if (!when.startsWith(moment)) return [];
    const given = results.replace(/not \w+|stunned permanently if already stunned|if target grabbed/g, "");
    const [duration] = /1 turn|permanently/.exec(given) ?? ["untimed"];
    return (given.match(STATE_WORDS) ?? []).map((state) => `${state} ${duration}`);
  });
}

/** Null for a line that is no attack. One that is made through a basic attack is taken to strike. */
export function attackOf(keywords) {
  const line = keywords
    .replace("strike, distract or grab attack", "melee vs Agi")
    .replace("attack vs agility", "vs Agi");
  const [, range, defense] = /\b(melee|ranged) vs (Agi|Per|Str)/.exec(line) ?? [];
  if (!range) return null;
  return {
    ranges: /2 attacks/.test(line) ? ["ranged", "melee"] : [range],
    defense,
    coordination: Number(/([+-]\d) Crd/.exec(line)?.[1] ?? 0),
    factor: POWER_FACTORS.find(([pattern]) => pattern.test(line))?.[1] ?? 1,
  };
}

export function usesOf({ keywords, rank }) {
  if (/1 use\/rank/.test(keywords)) return rank;
  return /1 use(;|$)/.test(keywords) ? 1 : null;
}

export const priceOf = (keywords) => Number(/\b1 AP(\/use)?(;|$)/.test(keywords));

/** The environment that a line needs, or undefined. */
export function sceneFor({ name, keywords }) {
  if (!/environment/.test(keywords) || /summon/.test(keywords)) return undefined;
  if (name === "burrow") return "looseSoil";
  if (SWIMMING.includes(name)) return "water";
  return /any attack|crawl/.test(keywords) ? "scalable" : "spacious";
}
