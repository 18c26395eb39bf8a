import { warn } from "../../../../foundry/notices";
import { readAbilityLine } from "../../rules/keywords/line";
import { readKeywords } from "../../rules/keywords/read";
import type { AbilityData } from "../../rules/shapes";
import { tell } from "../../rules/terms";

export function warnOfUnread(keywords: string): void {
  const { unread } = readKeywords(keywords);
  if (unread.length > 0) warn(tell("Sheet.Unread", { clauses: unread.join("; ") }));
}

function paragraphOf(text: string): string {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  return paragraph.outerHTML;
}

/** An ability's document data, from a line typed as the book prints it. */
export function abilityFromLine(line: string): {
  name: string;
  system: AbilityData & { description?: string };
} {
  const { name, description, system } = readAbilityLine(line);
  warnOfUnread(system.keywords);
  return { name, system: description ? { ...system, description: paragraphOf(description) } : system };
}
