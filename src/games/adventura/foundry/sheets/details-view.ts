import { valueAt } from "../../../../engine/core/changes/paths";
import type { Text } from "../../../../engine/core/text";
import type { Figure } from "../../../../foundry/ui/sheets/figures";
import { localize } from "../../../../foundry/world/wording";
import { speedOf } from "../../rules/figures";
import type { Fighter } from "../../rules/shapes";
import { gamePhrase, HAZARDS, SPEEDS, TERRAIN_ABILITIES, VISIONS, type Vision } from "../../rules/terms";
import { sightRange } from "../../rules/vision";

const PROTECTION = [
  "protection",
  "protectionPenalty",
  "resistance",
  "absorption",
  "reflection",
  "retaliationScore",
  "knockbackResistance",
];
const BODY = ["constitutionScore", "sizeRating", "space", "reach", "capacity", "load"];
const RUNNING = ["retaliation", "mends", "fall.height", "fall.speed"];

/** What play mode shows of the details: its speeds, and any unusual way of seeing or moving. */
export function sensesAndSpeeds(fighter: Fighter): Figure[] {
  const { vision, level, speeds, terrainAbilities } = fighter.system;
  const named = [
    ...VISIONS.filter((id) => vision[id] && id !== "normal").map((id) =>
      gamePhrase(`Vision.${id}`, { range: sightRange(id, level) ?? "" }),
    ),
    ...TERRAIN_ABILITIES.filter((id) => terrainAbilities[id]).map((id) =>
      gamePhrase(`Detail.terrainAbilities.${id}`),
    ),
  ];
  return [
    ...SPEEDS.filter((id) => speeds[id] > 0).map((id) => ({
      label: localize(gamePhrase(`Speed.${id}`)),
      value: speedOf(fighter, id),
    })),
    ...named.map((label) => ({ label: localize(label), value: "" })),
  ];
}

/** The figures that are typed once and seldom looked at, in groups of number boxes and tick boxes. */
export function detailGroups(fighter: Fighter): object[] {
  const { system } = fighter;
  const box = (path: string, label: Text = gamePhrase(`Detail.${path}`)): object => ({
    path,
    label: localize(label),
    value: valueAt(system, path),
  });
  const speedBox = (speed: (typeof SPEEDS)[number]): object => {
    const [label, now] = [gamePhrase(`Speed.${speed}`), speedOf(fighter, speed)];
    return box(
      `speeds.${speed}`,
      now === system.speeds[speed] ? label : gamePhrase("Sheet.Now", { label, now }),
    );
  };
  const visionBox = (vision: Vision): object => {
    const range = sightRange(vision, system.level);
    return box(`vision.${vision}`, gamePhrase(`Vision.${vision}`, { range: range ?? "" }));
  };
  const groups = {
    protection: { numbers: PROTECTION.map((path) => box(path)) },
    body: { numbers: BODY.map((path) => box(path)) },
    movement: {
      numbers: SPEEDS.map(speedBox),
      ticks: TERRAIN_ABILITIES.map((id) => box(`terrainAbilities.${id}`)),
    },
    vision: { ticks: VISIONS.map(visionBox) },
    running: {
      numbers: [
        ...RUNNING,
        ...HAZARDS.flatMap((hazard) => [`hazards.${hazard}.checks`, `hazards.${hazard}.failures`]),
      ].map((path) => box(path)),
      ticks: ["isRallied", "isStabilized"].map((path) => box(path)),
    },
  };
  return Object.entries(groups).map(([id, group]) => ({
    title: localize(gamePhrase(`Sheet.Group.${id}`)),
    ...group,
  }));
}
