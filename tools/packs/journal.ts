import type { PackDocument, PackKind, PackSource } from "./pack";

const HTML_FORMAT = 1;

interface JournalEntry {
  name: string;
  pages: { name: string; file: string }[];
}

export function pageOf(name: string, content: string): NonNullable<PackDocument["pages"]>[number] {
  return { name, type: "text", text: { content, format: HTML_FORMAT } };
}

function build({ entries, read }: PackSource<JournalEntry>): PackDocument[] {
  return entries.map(({ name, pages }) => ({
    name,
    pages: pages.map((page) => pageOf(page.name, read(page.file))),
  }));
}

export const journalKind: PackKind = { documentName: "JournalEntry", build };
