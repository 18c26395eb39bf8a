// One evening's fight or camp: a few requests at a time, with trouble, and at the end Undo of everything.

import { secondsPassedBy } from "../../src/engine/core/changes/time-changes";
import { Interrupted } from "../../src/engine/core/changes/transaction";
import { Refusal } from "../../src/engine/core/refusal";
import { mapsOf } from "../../src/engine/core/snapshot";
import { appliedCards } from "../../src/engine/referee/history";
import { isFollowing } from "../../src/engine/rules/time/procedures";
import { moveIntent } from "../support/map";
import { GMS, MemoryServer } from "../support/memory/server";
import { Auditor, differenceBetween } from "./auditor";
import { Calendar } from "./calendar";
import { campFor } from "./camp";
import { Deletions } from "./deletions";
import { FIELD, gameFor, PLAYERS } from "./games";
import { randomFrom } from "./random";
import { drawRequest, undoing } from "./requests";
import { Trouble } from "./trouble";

const USERS = [...GMS, ...PLAYERS];
/** Longer than any stall, absence and unanswered question together. */
const LONGEST_WAIT_MS = 600_000;

class Episode {
  #awaited = [];

  constructor(seed, tally) {
    this.tally = tally;
    this.random = randomFrom(seed);
    this.game = seed % 5 === 0 ? campFor(seed) : gameFor(seed);
    this.server = new MemoryServer(this.game.table);
    this.start = this.server.world.copy();
    // An edit by hand is not undone, so only an episode with none can end where it began.
    this.hasEdits = this.random.oneIn(2);
    if (this.random.oneIn(8)) this.server.settings.automation = "confirm";

    this.auditor = new Auditor(this.server);
    this.trouble = new Trouble(this);
    this.deletions = new Deletions(this);
    this.calendar = new Calendar(this);
    this.server.on("reported", (error) => this.#onError(error));
    for (const user of USERS) if (user !== "assistant" || this.random.oneIn(2)) this.server.join(user);
  }

  async play(intents) {
    for (let sent = 0; sent < intents && !this.auditor.fault;) {
      for (let burst = this.random.between(1, 4); burst > 0 && sent < intents;) {
        if (!(this.random.oneIn(10) ? this.#drag() : this.#sendOne())) continue;
        sent++;
        burst--;
        await this.server.clock.pass(this.random.between(0, 150));
        // A deleted creature takes its things with it, so a camp loses none.
        if (this.random.oneIn(40) && !this.game.isCamp) this.deletions.deleteSomething();
        if (this.random.oneIn(7)) this.calendar.move();
      }
      await this.#catchUp();
    }
    this.trouble.end();
    await this.#waitFor("A stalled write never landed.", () => !this.trouble.hasStalledWrites);
    await this.#waitFor("A question was never closed.", () =>
      this.#cards.every(({ record }) => !record.question),
    );
    await this.#catchUp();
    this.#tallyTime();
    if (!this.hasEdits) await this.#undoEverything();
  }

  get #cards() {
    return [...this.server.cards.values()];
  }

  #tallyTime() {
    for (const { intent, changes } of this.#cards.map(({ record }) => record)) {
      if (isFollowing(intent) && changes.length > 0) this.tally("cards that follow a calendar");
      if (secondsPassedBy(changes) > 0)
        this.tally(`${intent.kind === "turn" ? "rounds" : "other cards"} that pass time`);
    }
  }

  #onError(error) {
    const isExpected = error === null || error instanceof Refusal || error instanceof Interrupted;
    if (!isExpected && !/write was|lost the write/.test(error.message)) this.auditor.report(error.stack);
  }

  #sendOne() {
    const { random, server } = this;
    const { request, entitled } = drawRequest(this) ?? {};
    if (!request) return false;
    const owner = entitled.at(-1) ?? "ann";
    const client =
      server.clients.get(random.oneIn(5) ? random.of(USERS) : owner) ?? server.clients.get(server.activeGm);
    if (client) this.#send(client, request, entitled);
    return Boolean(client);
  }

  #send(client, request, entitled) {
    const sent = client.send(request);
    this.auditor.watch(sent, entitled);
    this.#awaited.push(sent);
    void sent.verdict.then((denial) => {
      const refusal = sent.isEntitled ? "refused" : "refused for lack of right";
      this.tally(denial ? refusal : `${request.type} accepted`);
      if (this.game.isCamp && request.intent?.party)
        this.tally(denial ? denial.reason.key : request.intent.id);
      if (denial?.reason.key === "Map.OtherScene") this.tally("refused across scenes");
      if (!denial && this.server.cards.get(sent.id)?.record.question?.id === "hold") this.tally("held turns");
    });
  }

  /** The token is at the end of its move before the active GM's referee hears of it. */
  #drag() {
    const { random, server, game } = this;
    const [actor, token] = random.of(mapsOf(server.world.snapshot).flatMap(({ tokens }) => [...tokens]));
    const square = [random.between(0, FIELD), random.between(0, FIELD)];
    const intent = moveIntent(game.table, actor.split(".")[1], [square]);
    const { x, y } = intent.path.at(-1);
    token.at = [x, y];
    this.tally("drags");
    void server.clients.get(server.activeGm)?.referee.report(server.newId(), "gamemaster", intent);
    return true;
  }

  async #waitFor(problem, isDone) {
    await this.server.clock.pass(LONGEST_WAIT_MS, () => this.auditor.fault || isDone());
    if (!this.auditor.fault && !isDone()) this.auditor.report(problem);
  }

  async #catchUp() {
    const { server, auditor } = this;
    await this.#waitFor("The queue has stalled.", () =>
      this.#awaited.every(({ denial, client }) => denial !== undefined || !client.isConnected),
    );
    this.#awaited = [];
    const isQuiet = () => server.activeGm && [...server.writes].every(({ isAbandoned }) => isAbandoned);
    await this.#waitFor("The world does not agree with its cards.", () => isQuiet() && auditor.isInStep());
    this.calendar.check();
    const miscounted = this.game.miscounted?.(this.#cards);
    if (miscounted) auditor.report(`There is more or less ${miscounted} than there should be.`);
    this.trouble.isUnrepaired = false;
    await server.clock.pass(this.random.between(0, 3_000));
  }

  async #undoEverything() {
    const { server, auditor } = this;
    const applied = () => appliedCards({ all: () => this.#cards });
    for (const card of applied().reverse()) {
      // A played turn is undone as one.
      if (server.cards.get(card.id).record.status !== "applied") continue;
      this.#send(server.clients.get(server.activeGm), undoing(server, card), GMS);
      await server.clock.pass(100);
      await this.#waitFor("Undo has stalled.", () => this.#awaited.at(-1).denial !== undefined);
    }
    const different = differenceBetween(server.world, this.start);
    if (applied().length > 0) auditor.report(`Card ${applied().at(-1).id} could not be undone.`);
    else if (different) auditor.report(`Undoing everything did not restore ${different}.`);
  }
}

/** Gives the first fault, if there is one. */
export async function playEpisode(seed, intents, tally) {
  const episode = new Episode(seed, tally);
  await episode.play(intents);
  return episode.auditor.fault;
}
