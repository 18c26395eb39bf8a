// One of the forecast's Web Workers. It holds the rules, and nothing of Foundry.

import { expose } from "comlink";
import { JobRunner } from "./engine/forecast/job";
import { adventuraRules } from "./games/adventura/rules/ruleset";
import { darkFantasyRules } from "./games/dark-fantasy/rules/ruleset";
import { darkWoodsRules } from "./games/dark-woods/rules/ruleset";

expose(new JobRunner([darkWoodsRules, adventuraRules, darkFantasyRules]));
