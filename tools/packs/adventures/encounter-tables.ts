import { join } from "node:path";
import { profileOf, type Habitat } from "../../../src/engine/rules/profile";
import { ROOT } from "../../paths";
import type { Located, PackKind } from "../pack";
import { readYaml } from "../sources";
import { amountOf, weightedTable, type Row } from "./weighted-table";

interface Meeting {
  creature: string;
  doing: string;
  number?: string | number;
}

/** A group's threat in all. Four would be an even match for the four heroes that the tables are meant for. */
const MOST_THREAT = 3.4;

/** By the most that each can come to. */
const DICE = { "2d4": 8, "1d4 + 2": 6, "1d4 + 1": 5, "1d4": 4, "1d3": 3, "1d2": 2 };

const DESCRIPTION =
  "Who is met here, how many, and what they are doing. The numbers are meant for four new heroes. Not every meeting is a fight.";
const WARNING = "Even one is a grave danger to four new heroes.";

function rowOf({ doing, number }: Meeting, { uuid, document }: Located): Row {
  const { name, img, system = {} } = document;
  const threat = profileOf({ system }).threat ?? MOST_THREAT;
  const [dice = 1] = Object.entries(DICE).find(([, most]) => most * threat <= MOST_THREAT) ?? [];
  const sentences = [
    `How many: ${amountOf(number ?? dice)}.`,
    doing,
    ...(threat > MOST_THREAT ? [WARNING] : []),
  ];
  return { name, img, uuid, text: sentences.join(" ") };
}

/** A table for each habitat, of the creatures in one of the game's packs. */
export function encounterTableKind(bestiary: string): PackKind {
  return {
    documentName: "RollTable",
    build(_source, draw, { locate }) {
      const file = join(ROOT, "packs", "adventures", "habitats.yaml");
      const habitats = readYaml<Record<Habitat, { icon: string; rows: Meeting[] }>>(file);
      return Object.entries(habitats).map(([habitat, { icon, rows }]) => {
        const found = rows.map((row) => rowOf(row, locate("Actor", `${bestiary}: ${row.creature}`)));
        return weightedTable(`Encounters: ${habitat}`, draw([habitat], icon), DESCRIPTION, found);
      });
    },
  };
}
