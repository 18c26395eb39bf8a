import { presentMembers } from "../../../../engine/rules/party/members";
import type { PartyAdditions } from "../../../../foundry/base/games";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import { takesPartIn } from "../../../../foundry/ui/party/opening";
import { closeWindow, showWindow } from "../../../../foundry/ui/windows";
import { withErrorNotice } from "../../../../foundry/world/notices";
import { partiesOf } from "../../../../foundry/world/parties";
import { writable } from "../../../../foundry/world/store";
import { caughtUpTo } from "../../rules/building/review";
import { companionsOf } from "../../rules/companions";
import { partyBudget } from "../../rules/party/roster";
import { valueOf } from "../../rules/points/value";
import type { Fighter, Snapshot } from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { darkWoodsGame, fighterOf, partySnapshot } from "../lookup";
import { unpricedInTotal } from "../unpriced";

const { getProperty } = foundry.utils;

async function showEvent(party: Actor.Implementation): Promise<void> {
  await showWindow((await requireLoaded(import("./event-window"))).EventWindow, party);
}

export const partyAdditions: PartyAdditions = {
  summary: (snapshot: Snapshot) =>
    gamePhrase("Party.Summary", { count: presentMembers(snapshot).length, budget: partyBudget(snapshot) }),
  followersOf: (snapshot: Snapshot, member: Fighter) => companionsOf(snapshot, member),
  figuresOf: (member: Fighter) => [
    { label: gamePhrase("Points.ActionShort"), value: member.system.actionPoints },
    { label: gamePhrase("Points.Short"), value: `${valueOf(member)}/${member.system.budget}` },
  ],
  badgeOf: (member: Fighter) => unpricedInTotal(member),
  checks: ["callForCheck", "casualty"].map((id) => ({
    id,
    label: gamePhrase(`Procedure.${id}`),
    hint: gamePhrase(`ProcedureHint.${id}`),
  })),
  windows: [{ label: gamePhrase("Procedure.startEvent"), open: showEvent }],
  async welcome(party, newcomer) {
    const system = caughtUpTo(partyBudget(partySnapshot(party)), fighterOf(newcomer));
    await writable(newcomer).update({ system }, {});
  },
  recovery: {
    render: async (party) => (await requireLoaded(import("./recovery"))).renderRecovery(party),
    isUnderWay: (party) => getProperty(party, "system.aftermath.step") !== "",
    async reset(party) {
      await writable(party).update({ "system.aftermath.step": "" }, {});
    },
  },
};

/** `data` is a party's, or a change to it. */
async function followEvent(party: Actor.Implementation, data: object): Promise<void> {
  const stage = getProperty(data, "system.event.stage");
  if (stage === "running" && takesPartIn(party)) await showEvent(party);
  // Once the GM is done, a player's window would show the plan for the next event.
  if (stage === "planned" && data !== party._source && !game.user.isGM)
    await closeWindow((await requireLoaded(import("./event-window"))).EventWindow, party);
}

/** An event opens for everyone in it. */
export function showEventsOnChanges(): void {
  for (const party of partiesOf(darkWoodsGame()))
    void withErrorNotice(() => followEvent(party, party._source));
  Hooks.on("updateActor", (actor, changes) => void withErrorNotice(() => followEvent(actor, changes)));
}
