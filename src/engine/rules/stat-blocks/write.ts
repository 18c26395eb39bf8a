import { storedParts } from "../parts/part";
import { differences } from "./fields";
import { writeItem } from "./items";
import { DESCRIPTION_LABEL, NAME_LABEL, PARTS_LABEL } from "./labels";
import { kindWithType, SPACE, type ItemKind, type Notation } from "./notation";
import { writeParts } from "./part-clauses";
import { writeParagraph, written } from "./quoting";
import type { TextCreature, TextItem } from "./shapes";

/** Undefined for an item that text does not carry. */
export function kindOf(item: TextItem, notation: Notation): ItemKind | undefined {
  return notation.groupOf?.(item) === null ? undefined : kindWithType(item.type, notation);
}

/** The text that `readCreatures` reads as this creature. It leaves out most of what a new sheet has anyway. */
export function writeCreature(
  { name, system, space, description, items }: TextCreature,
  notation: Notation,
): string {
  const { vocabulary } = notation;
  const [data, blank] = [{ [SPACE]: space, ...system }, notation.blank()];
  const figures = notation.lines.map((fields) =>
    differences(fields, data, blank)
      .map(([{ labels, format }, value]) => `${labels[0]}: ${format.write(value)}`)
      .join("; "),
  );
  const parts = writeParts(storedParts({ system }), vocabulary).join("; ");
  const itemLines = items.map((item) => {
    const kind = kindOf(item, notation);
    return kind && writeItem(kind, item, vocabulary);
  });
  return [
    `${NAME_LABEL}: ${written(name, /[[\];"|†‡⁰¹²³⁴-⁹]|[-:/]$/)}`,
    ...figures,
    parts && `${PARTS_LABEL}: ${parts}`,
    ...itemLines,
    ...description.map((paragraph) => `${DESCRIPTION_LABEL}: ${writeParagraph(paragraph)}`),
  ]
    .filter(Boolean)
    .join("\n");
}
