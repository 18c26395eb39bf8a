// A fighter's companions and other forms: what its sheet shows of them, and adding and removing them.

import { Refusal } from "../../../../engine/core/refusal";
import { phrase } from "../../../../engine/core/text";
import type { Context } from "../../../../foundry/base/application";
import { gameOf } from "../../../../foundry/base/games";
import { confirm } from "../../../../foundry/dialogs/confirm";
import { personView } from "../../../../foundry/ui/party/views";
import { createActor, dataForWorld } from "../../../../foundry/world/library";
import { HERO_TOKEN } from "../../../../foundry/world/prototype-tokens";
import { addItems, deleteItems, writable } from "../../../../foundry/world/store";
import { abilitiesOfForm } from "../../rules/abilities/ability";
import { formOf, formsOf } from "../../rules/attributes";
import { formItemsOf } from "../../rules/building/form-items";
import { companionsOf, isFightingFor, recruitingPrice } from "../../rules/companions";
import { rankLackedFor } from "../../rules/forms";
import { formValue, valueOf } from "../../rules/points/value";
import type { Fighter, Snapshot } from "../../rules/shapes";
import { isIn } from "../../rules/states";
import { gamePhrase } from "../../rules/terms";
import { darkWoodsGame, fighterOf, isEstimated } from "../lookup";
import { unpricedInForm, unpricedInTotal } from "../unpriced";

export function companyContext(snapshot: Snapshot, fighter: Fighter): Context {
  return {
    companions: companionsOf(snapshot, fighter).map((companion) => ({
      ...personView(companion),
      value: valueOf(companion),
      unpriced: unpricedInTotal(companion),
      price: recruitingPrice(fighter, companion),
      isFighting: isFightingFor(fighter, companion),
      isDead: isIn(companion, "dead"),
    })),
    forms: formsOf(fighter).map((form) => ({
      ...form,
      value: formValue(fighter, form),
      unpriced: unpricedInForm(fighter, form),
      neededRank: rankLackedFor(fighter, form),
      isTaken: form === formOf(fighter),
      hp: form === formOf(fighter) ? fighter.system.hp : form.system.hp,
      abilities: abilitiesOfForm(fighter, form),
    })),
  };
}

function requireFighter(actor: Actor.Implementation): void {
  if (gameOf(actor) !== darkWoodsGame())
    throw new Refusal(gamePhrase("Refusal.NotAFighter", { name: actor.name }));
  if (!actor.testUserPermission(game.user, "OBSERVER"))
    throw new Refusal(phrase("Refusal.NotOwner", { who: actor.name }));
}

/** A companion is one individual, on its leader's side and in its player's hands. */
function copyFor(
  leader: Actor.Implementation,
  kind: Actor.Implementation,
): Promise<Actor.Implementation | undefined> {
  if (!game.user.isGM) throw new Refusal(gamePhrase("Refusal.AskForCompanion"));
  const name = game.i18n.format("TRIVIUM.DarkWoods.Company.Name", { leader: leader.name, kind: kind.name });
  const { disposition } = leader.prototypeToken;
  const prototypeToken = { ...HERO_TOKEN, name, disposition, appendNumber: false };
  const data = foundry.utils.mergeObject(dataForWorld(kind), { name, prototypeToken });
  return createActor({ ...data, ownership: leader.ownership });
}

export async function addCompanion(
  leader: Actor.Implementation,
  dropped: Actor.Implementation,
): Promise<void> {
  requireFighter(dropped);
  if (dropped === leader) throw new Refusal(gamePhrase("Refusal.OwnCompanion", { name: leader.name }));
  const isIndividual = !dropped.pack && !dropped.isToken && dropped.prototypeToken.actorLink;
  const isReady = isIndividual && dropped.isOwner && fighterOf(dropped).side === fighterOf(leader).side;
  const companion = isReady ? dropped : await copyFor(leader, dropped);

  const { companions } = fighterOf(leader).system;
  if (!companion || companions.some(({ uuid }) => uuid === companion.uuid)) return;
  await writable(leader).update({ "system.companions": [...companions, { uuid: companion.uuid }] }, {});
}

export async function removeCompanion(leader: Actor.Implementation, uuid: string): Promise<void> {
  const companions = fighterOf(leader).system.companions.filter((companion) => companion.uuid !== uuid);
  await writable(leader).update({ "system.companions": companions }, {});
}

export async function addForm(actor: Actor.Implementation, creature: Actor.Implementation): Promise<void> {
  requireFighter(creature);
  const model = {
    ...fighterOf(creature),
    img: creature.img ?? undefined,
    isEstimated: isEstimated(creature),
  };
  await addItems(actor, formItemsOf(model, foundry.utils.randomID()));
}

/** A form's abilities go with it. */
export async function removeForm(actor: Actor.Implementation, uuid: string): Promise<void> {
  const fighter = fighterOf(actor);
  const form = formsOf(fighter).find((candidate) => candidate.uuid === uuid);
  if (
    !form ||
    !(await confirm(phrase("Dialog.Delete.Title"), phrase("Dialog.Delete.Question", { name: form.name })))
  )
    return;
  await deleteItems(
    actor,
    [...abilitiesOfForm(fighter, form), form].map((item) => item.uuid),
  );
}
