import { withHandlebars, type Context } from "../../../../foundry/base/application";
import { SYSTEM_ID, templatePath } from "../../../../foundry/base/system";
import { showMatches } from "../../../../foundry/ui/sheets/search";
import { localize } from "../../../../foundry/world/wording";
import { gamePhrase, RULESET_ID } from "../../rules/terms";
import { GLOSSARY, KEYWORDS, type Keyword } from "./glossary";

/** A search for any state or type of damage finds the example that stands for it. */
function keywordView(keyword: Keyword, family: string): object {
  const meaning = localize(gamePhrase(`Keywords.Meaning.${keyword.id}`));
  const variants = KEYWORDS.filter(({ id }) => id === keyword.id).map(({ clause }) => clause);
  return { ...keyword, meaning, search: [family, meaning, ...variants].join(" ") };
}

/** The list of keywords, with a search. */
class GlossaryWindow extends withHandlebars(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-keywords`,
    classes: [SYSTEM_ID, RULESET_ID, "glossary"],
    window: { title: "TRIVIUM.DarkWoods.Keywords.List", resizable: true },
    position: { width: 560, height: 600 },
  };

  static override PARTS = { list: { template: templatePath("dark-woods/keywords/glossary") } };

  protected override async _prepareContext(): Promise<Context> {
    const families = GLOSSARY.map(({ family, keywords }) => {
      const title = localize(gamePhrase(`Keywords.Family.${family}`));
      return { title, keywords: keywords.map((keyword) => keywordView(keyword, title)) };
    });
    return { families };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const search = this.element.querySelector("input");
    search?.addEventListener("input", () => showMatches(this.element, search.value));
    search?.focus();
  }
}

const glossary = new GlossaryWindow();

export function showGlossary(): Promise<unknown> {
  return glossary.render({ force: true });
}
