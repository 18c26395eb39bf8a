import type { IntentOf } from "../../engine/intents";
import { emptyScript } from "../../engine/script";
import { say, type Text } from "../../engine/text";
import { askAboutCheck } from "../apps/roll-dialog";
import { postCard } from "../chat/post";
import type { Action } from "../chat/record";
import { chosenPrivacy } from "../compat";
import { playOut } from "../writer/play-out";

/** A check changes nothing, so it is rolled and posted here, whether or not a GM is connected. */
export async function rollCheck(
  actor: Actor.Implementation,
  stat: string,
  dialogTitle?: Text,
): Promise<void> {
  const plain: IntentOf<"check"> = { kind: "check", actor: actor.uuid, stat };
  const intent = dialogTitle
    ? await askAboutCheck(plain, { title: dialogTitle, submit: say("Dialog.Roll") })
    : plain;
  if (!intent) return;

  const action: Action = {
    sender: game.user.id ?? "",
    privacy: chosenPrivacy(),
    intent,
    spends: [],
    isForced: false,
    script: emptyScript(),
  };
  const { outcome, rolls } = await playOut(action);
  await postCard(foundry.utils.randomID(), { ...action, ...outcome, revision: 1, order: 0 }, rolls);
}
