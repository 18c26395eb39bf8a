import { sum } from "../../../engine/core/numbers";
import type { Creature } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { profileOf } from "../../../engine/rules/profile";
import { threatAfter } from "../../../engine/rules/steps";
import type { Context } from "../../base/application";
import { requireGameOfGroup, type BuilderAdditions } from "../../base/games";
import type { BestiaryEntry } from "../../commands/encounters/bestiary";
import { heroesFacing, partyFacing, possibleHeroes } from "../../commands/encounters/heroes";
import { creatureOfLine, isFound, linesOf } from "../../commands/encounters/line-up";
import { partiesOf } from "../../world/parties";
import { planOf } from "../../world/plan-model";
import { creatureOf } from "../../world/snapshot";
import { localize, signed } from "../../world/wording";
import { profileWords, threatText } from "../profile-words";

export function heroesView(plan: Actor.Implementation): Context {
  const gameDef = requireGameOfGroup(plan);
  const picked = heroesFacing(plan);
  const offered = [...new Set([...possibleHeroes(gameDef), ...picked])].filter((hero) =>
    hero.testUserPermission(game.user, "LIMITED"),
  );
  const parties = partiesOf(gameDef).map(({ uuid, name }) => ({ value: uuid, label: name }));
  return {
    heroes: offered.map((hero) => ({ uuid: hero.uuid, name: hero.name, isOn: picked.includes(hero) })),
    hasPickedHeroes: planOf(plan).heroes.length > 0,
    parties: parties.length > 1 && parties,
    party: partyFacing(plan)?.uuid,
  };
}

export async function lineUpView(
  plan: Actor.Implementation,
  bestiary: readonly BestiaryEntry[],
  additions: BuilderAdditions,
): Promise<Context> {
  const { stepRule } = requireGameOfGroup(plan).rules;
  const lines = await linesOf(plan);
  const found = lines.filter(isFound).map((line) => {
    const profile =
      bestiary.find(({ actor }) => actor === line.actor)?.profile ?? profileOf(line.actor._source);
    const threat = profile.threat === null ? null : threatAfter(stepRule, profile.threat, line.steps);
    return { ...line, creature: creatureOfLine(line), profile: { ...profile, threat } };
  });
  const rows = found.map(({ uuid, actor, count, steps, creature, profile }) => ({
    uuid,
    name: actor.name,
    img: actor.img,
    count,
    steps: steps === 0 ? "0" : signed(steps),
    words: [
      ...profileWords({ ...profile, kind: "", size: "" }),
      ...(additions.ratingOf ? [localize(additions.ratingOf(creature))] : []),
    ],
  }));
  const lost = lines.filter(({ actor }) => !actor).map((line) => ({ ...line, isLost: true }));
  const threat = sum(found.map(({ count, profile }) => count * (profile.threat ?? NaN)));
  const opposition = found.flatMap(({ count, creature }) => Array<Creature>(count).fill(creature));
  const heroes = heroesFacing(plan).map((hero) => creatureOf(hero));
  return {
    lineUp: [...rows, ...lost],
    total: threat > 0 && localize(phrase("Encounters.Total", { threat: threatText(threat) })),
    gauge: await additions.gauge?.(heroes, opposition),
  };
}
