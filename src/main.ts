import "../styles/trivium.scss";
import { initialize, start } from "./foundry/register";
import { darkWoods } from "./games/dark-woods/foundry/game";

Hooks.once("init", () => initialize([darkWoods]));
Hooks.once("ready", start);
