import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { journalHtml } from "../../tools/manual/journal";
import { DIST } from "../../tools/paths";
import { readPacks } from "../../tools/practice-table/compendium";

const MANUAL = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...MANUAL];

const allIn = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function tokensIn(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function anchorsIn(page) {
  const slugger = new GithubSlugger();
  return tokensIn(page, "heading").map(({ text }) => slugger.slug(text));
}

/** What a page links to or shows, within the project. */
function targetsOf(page) {
  return tokensIn(page, "link", "image")
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { page, href, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

describe("the docs", () => {
  const targets = PAGES.flatMap(targetsOf);

  test("have no link, anchor or picture that leads nowhere", () => {
    const resolves = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
    expect(targets.filter(({ anchor }) => anchor)).not.toEqual([]);
    expect(targets.filter((one) => !resolves(one)).map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
  });

  test("list every page in their index", () => {
    const listed = ["docs/README.md", ...targetsOf("docs/README.md").map(({ file }) => file)];
    expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
  });

  test("show every picture, and `npm run pictures` takes each of them", () => {
    const pictures = readdirSync("docs/images");
    const shown = targets.map(({ file }) => file);
    const taken = allIn(readFileSync("test/pictures/manual.pictures.ts", "utf8"), /"([\w-]+\.(?:png|jpg))"/g);
    expect(pictures.filter((name) => !shown.includes(`docs/images/${name}`))).toEqual([]);
    expect(taken.toSorted()).toEqual(pictures.toSorted());
  });
});

describe("the journal", () => {
  test("links its pages to each other, and names only files that are shipped", async () => {
    const [journal] = (await readPacks(DIST)).manual;
    const uuids = journal.pages.map(
      ({ _id }) => `Compendium.trivium.manual.JournalEntry.${journal._id}.JournalEntryPage.${_id}`,
    );
    const contents = journal.pages.map(({ text }) => text.content);
    const linked = contents.map((html) => [...new Set(allIn(html, /@UUID\[([^\]]+)\]/g))]);
    expect(linked).toEqual(uuids.toReversed().map((uuid) => [uuid]));

    for (const html of contents) {
      const pictures = allIn(html, /<img src="(?:systems\/trivium\/)([^"]+)"/g);
      const files = [...pictures, ...allIn(html, /<code>(docs\/[^<]+)/g)];
      expect(pictures).not.toEqual([]);
      expect(files.filter((file) => !existsSync(join(DIST, file)))).toEqual([]);
      expect(html).not.toMatch(/<h1|href="(?!https:)/);
    }
  });

  test.each([
    ["[the **map**](map.md#moving)", "the <strong>map</strong> (<code>docs/map.md</code>)"],
    ["[below](#undo)", "below"],
    ["[Foundry](https://foundryvtt.com/)", '<a href="https://foundryvtt.com/">Foundry</a>'],
    [
      "![A card](images/card.png)",
      '<img src="systems/trivium/docs/images/card.png" alt="A card" style="max-width: 100%">',
    ],
  ])("writes %s so that it works in Foundry", (source, html) => {
    expect(journalHtml(source).trim()).toBe(`<p>${html}</p>`);
  });
});
