import { sum } from "../../../../engine/core/numbers";
import type { Text } from "../../../../engine/core/text";
import { templatePath } from "../../../../foundry/base/system";
import { audienceFor } from "../../../../foundry/cards/audience";
import { localize } from "../../../../foundry/world/wording";
import type { CharacterBuilder } from "../../rules/building/character-builder";
import { buildingPhrase } from "../../rules/building/draft";
import { rollsBeside } from "../../rules/building/kept-rolls";

/** A whisper, which waits in chat for a GM who is away. A GM's own doings need none. */
export async function tellGm(title: Text, lines: readonly Text[]): Promise<void> {
  if (game.user.isGM || lines.length === 0) return;
  const context = { title: localize(title), lines: lines.map((line) => localize(line)) };
  await ChatMessage.create({
    content: await foundry.applications.handlebars.renderTemplate(
      templatePath("dark-fantasy/building/rolls"),
      context,
    ),
    speaker: { alias: game.user.name },
    ...audienceFor("gm", game.user.id ?? ""),
  });
}

/** `earlier` are the keys of the rolls that the draft held before this build. */
export function postNewRolls(
  title: Text,
  builder: CharacterBuilder,
  earlier: readonly string[],
): Promise<void> {
  const lines = rollsBeside(builder, earlier).map(({ label, dice, faces }) =>
    buildingPhrase("Rolled", { label, dice, total: sum(faces), faces: faces.map(String) }),
  );
  return tellGm(title, lines);
}
