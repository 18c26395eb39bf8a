// The layers of src/, as docs/architecture.md draws them. A folder imports only from those listed before it.

const ENGINE = ["core", "map", "rules", "referee", "ai", "forecast", "encounters"];
const FOUNDRY = ["base", "world", "cards", "gm", "dialogs", "commands", "ui", "entry"];

function forbid(name, from, to) {
  return { name, severity: "error", from, to };
}

function layersOf(root, layers) {
  return layers.map((layer, index) =>
    forbid(
      `${root}-${layer}-imports-upward`,
      { path: `^src/${root}/${layer}/` },
      { path: `^src/${root}/`, pathNot: `^src/${root}/(${layers.slice(0, index + 1).join("|")})/` },
    ),
  );
}

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    ...layersOf("engine", ENGINE),
    ...layersOf("foundry", FOUNDRY),
    forbid("engine-stands-alone", { path: "^src/engine/" }, { path: "^src/", pathNot: "^src/engine/" }),
    forbid("rules-never-touch-foundry", { path: "^src/.+/rules/" }, { path: "/foundry/" }),
    forbid("shared-code-names-no-game", { path: "^src/foundry/" }, { path: "^src/(games|banes-and-boons)/" }),
    forbid("banes-name-no-game", { path: "^src/banes-and-boons/" }, { path: "^src/games/" }),
    forbid(
      "games-stay-apart",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    forbid("system-knows-no-tools", { path: "^src/" }, { path: "^(tools|test)/" }),
  ],
  options: {
    // Type imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
  },
};
