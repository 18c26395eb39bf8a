import type { IntentOf } from "../../engine/core/intents";
import type { Grouping, TurnMarker } from "../../engine/core/snapshot";
import { phrase } from "../../engine/core/text";
import { appliedCards } from "../../engine/referee/history";
import type { CardRecord } from "../../engine/referee/record";
import { rowsToCome } from "../../engine/rules/turn-order";
import { gameOfEncounter } from "../base/games";
import { cardList } from "../cards/cards";
import { submitIntent } from "../commands/submit";
import { undoCard } from "../commands/undo";
import { isWritingTab } from "../gm/tabs";
import { redrawCards } from "../ui/chat/card-rendering";
import { warn } from "../world/notices";
import { snapshotOfFight } from "../world/snapshot";
import { isOutcomeWrite } from "../world/store";
import {
  callHookAfterChange,
  callHookBeforeChange,
  runTurnEvents,
  turnStateOf,
  type TurnChange,
} from "./turn-events";

/** Not a private method, since core asks for the combatant while it is still constructing the combat. */
function rowOf({ combatants }: Combat, actor: unknown): Combatant.Implementation | undefined {
  return actor ? combatants.find((combatant) => (combatant.actor ?? combatant).uuid === actor) : undefined;
}

/** Core's turn order fits none of the games, so each of its buttons becomes an intent for the rules. */
export class TriviumCombat<Subtype extends Combat.SubType = Combat.SubType> extends Combat<Subtype> {
  /** The fields of EncounterModel that belong to no one game. */
  get marker(): TurnMarker & Grouping & { ruleset: string } {
    return this._source.system as TurnMarker & Grouping & { ruleset: string };
  }

  async changeTurn(step: IntentOf<"turn">["step"], actor?: string): Promise<this> {
    await submitIntent({ kind: "turn", encounter: this.uuid, turn: this.marker.turn, step, actor });
    return this;
  }

  override startCombat(): Promise<this> {
    return this.changeTurn("start");
  }

  override async rollInitiative(): Promise<this> {
    if (this.round === 0) return this.startCombat();
    warn(phrase("Refusal.InitiativeRolled"));
    return this;
  }

  override nextTurn(): Promise<this> {
    return this.changeTurn("next", this.combatant && this.marker.active);
  }

  override nextRound(): Promise<this> {
    return this.changeTurn("round");
  }

  /** Going back is an Undo, so that what the turn change did is not done twice. */
  override async previousTurn(): Promise<this> {
    const card = appliedCards(cardList).findLast(({ record }) =>
      record.changes.some(({ uuid }) => uuid === this.uuid),
    );
    if (card) await undoCard(card);
    else warn(phrase("Refusal.NoTurnToUndo"));
    return this;
  }

  override previousRound(): Promise<this> {
    return this.previousTurn();
  }

  /** Core goes by a place in its own order, which shifts whenever an initiative is written. */
  override get combatant(): Combatant.Implementation | undefined {
    return rowOf(this, this.marker.active);
  }

  /** Core plays its "you are next" sound for this one. It is the first after the acting row that has yet to act. */
  override get nextCombatant(): Combatant.Implementation | undefined {
    const gameDef = gameOfEncounter(this);
    return gameDef && rowOf(this, rowsToCome(gameDef.rules, snapshotOfFight(gameDef, this))[0]?.who);
  }

  /** Core's `turn` is kept in step, because a change in it is what moves the marker on the map. */
  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!isOutcomeWrite(options)) return super._preUpdate(changed, options, user);

    const { active, turn } = { ...this.marker, ...(changed.system as Partial<TurnMarker> | undefined) };
    const turnChange: TurnChange = {
      prior: turnStateOf(this, this.round, this.combatant),
      current: turnStateOf(this, changed.round ?? this.round, rowOf(this, active)),
      direction: turn < this.marker.turn ? -1 : 1,
    };
    changed.turn = turnChange.current.turn;
    Object.assign(options, { turnEvents: false });
    if (turn !== this.marker.turn || active !== this.marker.active)
      Object.assign(options, callHookBeforeChange(this, turnChange), {
        turnChange,
        priorTurn: this.marker.turn,
      });
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation & { turnChange?: TurnChange; priorTurn?: number },
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const { turnChange } = options;
    if (!turnChange) return;
    // An offer lapses with its turn, and comes back when that turn does.
    const turns = [options.priorTurn, this.marker.turn];
    const hasLapsingOffers = ({ moment, offers }: CardRecord): boolean =>
      moment?.encounter === this.uuid && turns.includes(moment.turn) && offers.length > 0;
    redrawCards(cardList.all().filter(({ record }) => hasLapsingOffers(record)));
    if (turnChange.prior.round === 0) this._playCombatSound("startEncounter");
    callHookAfterChange(this, turnChange);
    // Of a GM's several tabs, only the one that wrote the change follows it up.
    if (userId === game.user.id && turnChange.direction > 0) void this.#followUp(turnChange);
  }

  async #followUp(turnChange: TurnChange): Promise<void> {
    if (!(await isWritingTab())) return;
    await this.combatant?.token?.clearMovementHistory();
    await runTurnEvents(this, turnChange, {
      turnEnd: (combatant, context) => this._onEndTurn(combatant, context),
      roundEnd: (context) => this._onEndRound(context),
      roundStart: (context) => this._onStartRound(context),
      turnStart: (combatant, context) => this._onStartTurn(combatant, context),
    });
  }

  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    if (this.round > 0 && gameOfEncounter(this)) await this.changeTurn("end");
  }
}
