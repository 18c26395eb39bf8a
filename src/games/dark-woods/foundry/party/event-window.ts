import { nameOf } from "../../../../engine/core/text";
import { presentMembers, requireParty } from "../../../../engine/rules/party/members";
import type { Context } from "../../../../foundry/base/application";
import { templatePath } from "../../../../foundry/base/system";
import { procedure } from "../../../../foundry/ui/party/controls";
import { personView } from "../../../../foundry/ui/party/views";
import { withTriviumSheet } from "../../../../foundry/ui/sheets/document-sheet";
import { openActor } from "../../../../foundry/ui/sheets/group-sheet";
import { rerenderOnActorChanges } from "../../../../foundry/ui/windows";
import { writable } from "../../../../foundry/world/store";
import { localize, localizeOptions, signed } from "../../../../foundry/world/wording";
import { companionsOf } from "../../rules/companions";
import { focusOf, suggestedDc } from "../../rules/event-checks";
import { eventDc, joiningPrice, OPINIONS, targetOf, teamsFor, verdictOn } from "../../rules/party/events";
import { living, partyBudget, withCompanions } from "../../rules/party/roster";
import { DIFFICULTIES, type EventState, type Team } from "../../rules/party/shapes";
import type { Fighter, Snapshot } from "../../rules/shapes";
import { gamePhrase, RULESET_ID } from "../../rules/terms";
import { partySnapshot } from "../lookup";
import { expertiseChecks } from "./expertise";

const NEW_EVENT: Partial<EventState> = {
  stage: "planned",
  title: "",
  dc: null,
  important: [],
  rivals: [],
  teams: [],
};

function teamView(teams: Team[], team: Team): object {
  const target = targetOf({ teams }, team);
  const pool = (id: "successes" | "failures", tone: string): object => ({
    tone,
    label: localize(gamePhrase(`Event.Pool.${id}`)),
    count: localize(gamePhrase("Event.Count", { count: team[id], target })),
    pips: Array.from({ length: target }, (_pip, index) => index < team[id]),
  });
  return {
    names: teams.length > 1 ? localize(team.members.map((uuid) => nameOf({ uuid }))) : "",
    pools: [pool("successes", "good"), pool("failures", "bad")],
  };
}

function playerView(snapshot: Snapshot, event: EventState, player: Fighter): object {
  const helperView = (companion: Fighter): object => {
    const price = joiningPrice(event, player, companion);
    return {
      uuid: companion.uuid,
      label: localize(
        gamePhrase(price > 0 ? "Event.HelperAtPrice" : "Event.Helper", { who: nameOf(companion), price }),
      ),
    };
  };
  return {
    ...personView(player),
    focus: signed(focusOf(snapshot, player)),
    isNext: event.order[0] === player.uuid,
    isRival: event.rivals.includes(player.uuid),
    helpers: living(companionsOf(snapshot, player)).map(helperView),
  };
}

function playersIn(snapshot: Snapshot, { stage, order }: EventState): Fighter[] {
  if (stage === "planned") return living(presentMembers(snapshot));
  return order.flatMap((uuid) => snapshot.creatures.find((creature) => creature.uuid === uuid) ?? []);
}

/** The whole table shares it. It shows a part of the party's data, which only the GM may write. */
export class EventWindow extends withTriviumSheet(
  foundry.applications.api.DocumentSheetV2,
)<Actor.Implementation> {
  static override DEFAULT_OPTIONS = {
    classes: [RULESET_ID, "event-window"],
    position: { width: 540 },
    sheetConfig: false,
    actions: { procedure, openActor, planAnother: EventWindow.#planAnother },
  };

  static override PARTS = {
    header: { template: templatePath("dark-woods/party/event-header") },
    terms: { template: templatePath("dark-woods/party/event-terms") },
    progress: { template: templatePath("dark-woods/party/event-progress") },
  };

  override get title(): string {
    return localize(gamePhrase("Event.Title", { party: this.document.name }));
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const snapshot = partySnapshot(this.document);
    const { event } = requireParty(snapshot).system;
    const players = playersIn(snapshot, event);
    const teams = event.stage === "planned" ? teamsFor(snapshot) : event.teams;
    return {
      ...(await super._prepareContext(options)),
      event,
      // What the GM is still preparing is not for the players yet.
      isShown: event.stage !== "planned" || game.user.isGM,
      dc: eventDc(snapshot),
      suggestedDc: suggestedDc(partyBudget(snapshot), event.difficulty),
      difficulties: localizeOptions(
        DIFFICULTIES.map((id) => ({ id, label: gamePhrase(`Event.Difficulty.${id}`) })),
      ),
      opinions: OPINIONS.map((value) => ({ value, label: signed(value) })),
      expertise: expertiseChecks(withCompanions(snapshot, players), event.important),
      important: localize(event.important),
      teams: teams.map((team) => teamView(teams, team)),
      players: players.map((player) => playerView(snapshot, event, player)),
      verdict: localize(verdictOn(event) ?? gamePhrase("Event.Outcome.calledOff")),
    };
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    rerenderOnActorChanges(this);
  }

  static async #planAnother(this: EventWindow): Promise<void> {
    await writable(this.document).update({ system: { event: foundry.utils.deepClone(NEW_EVENT) } }, {});
  }
}
