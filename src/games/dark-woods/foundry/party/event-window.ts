import { writable } from "../../../../foundry/documents/store";
import type { Context } from "../../../../foundry/sheets/document-sheet";
import { templatePath } from "../../../../foundry/system";
import { signed, word, wordOptions } from "../../../../foundry/wording";
import { nameOf } from "../../../../engine/text";
import { companionsOf } from "../../rules/companions";
import { focusOf, suggestedDc } from "../../rules/event-checks";
import { eventDc, joiningPrice, OPINIONS, targetOf, teamsFor, verdictOn } from "../../rules/party/events";
import { inPlay, living, partyBudget, requireParty, withCompanions } from "../../rules/party/roster";
import { DIFFICULTIES, type EventState, type Team } from "../../rules/party/shapes";
import type { Fighter, Table } from "../../rules/shapes";
import { tell } from "../../rules/terms";
import { personView, tableOf } from "../lookup";
import { expertiseChecks, PartyWindow } from "./party-window";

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
    label: word(tell(`Event.Pool.${id}`)),
    count: word(tell("Event.Count", { count: team[id], target })),
    pips: Array.from({ length: target }, (_pip, index) => index < team[id]),
  });
  return {
    names: teams.length > 1 ? word(team.members.map((uuid) => nameOf({ uuid }))) : "",
    pools: [pool("successes", "good"), pool("failures", "bad")],
  };
}

function playerView(table: Table, event: EventState, player: Fighter): object {
  const helperView = (companion: Fighter): object => {
    const price = joiningPrice(event, player, companion);
    return {
      uuid: companion.uuid,
      label: word(
        tell(price > 0 ? "Event.HelperAtPrice" : "Event.Helper", { who: nameOf(companion), price }),
      ),
    };
  };
  return {
    ...personView(player),
    focus: signed(focusOf(table, player)),
    isNext: event.order[0] === player.uuid,
    isRival: event.rivals.includes(player.uuid),
    helpers: living(companionsOf(table, player)).map(helperView),
  };
}

function playersIn(table: Table, { stage, order }: EventState): Fighter[] {
  if (stage === "planned") return living(inPlay(table));
  return order.flatMap((uuid) => table.creatures.find((creature) => creature.uuid === uuid) ?? []);
}

export class EventWindow extends PartyWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["event-window"],
    actions: { planAnother: EventWindow.#planAnother },
  };

  static override PARTS = {
    header: { template: templatePath("dark-woods/party/event-header") },
    terms: { template: templatePath("dark-woods/party/event-terms") },
    progress: { template: templatePath("dark-woods/party/event-progress") },
  };

  override get title(): string {
    return word(tell("Event.Title", { party: this.document.name }));
  }

  protected override async _prepareContext(options: object): Promise<Context> {
    const table = tableOf(this.document);
    const { event } = requireParty(table).system;
    const players = playersIn(table, event);
    const teams = event.stage === "planned" ? teamsFor(table) : event.teams;
    return {
      ...(await super._prepareContext(options)),
      event,
      // What the GM is still preparing is not for the players yet.
      isShown: event.stage !== "planned" || game.user.isGM,
      dc: eventDc(table),
      suggestedDc: suggestedDc(partyBudget(table), event.difficulty),
      difficulties: wordOptions(DIFFICULTIES.map((id) => ({ id, label: tell(`Event.Difficulty.${id}`) }))),
      opinions: OPINIONS.map((value) => ({ value, label: signed(value) })),
      expertise: expertiseChecks(withCompanions(table, players), event.important),
      important: word(event.important),
      teams: teams.map((team) => teamView(teams, team)),
      players: players.map((player) => playerView(table, event, player)),
      verdict: word(verdictOn(event) ?? tell("Event.Outcome.calledOff")),
    };
  }

  static async #planAnother(this: EventWindow): Promise<void> {
    await writable(this.document).update({ system: { event: foundry.utils.deepClone(NEW_EVENT) } }, {});
  }
}
