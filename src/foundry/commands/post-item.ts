import { chosenPrivacy } from "../base/compat";
import { enrich } from "../base/html";
import { templatePath } from "../base/system";
import { audienceFor } from "../cards/audience";
import { identityOf } from "../world/identity";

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
