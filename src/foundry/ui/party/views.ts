// What the party's sheet and the window after a fight show.

import type { Entry } from "../../../engine/core/entry";
import type { Creature, Snapshot } from "../../../engine/core/snapshot";
import { nameOf } from "../../../engine/core/text";
import { ActionContext } from "../../../engine/rules/action-context";
import { sumInWords } from "../../../engine/rules/party/coin";
import { findsIn, splitOf } from "../../../engine/rules/party/loot";
import { membersOf, partyPhrase, requireParty } from "../../../engine/rules/party/members";
import type { Figure, PartyProcedure } from "../../../engine/rules/party/party-rules";
import { quantityOf } from "../../../engine/rules/party/things";
import { requireGameOf, type GameModule } from "../../base/games";
import { descriptionOf, textOf } from "../../base/html";
import { canSee, identityOf, knowsNumbersOf, owns } from "../../world/identity";
import { requireActor } from "../../world/lookup";
import { localize } from "../../world/wording";
import { effectViews, vitalsView } from "../creature-view";

/** A creature as a row of a list: who it is, and as much of its health as this user may know. */
export function personView(creature: Creature): Record<string, unknown> {
  const actor = requireActor(creature.uuid);
  const identity = identityOf(actor);
  return {
    ...identity,
    isOwner: actor.isOwner,
    vitals: vitalsView(requireGameOf(actor).rules, creature, identity),
  };
}

export function sumView({ rules }: GameModule, sum: number): string {
  return localize(sumInWords(rules.party.coins, sum));
}

function figureViews(figures: readonly Figure[]): object[] {
  return figures.map(({ label, value }) => ({ label: localize(label), value: localize(value) }));
}

function detailsOf(gameDef: GameModule, snapshot: Snapshot, member: Creature): object {
  const { party } = gameDef.rules;
  const { defenses, skills } = party.summaryOf(new ActionContext(snapshot), member);
  return {
    defenses: figureViews([...defenses, ...(gameDef.party?.figuresOf?.(member) ?? [])]),
    skills: figureViews(skills),
    purse: sumView(gameDef, party.purseOf(member)),
    badge: gameDef.party?.badgeOf?.(member),
  };
}

export function memberViews(gameDef: GameModule, snapshot: Snapshot): object[] {
  return requireParty(snapshot).system.members.flatMap((entry, index) =>
    membersOf(snapshot, (one) => one === entry).map((member) => ({
      ...personView(member),
      ...entry,
      index,
      isAway: !entry.isPresent && !entry.isRunByGm,
      hasFallen: gameDef.rules.party.hasFallen(member),
      effects: effectViews(gameDef.rules, member),
      followers: localize((gameDef.party?.followersOf?.(snapshot, member) ?? []).map((one) => nameOf(one))),
      details: knowsNumbersOf({ uuid: member.uuid, isHidden: false }) && detailsOf(gameDef, snapshot, member),
    })),
  );
}

export function thingView(item: Entry): object {
  const { uuid, name, img } = item;
  const quantity = quantityOf(item);
  return { uuid, name, img, text: textOf(descriptionOf(item)), quantity: quantity === 1 ? "" : quantity };
}

export function procedureViews(procedures: readonly PartyProcedure[]): object[] {
  return procedures.map(({ id, label, hint }) => ({ id, label: localize(label), hint: localize(hint) }));
}

/** The GM sees every foe, and chooses who is looted. Players see those who are, unless they are hidden. */
export function foeViews(snapshot: Snapshot): object[] {
  return requireParty(snapshot).system.loot.foes.flatMap(({ uuid, isLooted }, index) => {
    const foe = snapshot.creatures.find((creature) => creature.uuid === uuid);
    const isShown = foe && (game.user.isGM || (isLooted && canSee(identityOf(requireActor(uuid)))));
    return isShown ? [{ ...personView(foe), isLooted, index }] : [];
  });
}

export function lootView(gameDef: GameModule, snapshot: Snapshot): object {
  const { sum, sharers, share, rest } = splitOf(gameDef.rules, snapshot);
  const split = { share: sumView(gameDef, share), count: sharers.length, rest: sumView(gameDef, rest) };
  return {
    coin: sum > 0 && {
      sum: sumView(gameDef, sum),
      split: localize(partyPhrase(rest > 0 ? "Loot.SplitWithRest" : "Loot.Split", split)),
    },
    finds: findsIn(gameDef.rules, snapshot).map(({ foe, item, claims, unclaimed }) => ({
      ...thingView(item),
      from: localize(nameOf(foe)),
      unclaimed,
      claims: claims.map(({ by, count }) => ({
        uuid: by.uuid,
        name: localize(
          quantityOf(item) > 1 ? partyPhrase("Several", { item: nameOf(by), count }) : nameOf(by),
        ),
        isOwn: owns(by.uuid),
      })),
    })),
  };
}
