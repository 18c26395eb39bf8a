import type { Importer } from "../../../foundry/base/games";
import { isNamed } from "../../../foundry/world/library";
import { writable } from "../../../foundry/world/store";
import { pricedAttributes } from "../rules/points/value";
import { CREATURE, FORM } from "../rules/shapes";
import { notation } from "../rules/stat-blocks/notation";
import { gamePhrase } from "../rules/terms";
import { fighterOf, isEstimated } from "./lookup";

/** A form is a copy of a creature, so its estimates give way to that creature's real figures too. */
async function refreshForms(): Promise<void> {
  const real = game.actors.filter((actor) => actor.type === CREATURE && !isEstimated(actor));
  for (const form of game.actors.contents.flatMap(({ items }) =>
    items.filter((item) => item.type === FORM && isEstimated(item)),
  )) {
    const creature = real.find((actor) => isNamed(actor, form.name));
    if (creature)
      await writable(form).update(
        { system: { attributes: pricedAttributes(fighterOf(creature)), isEstimated: false } },
        {},
      );
  }
}

export const importer: Importer = {
  notation,
  example: gamePhrase("Import.Example"),
  hasStandInFigures: isEstimated,
  afterImport: refreshForms,
};
