// The pages of the manual that are also read inside Foundry, as one journal.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import Handlebars from "handlebars";
import { Marked, type Tokens } from "marked";
import manifest from "../../system.json" with { type: "json" };
import { idOf, uuidOf, type PackDocument } from "../packs/pack";
import { ROOT } from "../paths";

export const MANUAL_PACK = "manual";

/** The UUIDs are made from these names, so they stay when a page's heading changes. */
const JOURNAL = "Trivium manual";
const PAGES: Record<string, string> = { "first-fight.md": "Your first fight", "players.md": "For players" };

const HTML_FORMAT = 1;

function pageUuid(name: string): string {
  const journal = uuidOf(MANUAL_PACK, "JournalEntry", JOURNAL);
  return `${journal}.JournalEntryPage.${idOf(MANUAL_PACK, JOURNAL, name)}`;
}

/** A page that is not in the journal cannot be linked to, so it is named by its file in the system's folder. */
function linkInFoundry(href: string, label: string): string {
  const [file = ""] = href.split("#");
  if (file === "") return label;
  const page = PAGES[file];
  if (page) return `@UUID[${pageUuid(page)}]{${label}}`;
  return `${label} (<code>${posix.join("docs", file)}</code>)`;
}

const markdown = new Marked<string, string>({
  renderer: {
    image({ href, text }: Tokens.Image) {
      const source = posix.join("systems", manifest.id, "docs", href);
      return `<img src="${source}" alt="${Handlebars.escapeExpression(text)}" style="max-width: 100%">`;
    },
    // Foundry prints a page's name as its title.
    heading: ({ depth }: Tokens.Heading) => depth === 1 && "",
    link({ href, tokens }: Tokens.Link) {
      return !URL.canParse(href) && linkInFoundry(href, this.parser.parseInline(tokens));
    },
  },
});

export function journalHtml(source: string): string {
  return markdown.parse(source, { async: false });
}

export function manualJournal(): PackDocument {
  const pages = Object.entries(PAGES).map(([file, name]) => {
    const content = journalHtml(readFileSync(join(ROOT, "docs", file), "utf8"));
    return { name, type: "text", text: { content, format: HTML_FORMAT } };
  });
  return { name: JOURNAL, pages };
}
