import { audienceFor } from "../chat/post";
import { chosenPrivacy } from "../compat";
import { identityOf } from "../documents/identity";
import { templatePath } from "../system";

export function descriptionOf(document: object): string {
  return String(foundry.utils.getProperty(document, "system.description"));
}

export function enrich(
  html: string,
  document: Actor.Implementation | Item.Implementation,
  secrets: boolean,
): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets,
    relativeTo: document,
  });
}

/** Shows an item in chat as text, using nothing. */
export async function postItem(
  item: Item.Implementation,
  { summary, description }: { summary: string; description: string },
): Promise<void> {
  const context = {
    name: item.name,
    img: item.img,
    summary,
    description: await enrich(description, item, false),
  };
  const holder = item.actor ? identityOf(item.actor) : undefined;
  await ChatMessage.create({
    content: await foundry.applications.handlebars.renderTemplate(templatePath("chat/item"), context),
    speaker: { alias: holder && !holder.isHidden ? holder.name : game.user.name },
    ...audienceFor(chosenPrivacy(), game.user.id ?? ""),
  });
}
