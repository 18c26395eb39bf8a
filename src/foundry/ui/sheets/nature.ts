// What every game's actor sheet says alike of a creature: its kind, its temperament and its own parts.
import type { Creature } from "../../../engine/core/snapshot";
import { phrase } from "../../../engine/core/text";
import { storedParts } from "../../../engine/rules/parts/part";
import { describePart } from "../../../engine/rules/parts/wording";
import { COMBAT_ROLES, CREATURE_KINDS, HABITATS, profileOf, SIZES } from "../../../engine/rules/profile";
import { stepsOf } from "../../../engine/rules/steps";
import { TEMPERAMENTS } from "../../../engine/rules/temperaments";
import { requireGameOf } from "../../base/games";
import { localize, localizeOptions, signed } from "../../world/wording";
import { profileOptions, profileWords } from "../profile-words";
import { partsFormView } from "./parts-form";
import type { Block, Pieces } from "./pieces";

function selectsFor(creature: Creature): object[] {
  const profile = profileOf(creature);
  const choices = {
    kind: profileOptions("Kind", CREATURE_KINDS),
    size: profileOptions("Size", SIZES),
    role: profileOptions("Role", COMBAT_ROLES),
  };
  const ofProfile = Object.entries(choices).map(([field, options]) => ({
    name: `system.profile.${field}`,
    label: localize(phrase(`Profile.Label.${field}`)),
    value: profile[field as keyof typeof choices],
    options: localizeOptions([{ id: "", label: phrase("Profile.Unset") }, ...options]),
  }));
  const temperament = {
    name: "system.temperament",
    label: localize(phrase("Temperament.Label")),
    value: (creature.system as { temperament: string }).temperament,
    options: localizeOptions(
      ["", ...TEMPERAMENTS].map((id) => ({ id, label: phrase(`Temperament.${id || "none"}`) })),
    ),
  };
  return [...ofProfile, temperament];
}

/** The tab that edit mode adds. */
export function natureBlocks(pieces: Pieces, actor: Actor.Implementation, creature: Creature): Block[] {
  const { habitats } = profileOf(creature);
  const places = localizeOptions(profileOptions("Habitat", HABITATS)).map((option) => ({
    ...option,
    isOn: habitats.some((habitat) => habitat === option.value),
  }));
  return [
    pieces.template("sheets/nature", { selects: selectsFor(creature), habitats: places }),
    pieces.template("sheets/parts", { partsForm: partsFormView(actor) }),
  ];
}

/** One line of what a creature is, with the GM's buttons for its strength. */
export function profileBlock(pieces: Pieces, creature: Creature): Block {
  const { count } = stepsOf(creature);
  const steps = count !== 0 && localize(phrase("Encounters.StepsOf", { steps: signed(count) }));
  return pieces.template("sheets/profile", { words: profileWords(profileOf(creature)), steps });
}

export function ownPartsBlock(pieces: Pieces, creature: Creature): Block {
  const { vocabulary } = requireGameOf(creature).rules.parts;
  const sentences = storedParts(creature).map((part) => localize(describePart(part, vocabulary)));
  return sentences.length > 0 && !pieces.isEditing ? pieces.template("sheets/own-parts", { sentences }) : "";
}
