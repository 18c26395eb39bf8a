import { phrase } from "../../../engine/core/text";
import { paragraphOf } from "../../base/html";
import { localize } from "../../world/wording";

const BLOCKS = "p, li, br, div, tr, blockquote, h1, h2, h3, h4, h5, h6";

/** A description as plain paragraphs. Its secrets are left out, since text could not keep them secret. */
export function paragraphsIn(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  for (const block of body.querySelectorAll(BLOCKS)) {
    block.before("\n");
    block.after("\n");
  }
  const paragraphs = body.textContent.split("\n").map((paragraph) => paragraph.trim());
  return paragraphs.filter((paragraph) => paragraph !== "");
}

export function htmlOf(paragraphs: readonly string[]): string {
  return paragraphs.map(paragraphOf).join("");
}

/** Adds the text that was not understood, less any that an earlier import has added. */
export function withUnread(html: string, unread: readonly string[]): string {
  const kept = new Set(paragraphsIn(html));
  const notes = unread.map((text) => localize(phrase("Import.Note", { text })));
  return html + htmlOf([...new Set(notes)].filter((note) => !kept.has(note)));
}
