// The buttons and the chooser that the party's windows share.

import type { Snapshot } from "../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../engine/core/text";
import { membersOf } from "../../../engine/rules/party/members";
import type { PartyProcedure } from "../../../engine/rules/party/party-rules";
import type { PartyStep } from "../../../engine/with-party";
import type { Context } from "../../base/application";
import { requireGameOfGroup } from "../../base/games";
import { livingIn, runPartyStep } from "../../commands/party";
import { runProcedure } from "../../commands/procedure";
import { playedActor } from "../../world/acting";
import { owns } from "../../world/identity";
import { withErrorNotice } from "../../world/notices";
import { localizeOptions } from "../../world/wording";
import { uuidAt } from "../sheets/group-sheet";

/** One of the party's windows. */
interface PartyWindow {
  document: Actor.Implementation;
  element: HTMLElement;
}

export const TIME_PROCEDURES: PartyProcedure[] = ["travel", "passTime"].map((id) => ({
  id,
  label: phrase(`Time.Procedure.${id}`),
  hint: phrase(`Party.Hint.${id}`),
}));

/** Which of this user's members takes, pays or claims in each party. */
const actingMembers = new WeakMap<Actor.Implementation, string>();

export function actingMemberView(party: Actor.Implementation, snapshot: Snapshot): Context {
  const own = membersOf(snapshot).filter(({ uuid }) => owns(uuid));
  const wanted = [actingMembers.get(party), playedActor()?.uuid].find((one) =>
    own.some(({ uuid }) => uuid === one),
  );
  return {
    acting: wanted ?? own[0]?.uuid,
    actingOptions:
      own.length > 1 && localizeOptions(own.map((member) => ({ id: member.uuid, label: nameOf(member) }))),
  };
}

export function setUpPartyWindow(shown: PartyWindow & { render(): Promise<unknown> }): void {
  shown.element.classList.add(requireGameOfGroup(shown.document).id);
  shown.element.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.matches(".acting-member")) return;
    actingMembers.set(shown.document, target.value);
    void shown.render();
  });
}

/** The action of a button whose value names a shared step. It may name who takes it, and stand in a thing's row. */
export async function partyStep(this: PartyWindow, _event: Event, button: HTMLButtonElement): Promise<void> {
  const item = uuidAt(button);
  const step = { party: this.document.uuid, actor: button.dataset.actor, ...(item && { choices: { item } }) };
  await withErrorNotice(() => runPartyStep(button.value as PartyStep, step));
}

/** The action of a button for something that falls on everyone, such as a rest. */
export async function forEveryone(
  this: PartyWindow,
  _event: Event,
  button: HTMLButtonElement,
): Promise<void> {
  const procedure = { id: button.value, party: this.document.uuid, targets: livingIn(this.document) };
  await withErrorNotice(() => runProcedure(procedure, button.textContent.trim()));
}

/** The action of a button for one of the game's own procedures. It may name who takes the step, and on whom. */
export async function procedure(
  this: PartyWindow,
  event: MouseEvent,
  button: HTMLButtonElement,
): Promise<void> {
  const { actor, target } = button.dataset;
  const step = { id: button.value, party: this.document.uuid, actor, targets: target ? [target] : [] };
  await withErrorNotice(() =>
    runProcedure(step, button.textContent.trim(), event.shiftKey && actor !== undefined),
  );
}
