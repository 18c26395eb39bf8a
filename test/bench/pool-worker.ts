// A forecast's worker on a thread of Node's.

import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { JobRunner } from "../../src/engine/forecast/job";
import { adventuraRules } from "../../src/games/adventura/rules/ruleset";
import { darkFantasyRules } from "../../src/games/dark-fantasy/rules/ruleset";
import { darkWoodsRules } from "../../src/games/dark-woods/rules/ruleset";

expose(new JobRunner([darkWoodsRules, adventuraRules, darkFantasyRules]), workerData.port);
