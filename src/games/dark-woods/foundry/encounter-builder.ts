// What The Dark Woods adds to the encounter builder: companions, basic actions and the book's own gauge.
import type { BuilderAdditions } from "../../../foundry/base/games";
import { templatePath } from "../../../foundry/base/system";
import { localize } from "../../../foundry/world/wording";
import { challengeOf, CHALLENGES, fairValue, groupValue } from "../rules/points/groups";
import { valueOf } from "../rules/points/value";
import type { Fighter } from "../rules/shapes";
import { gamePhrase } from "../rules/terms";
import { fighterOf } from "./lookup";
import { missingBasicActions } from "./models/actors";
import { unpricedInGroup } from "./unpriced";

function gauge(heroes: readonly Fighter[], opposition: readonly Fighter[]): Promise<string> {
  const value = groupValue(opposition.map((fighter) => ({ value: valueOf(fighter), count: 1 })));
  const fair = fairValue(heroes.map(({ system }) => system.budget));
  const challenge = value !== null && fair !== null && challengeOf(value, fair);
  return foundry.applications.handlebars.renderTemplate(templatePath("dark-woods/gauge"), {
    value: value ?? 0,
    fair,
    unpriced: unpricedInGroup(opposition),
    steps: CHALLENGES.map((id) => ({
      label: localize(gamePhrase(`Plan.Challenge.${id}`)),
      isCurrent: id === challenge,
    })),
  });
}

export const additions: BuilderAdditions = {
  alliesOf: (hero) =>
    fighterOf(hero)
      .system.companions.filter(({ isFighting }) => isFighting)
      .map(({ uuid }) => uuid),
  missingItems: ({ items }) => missingBasicActions(items),
  ratingOf: (creature) => gamePhrase("Points.Value", { value: valueOf(creature as Fighter) }),
  gauge,
};
