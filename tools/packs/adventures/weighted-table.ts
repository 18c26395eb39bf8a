import { paragraph, type PackDocument, type TableResult } from "../pack";
import { NOTICE } from "./ids";

export interface Row {
  name: string;
  img?: string;
  /** What the result links to. */
  uuid?: string;
  text: string;
  weight?: number;
}

/** Dice become a button that rolls them. */
export function amountOf(number: string | number): string {
  return String(number).includes("d") ? `[[/r ${number}]]` : String(number);
}

/** A table whose die has as many faces as its rows have weight. */
export function weightedTable(name: string, img: string, description: string, rows: Row[]): PackDocument {
  let faces = 0;
  const results = rows.map(({ uuid, text, weight = 1, ...row }): TableResult => {
    faces += weight;
    return {
      type: uuid ? "document" : "text",
      name: row.name,
      img: row.img ?? img,
      description: text && paragraph(text),
      ...(uuid && { documentUuid: uuid }),
      range: [faces - weight + 1, faces],
      weight,
      drawn: false,
    };
  });
  const rolling = { formula: `1d${faces}`, replacement: true, displayRoll: true };
  const words = { description: paragraph(description) + paragraph(NOTICE) };
  return { name, img, ...words, ...rolling, results };
}
