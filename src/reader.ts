// The importer's Web Worker, so that a long paste never holds up the page.

import { expose } from "comlink";
import { PasteReader } from "./engine/rules/stat-blocks/job";
import { notation as adventura } from "./games/adventura/rules/stat-blocks/notation";
import { notation as darkFantasy } from "./games/dark-fantasy/rules/stat-blocks/notation";
import { notation as darkWoods } from "./games/dark-woods/rules/stat-blocks/notation";

expose(new PasteReader([darkWoods, adventura, darkFantasy]));
