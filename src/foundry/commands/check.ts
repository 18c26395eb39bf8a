import type { IntentOf } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { phrase, type Text } from "../../engine/core/text";
import { newAction } from "../../engine/referee/record";
import { resolveAction } from "../../engine/referee/resolve-action";
import { chosenPrivacy } from "../base/compat";
import { allowsOutcome } from "../cards/hooks";
import { writeCard } from "../cards/post";
import { host } from "../gm/host";
import { requireWritable } from "../world/data-version";
import { withChoices, type DialogMode } from "./configure";
import { submitIntent, type CardId } from "./submit";
import { withTokens } from "./tokens";

/** A check that changes nothing is rolled and posted here, whether or not a GM is connected. */
export async function rollCheck(plain: IntentOf<"check">, title: Text, asking: DialogMode): Promise<CardId> {
  requireWritable();
  const intent = await withChoices(withTokens(plain), { title, submit: phrase("Dialog.Roll") }, asking);
  if (!intent) return undefined;

  const action = newAction(game.user.id ?? "", intent, chosenPrivacy());
  const { outcome, rolls } = await resolveAction(host, action);
  if (outcome.status !== "applied" || outcome.changes.length > 0) return submitIntent(intent);
  const id = foundry.utils.randomID();
  const record = { ...action, ...outcome, revision: 1, order: 0 };
  if (!allowsOutcome(id, record)) throw new Refusal(phrase("Refusal.Vetoed"));
  await writeCard(id, { record, unfinished: null }, rolls);
  return id;
}
