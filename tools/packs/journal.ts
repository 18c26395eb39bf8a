import type { PackDocument, PackKind, PackSource } from "./pack";

const HTML_FORMAT = 1;

interface JournalEntry {
  name: string;
  pages: { name: string; file: string }[];
}

function build({ entries, read }: PackSource<JournalEntry>): PackDocument[] {
  return entries.map(({ name, pages }) => ({
    name,
    pages: pages.map((page) => ({
      name: page.name,
      type: "text",
      text: { content: read(page.file), format: HTML_FORMAT },
    })),
  }));
}

export const journalKind: PackKind = { documentName: "JournalEntry", build };
