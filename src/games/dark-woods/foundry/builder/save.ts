import { Refusal } from "../../../../engine/refusal";
import { splitUuid } from "../../../../engine/snapshot";
import { say } from "../../../../engine/text";
import { confirm } from "../../../../foundry/apps/confirm";
import { addItems, deleteItems, writable } from "../../../../foundry/documents/store";
import { typeIconPath } from "../../../../foundry/system";
import { word } from "../../../../foundry/wording";
import { hitPointsOf, toughnessOf, type Body } from "../../rules/attributes";
import { templatesOf, type Draft } from "../../rules/building/draft";
import { faultsOf, settledAccount } from "../../rules/building/review";
import { tell } from "../../rules/terms";

async function isAllowed(body: Body): Promise<boolean> {
  const faults = faultsOf(body);
  if (faults[0] && !game.user.isGM) throw new Refusal(faults[0]);
  return (
    faults.length === 0 ||
    confirm(
      say("Dialog.Overrule.Title"),
      tell("Builder.SaveAnyway"),
      faults.map((fault) => word(fault)),
    )
  );
}

/** A character that still looks as it was made takes its template's picture, and its token takes its name. */
function firstLook({ name, img, type }: Actor.Implementation, body: Body): object {
  const picture = templatesOf(body)[0]?.img;
  if (img !== typeIconPath(type) || !picture) return {};
  return { img: picture, prototypeToken: { name, texture: { src: picture } } };
}

/** Writes what the draft changes, and nothing else. False if the GM thought better of it. */
export async function saveDraft(actor: Actor.Implementation, draft: Draft): Promise<boolean> {
  if (!(await isAllowed(draft.body))) return false;
  const { body, added, removed, ranks, attributes } = draft;
  const newItems = body.items.filter(({ uuid }) => added.some((item) => item.uuid === uuid));
  const newRanks = [...ranks]
    .map(([uuid, rank]) => ({ _id: splitUuid(uuid).id, "system.rank": rank }))
    .filter(({ _id }) => actor.items.has(_id));
  const hp = { value: hitPointsOf(body), max: toughnessOf(body) };
  const system = { attributes, hp, budget: body.system.budget, ...settledAccount(body) };

  await addItems(actor, newItems);
  await deleteItems(actor, [...removed]);
  await writable(actor).updateEmbeddedDocuments("Item", newRanks, {});
  await writable(actor).update({ system, ...firstLook(actor, body) }, {});
  return true;
}
