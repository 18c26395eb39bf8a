import type { Phrase } from "../../engine/text";
import { SYSTEM_ID, templatePath } from "../system";
import { word } from "../wording";

/** Asks a yes-or-no question. Closing the window is a no. */
export async function confirm(
  title: Phrase,
  question: Phrase,
  points: readonly string[] = [],
): Promise<boolean> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("dialogs/confirm"), {
    question: word(question),
    points,
  });
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: word(title) },
    classes: [SYSTEM_ID],
    position: { width: 420 },
    content,
  });
  return answer === true;
}
