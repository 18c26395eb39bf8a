import type { Automation } from "../../engine/referee/host";
import { GAMES, gameWithId, type GameModule } from "./games";
import { languageKey, SYSTEM_ID } from "./system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "trivium.ruleset": string;
    "trivium.automation": string;
    "trivium.answerSeconds": number;
    "trivium.revealNumbers": boolean;
    "trivium.revealOdds": boolean;
    "trivium.mapRules": boolean;
    "trivium.defendsAtOnce": boolean;
    "trivium.passesSpentTurns": boolean;
    "trivium.actionBar": boolean;
    "trivium.isWelcomed": boolean;
    "trivium.dataVersion": number;
  }
}

const AUTOMATIONS: Automation[] = ["apply", "confirm", "rollOnly"];

export function worldSetting(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `TRIVIUM.${key}.Name`, hint: `TRIVIUM.${key}.Hint`, scope: "world", config: true };
}

interface SettingCallbacks {
  onGameChange: () => void;
  onRevealChange: () => void;
  onBarChange: () => void;
}

export function registerSettings({ onGameChange, onRevealChange, onBarChange }: SettingCallbacks): void {
  const unlisted = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "dataVersion", { ...unlisted, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "isWelcomed", { ...unlisted, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...worldSetting("Settings.Ruleset"),
    type: String,
    choices: Object.fromEntries(GAMES.map(({ id, name }) => [id, languageKey(name)])),
    default: GAMES[0]?.id ?? "",
    onChange: onGameChange,
  });
  game.settings.register(SYSTEM_ID, "automation", {
    ...worldSetting("Settings.Automation"),
    type: String,
    choices: Object.fromEntries(AUTOMATIONS.map((id) => [id, `TRIVIUM.Settings.Automation.${id}`])),
    default: "apply",
  });
  game.settings.register(SYSTEM_ID, "answerSeconds", {
    ...worldSetting("Settings.AnswerSeconds"),
    type: Number,
    range: { min: 5, max: 600, step: 5 },
    default: 60,
  });
  game.settings.register(SYSTEM_ID, "defendsAtOnce", {
    ...worldSetting("Settings.DefendsAtOnce"),
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "passesSpentTurns", {
    ...worldSetting("Settings.PassesSpentTurns"),
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "actionBar", {
    ...worldSetting("Settings.ActionBar"),
    scope: "client",
    type: Boolean,
    default: true,
    onChange: onBarChange,
  });
  game.settings.register(SYSTEM_ID, "revealNumbers", {
    ...worldSetting("Settings.RevealNumbers"),
    type: Boolean,
    default: false,
    onChange: onRevealChange,
  });
  game.settings.register(SYSTEM_ID, "revealOdds", {
    ...worldSetting("Settings.RevealOdds"),
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "mapRules", {
    ...worldSetting("Settings.MapRules"),
    type: Boolean,
    default: true,
  });
}

export function worldGame(): GameModule {
  return gameWithId(game.settings.get(SYSTEM_ID, "ruleset"));
}

export function automation(): Automation {
  return game.settings.get(SYSTEM_ID, "automation") as Automation;
}
