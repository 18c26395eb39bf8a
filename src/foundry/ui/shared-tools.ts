import { phrase } from "../../engine/core/text";
import type { GameModule, Tool } from "../base/games";
import { requireLoaded } from "../base/lazy-loading";
import { worldGame } from "../base/settings";
import { planEncounter } from "./encounters/plan-sheet";
import { openParty } from "./party/opening";

export async function showWelcome(chosen?: GameModule): Promise<void> {
  await (await requireLoaded(import("./welcome/window"))).openWelcome(chosen);
}

export async function showImporter(target?: Actor.Implementation): Promise<void> {
  await (await requireLoaded(import("./importer/window"))).openImporter(target);
}

/** The buttons that every game has. */
export const SHARED_TOOLS: Tool[] = [
  {
    directory: "Actor",
    label: phrase("Party.Tool"),
    icon: "fa-people-group",
    isForGm: false,
    open: openParty,
  },
  {
    directory: "Actor",
    label: phrase("Encounters.Tool"),
    icon: "fa-scale-balanced",
    isForGm: true,
    open: planEncounter,
  },
  {
    directory: "Actor",
    label: phrase("Encounters.New.Title"),
    icon: "fa-dragon",
    isForGm: true,
    open: async () => (await requireLoaded(import("./encounters/new-creature"))).makeCreature(worldGame()),
  },
  {
    directory: "Actor",
    label: phrase("Import.Title"),
    icon: "fa-paste",
    isForGm: true,
    open: () => showImporter(),
  },
  {
    directory: "Scene",
    label: phrase("Welcome.Starter"),
    icon: "fa-flag",
    isForGm: true,
    open: () => showWelcome(worldGame()),
  },
  {
    directory: "Compendium",
    label: phrase("Browser.Open"),
    icon: "fa-magnifying-glass",
    isForGm: false,
    open: async () => (await requireLoaded(import("./browser/window"))).openBrowser(),
  },
];
