import { paragraphOf } from "../../../../foundry/base/html";
import { requireLoaded } from "../../../../foundry/base/lazy-loading";
import type { Control } from "../../../../foundry/ui/sheets/field-input";
import { warn, withErrorNotice } from "../../../../foundry/world/notices";
import { readPower, writePower } from "../../rules/attributes";
import { readAbilityLine } from "../../rules/keywords/line";
import { readKeywords } from "../../rules/keywords/read";
import type { AbilityData } from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";

export function warnOfUnread(keywords: string): void {
  const { unread } = readKeywords(keywords);
  if (unread.length > 0) warn(gamePhrase("Sheet.Unread", { clauses: unread.join("; ") }));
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

/** Power is stored as the book writes it, however it was typed. Null for any other control. */
export function powerUpdate({ name, value }: Control): Record<string, string> | null {
  return name === "system.attributes.power" ? { [name]: writePower(readPower(value)) } : null;
}

/** Gives completion and "did you mean" to the sheet's box for keywords, if it has one that can be typed in. */
export function assistTyping(sheet: HTMLElement): void {
  const box = sheet.querySelector<HTMLInputElement>("[data-keywords]:enabled");
  if (box)
    void withErrorNotice(async () => (await requireLoaded(import("../keywords/keyword-box"))).assist(box));
}

export function listKeywords(): Promise<unknown> {
  return withErrorNotice(async () =>
    (await requireLoaded(import("../keywords/glossary-window"))).showGlossary(),
  );
}
