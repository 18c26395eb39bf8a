import type { Locate, PackKind, PackSource } from "../pack";
import type { Sample } from "../samples";
import { amountOf, weightedTable, type Row } from "./weighted-table";

type Find = ({ item: string } | { coin: string; number: string }) & { weight?: number };

function rowOf({ weight, ...find }: Find, locate: Locate): Row {
  if ("coin" in find) return { name: find.coin, text: `How many: ${amountOf(find.number)}`, weight };
  const { uuid, document } = locate("Item", find.item);
  return { name: document.name, img: document.img, uuid, text: "", weight };
}

export const treasureTableKind: PackKind = {
  documentName: "RollTable",
  build: ({ entries }: PackSource<Sample & { rows: Find[] }>, draw, { locate }) =>
    entries.map(({ name, icon, description, rows }) =>
      weightedTable(
        name,
        draw([name], icon),
        description,
        rows.map((find) => rowOf(find, locate)),
      ),
    ),
};
