import type { IntentOf } from "../../../../engine/intents";
import type { Resolving } from "../../../../engine/resolving";
import type { Choice } from "../../../../engine/ruleset";
import type { Fight, Fighter } from "../shapes";

export interface Maneuver {
  choices?(actor: Fighter): Choice[];
  /** Whether a sheet shows it. It always does if this is left out. */
  isOffered?(fight: Fight, actor: Fighter): boolean;
  perform(fight: Fight, actor: Fighter, intent: IntentOf<"maneuver">): Resolving | void;
}
