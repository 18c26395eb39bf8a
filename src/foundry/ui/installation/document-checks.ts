import type { Intent } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Request } from "../../../engine/referee/requests";
import { EFFECT_TYPE } from "../../../engine/rules/effects";
import type { CoreWindow } from "../../base/application";
import { isIconShown, isTrackedForExpiry } from "../../base/compat";
import { EFFECT_MODULES } from "../../base/effect-modules";
import { GAMES } from "../../base/games";
import { paragraphOf } from "../../base/html";
import { SYSTEM_ID } from "../../base/system";
import { cardOf, type Card } from "../../cards/cards";
import { runForecast } from "../../commands/forecast";
import { plannedLineUp } from "../../commands/line-ups";
import { send } from "../../gm/channel";
import { createActor } from "../../world/library";
import { creatureOf } from "../../world/snapshot";
import { statusId } from "../../world/statuses";
import { writable } from "../../world/store";
import { asScratch } from "./scratch";
import { expectSame, requireMade, scratchName, type ScratchScene } from "./scratch-scene";

export async function checkPacks(): Promise<void> {
  const own = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
  const empty = [];
  for (const pack of own) if ((await pack.getDocuments()).length === 0) empty.push(pack.collection);
  expectSame({ hasPacks: own.length > 0, empty }, { hasPacks: true, empty: [] });
}

async function opensOwnSheet(document: { sheet: unknown }): Promise<boolean> {
  const sheet = document.sheet as CoreWindow | null;
  try {
    await sheet?.render({ force: true });
    const element = sheet?.element;
    // The styles have loaded if the system's own colours are set.
    return Boolean(
      element?.querySelector("[data-application-part]") &&
      getComputedStyle(element).getPropertyValue("--paper"),
    );
  } finally {
    await sheet?.close();
  }
}

export async function checkSheets({ gameDef, hero }: ScratchScene): Promise<void> {
  const name = scratchName();
  const documents: { type: string; sheet: unknown }[] = [];
  for (const type of GAMES.flatMap(({ actorTypes, groupTypes }) => [...actorTypes, ...groupTypes]))
    documents.push(requireMade(await createActor(asScratch({ name, type }))));
  const effectItemTypes = EFFECT_MODULES.map(({ itemType }) => itemType);
  for (const type of [...GAMES.flatMap(({ itemTypes }) => itemTypes), ...effectItemTypes])
    documents.push(requireMade(await Item.create(asScratch({ name, type }) as Item.CreateData)));
  const effects = [EFFECT_TYPE, ...EFFECT_MODULES.map(({ effectType }) => effectType)].map((type) => ({
    name,
    type,
    disabled: true,
    system: { ruleset: gameDef.id },
  }));
  const created = await writable(requireMade(hero.actor)).createEmbeddedDocuments(
    "ActiveEffect",
    effects,
    {},
  );
  documents.push(...(created as ActiveEffect.Implementation[]));

  const unopened = [];
  for (const document of documents) if (!(await opensOwnSheet(document))) unopened.push(document.type);
  expectSame(unopened, []);
}

async function request(sent: Request): Promise<string> {
  const id = foundry.utils.randomID();
  const denial = await send(id, sent);
  if (denial) throw new Refusal(denial.reason);
  return id;
}

/** Acts where no player sees it, looks at the result, and takes it back. */
async function actAndUndo(intent: Intent, look: (card: Card) => unknown): Promise<void> {
  const id = await request({ type: "act", intent, privacy: "self", isForced: true });
  const card = requireMade(cardOf(game.messages.get(id)));
  try {
    await look(card);
  } finally {
    await request({ type: "undo", card: id, revision: card.record.revision, along: [] });
  }
}

function harm({ foe }: ScratchScene): Intent {
  return { kind: "harm", targets: [requireMade(foe.actor).uuid], amount: 6, mode: "damage" };
}

export function checkCard(scratch: ScratchScene): Promise<void> {
  return actAndUndo(harm(scratch), async ({ message, record, isTrusted }) => {
    const element = await message.renderHTML();
    const editor = game.users.get(message._stats.lastModifiedBy ?? "");
    expectSame(
      {
        isSame: record.status === "applied",
        isTrusted,
        isByGm: editor?.isGM,
        isDrawn: element.querySelector(".card h4") !== null,
      },
      { isSame: true, isTrusted: true, isByGm: true, isDrawn: true },
    );
    expectSame(record.intent, harm(scratch));
  });
}

/** An unlinked token keeps its wounds in its own delta, and its base actor has none of them. */
export async function checkUndo(scratch: ScratchScene): Promise<void> {
  const healthOf = (actor: object | null | undefined): number =>
    Number(foundry.utils.getProperty(requireMade(actor), "system.hp.value"));
  const { foe } = scratch;
  const before = healthOf(foe.actor);
  await actAndUndo(harm(scratch), () =>
    expectSame(
      { isHurt: healthOf(foe.actor) < before, base: healthOf(game.actors.get(foe.actorId ?? "")) },
      { isHurt: true, base: before },
    ),
  );
  expectSame(healthOf(foe.actor), before);
}

export function checkEffect({ gameDef, foe }: ScratchScene): Promise<void> {
  const actor = requireMade(foe.actor);
  const state = gameDef.defeatedState;
  return actAndUndo({ kind: "state", actor: actor.uuid, state, active: true }, () => {
    const effect = requireMade(actor.effects.find(({ statuses }) => statuses.has(statusId(gameDef, state))));
    expectSame(
      { hasIcon: isIconShown(effect), expires: isTrackedForExpiry(effect) },
      { hasIcon: true, expires: false },
    );
  });
}

export async function checkEncounter({ gameDef, scene, hero }: ScratchScene): Promise<void> {
  const combatants = [{ tokenId: hero.id, sceneId: scene.id, actorId: hero.actorId }];
  const combat = requireMade(await Combat.create(asScratch({ scene: scene.id, combatants })));
  let heard = 0;
  const listen = (changed: unknown): void => void (heard += Number(changed === combat));
  Hooks.on("combatTurnChange", listen);
  try {
    await writable(combat).update({ round: 1, turn: 0 }, { turnEvents: false });
  } finally {
    Hooks.off("combatTurnChange", listen);
    await writable(combat).update({ round: 0, turn: null }, { turnEvents: false });
  }
  const effects = foundry.utils.getProperty(requireMade(combat.combatants.contents[0]), "system.effects");
  expectSame(
    { ruleset: combat.marker.ruleset, effects, heard },
    { ruleset: gameDef.id, effects: [], heard: 0 },
  );
}

export async function checkLinks(): Promise<void> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    paragraphOf("@Effect[Dazzled 3]"),
  );
  expectSame(new DOMParser().parseFromString(html, "text/html").querySelectorAll(".inline-link").length, 1);
}

export async function checkWorker({ gameDef, hero, foe }: ScratchScene): Promise<void> {
  const { ruleset, snapshot } = plannedLineUp(
    gameDef,
    [creatureOf(requireMade(hero.actor))],
    [creatureOf(requireMade(foe.actor))],
  );
  const { wins, losses, draws } = await runForecast({ ruleset, snapshot, seed: 1, fights: 5 });
  expectSame(wins + losses + draws, 5);
}
