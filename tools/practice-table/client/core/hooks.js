import { strict } from "./strict.js";

const DOCUMENT_HOOK =
  /^(pre(Create|Update|Delete)|create|update|delete)(Actor|Item|ActiveEffect|ChatMessage|Combat|Combatant|Scene|Token|Wall|Region|AmbientLight|Macro|User|Setting)$/;
const OTHER_HOOKS = [
  "init",
  "i18nInit",
  "setup",
  "ready",
  "userConnected",
  "canvasReady",
  "canvasPan",
  "controlToken",
  "dropCanvasData",
  "hotbarDrop",
  "moveToken",
  "pauseToken",
  "stopToken",
  "combatStart",
  "combatTurn",
  "combatRound",
  "combatTurnChange",
  "updateWorldTime",
  "preImportAdventure",
  "importAdventure",
  "diceSoNiceRollStart",
  "renderChatMessageHTML",
  "renderCombatTracker",
  "renderActorDirectory",
  "renderSceneDirectory",
  "renderCompendiumDirectory",
];

const listeners = new Map();

/** As in Foundry, a listener that throws is logged, and the rest still run. */
function tell(listener, parameters) {
  try {
    return listener(...parameters);
  } catch (error) {
    console.error(error);
  }
}

export const Hooks = strict("Hooks", {
  on(name, listener) {
    // A package's own hooks start with its id and a dot.
    if (!DOCUMENT_HOOK.test(name) && !OTHER_HOOKS.includes(name) && !name.includes("."))
      throw new Error(`The practice table never calls the hook ${name}.`);
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
  },

  off(name, listener) {
    listeners.set(
      name,
      listeners.get(name).filter((other) => other !== listener),
    );
  },

  once(name, listener) {
    const once = (...parameters) => {
      Hooks.off(name, once);
      return listener(...parameters);
    };
    Hooks.on(name, once);
  },

  /** Only a `false` that is returned at once stops it. A promise of one does not. */
  call(name, ...parameters) {
    return (listeners.get(name) ?? []).every((listener) => tell(listener, parameters) !== false);
  },

  callAll(name, ...parameters) {
    for (const listener of listeners.get(name) ?? []) tell(listener, parameters);
  },
});
