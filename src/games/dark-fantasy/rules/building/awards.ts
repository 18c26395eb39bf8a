// The book's suggested experience awards.

import type { Choices } from "../../../../engine/core/intents";
import { sum } from "../../../../engine/core/numbers";
import { Refusal } from "../../../../engine/core/refusal";
import { nameOf, phrase, type Text } from "../../../../engine/core/text";
import { chosenReward, earnersAmong, heroPhrase, rewardChoice } from "../../../../engine/rules/party/heroes";
import { membersOf } from "../../../../engine/rules/party/members";
import type { Choice } from "../../../../engine/rules/views";
import { editFighter, isIn } from "../fighters";
import type { ActionContext, Fighter } from "../shapes";
import { canLevelUp } from "./experience";

/** For each enemy or obstacle overcome. The book gives a range, and these figures lie within it. */
const THREATS = { minor: 50, moderate: 200, major: 500, epic: 1000 };

/** The rest of the list, with the least and the most that the book suggests. */
const DEEDS = [
  { id: "inCharacter", least: 100, most: 1000 },
  { id: "cleverUse", least: 20, most: 100 },
  { id: "gameplay", least: 100, most: 500 },
  { id: "orderInGame", least: 100, most: 300 },
  { id: "orderAtTable", least: 50, most: 200 },
  { id: "heroism", least: 100, most: 1000 },
  { id: "plan", least: 100, most: 500 },
  { id: "insight", least: 50, most: 200 },
  { id: "flair", least: 10, most: 250 },
  { id: "promptedMemory", least: 250, most: 250 },
  { id: "ownMemory", least: 200, most: 200 },
];

interface Award {
  reason: Text;
  points: number;
}

export function awardChoices({ snapshot }: ActionContext): Choice[] {
  const deeds = DEEDS.map(({ id, least, most }) => {
    const values = { deed: heroPhrase(`Award.Deed.${id}`), least, most };
    return { id, label: heroPhrase(least === most ? "Award.Fixed" : "Award.Ranged", values) };
  });
  const members = membersOf(snapshot).map((member) => ({ id: member.uuid, label: nameOf(member) }));
  return [
    ...Object.entries(THREATS).map(([id, points]) =>
      rewardChoice(id, heroPhrase("Award.Each", { threat: heroPhrase(`Award.Threat.${id}`), points })),
    ),
    { id: "deed", label: heroPhrase("Award.OtherDeed"), options: deeds, blank: heroPhrase("Award.NoDeed") },
    rewardChoice("points", heroPhrase("Award.Points")),
    {
      id: "earner",
      label: heroPhrase("Award.Earner"),
      options: members,
      blank: heroPhrase("Award.Everyone"),
    },
  ];
}

function threatAwards(choices: Choices): Award[] {
  return Object.entries(THREATS).map(([id, each]) => {
    const count = chosenReward(choices, id);
    const reason = heroPhrase("Award.Counted", { threat: heroPhrase(`Award.Threat.${id}`), count });
    return { reason, points: count * each };
  });
}

/** The ranges are only suggestions, so any typed figure stands. */
function deedAward(choices: Choices): Award {
  const points = chosenReward(choices, "points");
  if (!choices.deed) return { reason: heroPhrase("Award.Unlisted"), points };
  const deed = DEEDS.find(({ id }) => id === choices.deed);
  if (!deed) throw new Refusal(phrase("Refusal.Malformed"));
  return { reason: heroPhrase(`Award.Deed.${deed.id}`), points: points || deed.least };
}

function earnersOf(context: ActionContext, members: Fighter[], { earner }: Choices): Fighter[] {
  if (!earner) return earnersAmong(context, members, (member) => isIn(member, "dead"));
  const named = members.find(({ uuid }) => uuid === earner);
  if (!named) throw new Refusal(phrase("Refusal.Malformed"));
  return [named];
}

/** Each earner gains the whole sum. */
export function awardExperience(context: ActionContext, members: Fighter[], choices: Choices): void {
  const awards = [...threatAwards(choices), deedAward(choices)].filter(({ points }) => points > 0);
  if (awards.length === 0) return;
  const amount = sum(awards.map(({ points }) => points));
  for (const award of awards) context.report.note(heroPhrase("Award.Line", { ...award }));

  for (const earner of earnersOf(context, members, choices)) {
    const [who, total] = [nameOf(earner), earner.system.experience + amount];
    editFighter(context, earner, { experience: total });
    context.report.change(heroPhrase("Reward.Gains", { who, amount, total }));
    if (canLevelUp(earner)) context.report.note(heroPhrase("Award.CanLevelUp", { who }));
  }
}
