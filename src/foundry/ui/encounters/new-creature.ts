import { readDecimal } from "../../../engine/core/numbers";
import { isOneOf, phrase, tidy } from "../../../engine/core/text";
import { isRated } from "../../../engine/encounters/groups";
import { dataFrom, modelFor, type Sketch } from "../../../engine/encounters/new-creature";
import { COMBAT_ROLES, CREATURE_KINDS, profileOf } from "../../../engine/rules/profile";
import type { GameModule } from "../../base/games";
import { paragraphOf } from "../../base/html";
import { typeIconPath } from "../../base/system";
import { packedCreatures } from "../../commands/encounters/bestiary";
import { fillForm, type FormValues } from "../../dialogs/form-dialog";
import { createActor } from "../../world/library";
import { inform } from "../../world/notices";
import { localize, localizeOptions } from "../../world/wording";
import { profileOptions, threatText } from "../profile-words";
import { openSheet } from "../windows";

const THREATS = { min: 0.05, max: 100 };

function readSketch({ name, role, kind, threat }: FormValues): Sketch & { name: string } {
  return {
    name: tidy(String(name)) || localize(phrase("Encounters.New.Title")),
    role: isOneOf(COMBAT_ROLES, role) ? role : "soldier",
    kind: isOneOf(CREATURE_KINDS, kind) ? kind : "",
    threat: readDecimal(String(threat), { field: phrase("Encounters.Filter.threat"), ...THREATS }),
  };
}

function askForSketch(): Promise<(Sketch & { name: string }) | null> {
  const unset = { id: "", label: phrase("Profile.Unset") };
  return fillForm({
    title: phrase("Encounters.New.Title"),
    submit: phrase("Encounters.New.Create"),
    template: "encounters/new-creature",
    values: { name: "", role: "soldier", kind: "", threat: "1" },
    context: (values) => ({
      ...values,
      roles: localizeOptions(profileOptions("Role", COMBAT_ROLES)),
      kinds: localizeOptions([unset, ...profileOptions("Kind", CREATURE_KINDS)]),
    }),
    read: readSketch,
  });
}

/** Asks for a role and a threat, and makes a creature that has them. */
export async function makeCreature(gameDef: GameModule): Promise<Actor.Implementation | undefined> {
  const sketch = await askForSketch();
  if (!sketch) return undefined;
  const { stepRule } = gameDef.rules;
  const packed = await packedCreatures(gameDef);
  const rated = packed.map((actor) => ({ uuid: actor.uuid, actor, profile: profileOf(actor._source) }));
  const model = modelFor(stepRule, rated.filter(isRated), sketch);
  const { type, system, items, prototypeToken } = model.actor.toObject();
  const origin = phrase("Encounters.New.Origin", { model: model.actor.name });
  const created = await createActor({
    name: sketch.name,
    type,
    system: { ...dataFrom(stepRule, model, system, sketch), description: paragraphOf(localize(origin)) },
    items,
    prototypeToken: { ...prototypeToken, name: sketch.name, texture: { src: typeIconPath(type) } },
  });
  if (!created) return undefined;
  const threat = threatText(profileOf(created._source).threat ?? 0);
  inform(phrase("Encounters.New.Made", { name: sketch.name, model: model.actor.name, threat }));
  await openSheet(created);
  return created;
}
