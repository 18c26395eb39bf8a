import manifest from "../../system.json" with { type: "json" };
import { idOf, type Draw, type PackDocument, type PackKind, type PackSource, type TableResult } from "./pack";
import { descriptionOf, type Sample } from "./samples";

interface Row {
  from: number;
  to: number;
  result: string;
}

interface TableSource extends Sample {
  rows: Row[];
}

/** Tables that are rolled on a d100. A result that names another of them links to it, so that Foundry rolls on. */
export function tableKind(gameId: string): PackKind {
  const build = ({ slug, entries }: PackSource<TableSource>, draw: Draw): PackDocument[] => {
    const pack = `${gameId}-${slug}`;
    const resultOf = ({ from, to, result }: Row, img: string): TableResult => {
      const isTable = entries.some(({ name }) => name === result);
      return {
        type: isTable ? "document" : "text",
        name: result,
        img,
        description: "",
        ...(isTable && { documentUuid: `Compendium.${manifest.id}.${pack}.RollTable.${idOf(pack, result)}` }),
        range: [from, to],
        weight: to - from + 1,
        drawn: false,
      };
    };
    return entries.map((table) => {
      const img = draw([table.name], table.icon, table.color);
      return {
        name: table.name,
        img,
        description: descriptionOf(table),
        formula: "1d100",
        replacement: true,
        displayRoll: true,
        results: table.rows.map((row) => resultOf(row, img)),
      };
    });
  };
  return { documentName: "RollTable", build };
}
