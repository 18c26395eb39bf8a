import { EFFECT_TYPE } from "../../engine/rules/effects";
import type { Renderable } from "../base/application";
import { EFFECT_MODULES, type EffectModule } from "../base/effect-modules";
import { GAMES, type GameModule } from "../base/games";
import { registerSettings } from "../base/settings";
import { SYSTEM_ID } from "../base/system";
import { CARD_TYPE, cardList, CardModel, reportDamagedCards } from "../cards/cards";
import { showSendersDice } from "../cards/dice-so-nice";
import { announceOutcomes } from "../cards/hooks";
import { syncAfterEdits } from "../commands/edit";
import { listenToHotbar } from "../commands/hotbar";
import { openChannel } from "../gm/channel";
import { listenToDeletions } from "../gm/deletions";
import { lightCarriersTokens } from "../gm/token-lights";
import { actionBar, showActionBar } from "../ui/bar/action-bar";
import { registerKeybindings } from "../ui/bar/keybindings";
import { listenToCanvasDrops } from "../ui/canvas/drops";
import { showOutcomesOnMap } from "../ui/canvas/feedback";
import { redrawCards, redrawOffersOnChanges } from "../ui/chat/card-rendering";
import { showPrompts } from "../ui/chat/prompts";
import { addDirectoryTools } from "../ui/directory-tools";
import { ignoreSecondClicks } from "../ui/double-clicks";
import { PlanSheet } from "../ui/encounters/plan-sheet";
import { showHeldQueue } from "../ui/held-queue";
import { registerInstallationCheck, removeLeftovers } from "../ui/installation/window";
import { registerLinks } from "../ui/links/enrichers";
import { showMapNotices } from "../ui/map-notices";
import { showAftermathsOnChanges } from "../ui/party/opening";
import { PartySheet } from "../ui/party/party-sheet";
import { registerPlanKeys, showPlans } from "../ui/plans/loading";
import { showWelcome } from "../ui/shared-tools";
import { registerSheet } from "../ui/sheets/document-sheet";
import { TimedEffectSheet } from "../ui/sheets/effect-sheet";
import { arrangeFirstLaunch } from "../ui/sidebar";
import { registerTours } from "../ui/tours";
import { redrawTrackerOnChanges, TriviumTracker } from "../ui/tracker/tracker";
import { startRerendering } from "../ui/windows";
import { CombatantModel, EncounterModel } from "../world/combat-models";
import { hideOtherGamesPacks } from "../world/content-filter";
import { checkDataVersion } from "../world/data-version";
import { TimedEffectModel } from "../world/effect-model";
import { withErrorNotice } from "../world/notices";
import { PartyModel } from "../world/party-model";
import { PlanModel } from "../world/plan-model";
import { markDefeatedStatus, registerStatuses } from "../world/statuses";
import { keepTokensLikeActors } from "../world/token-looks";
import { TriviumActor } from "./actor";
import { api } from "./api";
import { TriviumCombat } from "./combat";
import { TriviumEffect } from "./effect";
import { TriviumItem } from "./item";
import { listenToMap, registerMap } from "./map";
import { TriviumMessage } from "./message";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = TriviumActor;
  CONFIG.Item.documentClass = TriviumItem;
  CONFIG.ActiveEffect.documentClass = TriviumEffect;
  CONFIG.ChatMessage.documentClass = TriviumMessage;
  CONFIG.Combat.documentClass = TriviumCombat;

  CONFIG.ActiveEffect.dataModels[EFFECT_TYPE] = TimedEffectModel;
  CONFIG.ChatMessage.dataModels[CARD_TYPE] = CardModel;
  CONFIG.Combat.dataModels.base = EncounterModel;
  CONFIG.Combatant.dataModels.base = CombatantModel;
}

function registerPlans(): void {
  const types = GAMES.map(({ planType }) => planType);
  for (const type of types) Object.assign(CONFIG.Actor.dataModels, { [type]: PlanModel });
  registerSheet(Actor, PlanSheet, types);
}

/** A game with more to keep in its party registers a model of its own afterwards. */
function registerParties(): void {
  const types = GAMES.map(({ partyType }) => partyType);
  for (const type of types) Object.assign(CONFIG.Actor.dataModels, { [type]: PartyModel });
  registerSheet(Actor, PartySheet, types);
}

function onRevealChange(): void {
  redrawCards(cardList.all());
  void ui.combat.render();
}

function onGameChange(): void {
  markDefeatedStatus();
  // The types leave out what the sidebar's tabs get from their mixin.
  for (const tab of [ui.actors, ui.scenes, ui.compendium, ui.combat])
    void (tab as unknown as Renderable).render();
}

export function initialize(games: readonly GameModule[], effectModules: readonly EffectModule[]): void {
  GAMES.push(...games);
  EFFECT_MODULES.push(...effectModules);
  registerSettings({ onGameChange, onRevealChange, onBarChange: () => void actionBar.render() });
  registerKeybindings();
  registerPlanKeys();
  registerInstallationCheck();
  registerDocuments();
  registerSheet(ActiveEffect, TimedEffectSheet, [EFFECT_TYPE]);
  registerPlans();
  registerParties();
  registerStatuses();
  registerMap();
  registerLinks();

  Object.assign(CONFIG.ui, { combat: TriviumTracker });
  for (const effectModule of effectModules) effectModule.register();
  for (const gameDef of games) gameDef.register();

  addDirectoryTools();
  hideOtherGamesPacks();
  Object.assign(globalThis, { [SYSTEM_ID]: api });
}

/** The welcome comes last, so that its window is in front. */
async function showFirstLaunch(): Promise<void> {
  await arrangeFirstLaunch();
  if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "isWelcomed"))
    await withErrorNotice(() => showWelcome());
}

export function start(): void {
  checkDataVersion();
  listenToCanvasDrops();
  listenToMap();
  listenToHotbar();
  syncAfterEdits();
  keepTokensLikeActors();
  redrawTrackerOnChanges();
  redrawOffersOnChanges();
  startRerendering();
  for (const gameDef of GAMES) gameDef.start?.();
  announceOutcomes();
  showSendersDice();
  showPrompts();
  showAftermathsOnChanges();
  showActionBar();
  showPlans();
  showOutcomesOnMap();
  registerTours();
  showMapNotices();
  showHeldQueue();
  reportDamagedCards();
  ignoreSecondClicks();
  listenToDeletions();
  lightCarriersTokens();
  openChannel();
  void removeLeftovers();
  void showFirstLaunch();
}
