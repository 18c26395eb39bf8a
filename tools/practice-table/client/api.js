// The globals that a system finds when its script loads, for one version of Foundry.

import { Tour } from "./ui/tours.js";
import { ApplicationV2 } from "./apps/application.js";
import { DialogV2 } from "./apps/dialog.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import "./apps/prose-mirror.js";
import { ActorSheetV2, DocumentSheetV2, dragData, ItemSheetV2, registerSheet } from "./apps/sheets.js";
import { Roll } from "./core/dice.js";
import { enrichHTML } from "./core/enriching.js";
import { Hooks } from "./core/hooks.js";
import { strict, strictTree } from "./core/strict.js";
import { renderTemplate } from "./core/templates.js";
import {
  debounce,
  deepClone,
  getProperty,
  hasProperty,
  mergeObject,
  randomID,
  setProperty,
} from "./core/utils.js";
import * as fields from "./data/fields.js";
import { ActiveEffectTypeDataModel, TypeDataModel } from "./data/model.js";
import { ActiveEffect, Actor, Item } from "./documents/actors.js";
import { Adventure, Folder } from "./documents/adventures.js";
import { Combat, Combatant } from "./documents/combats.js";
import { Document, OWNERSHIP } from "./documents/document.js";
import { JournalEntry, JournalEntryPage } from "./documents/journals.js";
import { ChatMessage } from "./documents/messages.js";
import {
  AmbientLightDocument,
  ExecuteScript,
  RegionBehavior,
  RegionDocument,
  WallDocument,
} from "./documents/scenery.js";
import { Scene, TokenDocument } from "./documents/scenes.js";
import { RollTable } from "./documents/tables.js";
import { Macro, Setting, User } from "./documents/users.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { canvas } from "./ui/board.js";
import { TokenRuler } from "./ui/ruler.js";
import { CombatTracker } from "./ui/tracker.js";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionBehavior,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};

const MOVEMENT_ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

function namespace(generation) {
  return strictTree("foundry", {
    abstract: { Document, TypeDataModel },
    canvas: { placeables: { tokens: { TokenRuler } } },
    data: {
      fields: { ...fields },
      regionBehaviors: { RegionBehaviorType: TypeDataModel },
      ...(generation >= 14 && { ActiveEffectTypeDataModel }),
    },
    dice: { Roll },
    nue: { Tour },
    utils: {
      debounce,
      deepClone,
      fromUuid,
      fromUuidSync,
      getProperty,
      hasProperty,
      mergeObject,
      randomID,
      setProperty,
    },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig: { registerSheet } },
      handlebars: { renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      ux: {
        TextEditor: {
          implementation: { enrichHTML, getDragEventData: dragData },
        },
      },
    },
  });
}

function configuration() {
  const config = {
    Dice: strict("CONFIG.Dice", { randomUniform: () => 1 - Math.random() }),
    ui: strict("CONFIG.ui", { combat: CombatTracker }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    time: strict("CONFIG.time", { roundTime: 0 }),
    statusEffects: ["dead", "invisible", "sleep"].map((id) => ({ id, name: id, img: "blank.svg" })),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible" },
  };
  for (const documentClass of Object.values(DOCUMENTS)) {
    const { documentName } = documentClass;
    config[documentName] = strict(`CONFIG.${documentName}`, { documentClass, dataModels: {} });
  }
  config.Actor.trackableAttributes = {};
  config.RegionBehavior.dataModels.executeScript = ExecuteScript;
  config.RegionBehavior.typeIcons = {};
  config.Token.rulerClass = TokenRuler;
  config.Token.movement = { actions: Object.fromEntries(MOVEMENT_ACTIONS.map((action) => [action, {}])) };
  return strict("CONFIG", config);
}

/** A Foundry that is reached over plain HTTP is no secure context, and lacks these. */
function removeSecureFeatures() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.clipboard;
  delete Navigator.prototype.locks;
}

export function installGlobals(generation) {
  removeSecureFeatures();
  Object.assign(globalThis, DOCUMENTS, {
    Hooks,
    canvas,
    foundry: namespace(generation),
    CONFIG: configuration(),
    CONST: strictTree("CONST", {
      KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
      TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2 },
      TOKEN_DISPOSITIONS: { HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
      REGION_EVENTS: {
        TOKEN_MOVE_IN: "tokenMoveIn",
        TOKEN_TURN_START: "tokenTurnStart",
        TOKEN_TURN_END: "tokenTurnEnd",
        TOKEN_ROUND_START: "tokenRoundStart",
        TOKEN_ROUND_END: "tokenRoundEnd",
      },
      DOCUMENT_OWNERSHIP_LEVELS: { ...OWNERSHIP },
    }),
    game: strict("game"),
    ui: strict("ui"),
  });
}

/** What Foundry checks once a system has had its `init`. */
export function checkConfiguration() {
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw new Error("Two statuses share an id.");
  for (const [type, Model] of Object.entries(CONFIG.ActiveEffect.dataModels)) {
    if (game.release.generation >= 14 && !Model.schema.fields.changes)
      throw new Error(`The effect type ${type} has no changes field.`);
  }
}
