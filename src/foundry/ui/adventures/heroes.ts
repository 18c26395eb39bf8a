import { gameOf } from "../../base/games";
import { isNamed } from "../../world/library";
import { players } from "../../world/seats";
import { allIn, type Imported, type ImportData } from "./import-data";

function newHeroes({ toCreate }: ImportData): Imported[] {
  return (toCreate.Actor ?? []).filter(({ flags }) => flags.trivium?.isReadyMade);
}

/** A hero whom the world has already, as from the starter encounter, takes over the adventure's tokens and links. */
export function reuseHeroes(data: ImportData): void {
  for (const hero of newHeroes(data)) {
    const id = game.actors.find((actor) => actor.type === hero.type && isNamed(actor, hero.name))?.id;
    if (!id) continue;
    data.toCreate.Actor = data.toCreate.Actor?.filter((actor) => actor !== hero);
    for (const document of [...allIn(data.toCreate), ...allIn(data.toUpdate)])
      Object.assign(document, JSON.parse(JSON.stringify(document).replaceAll(hero._id, id)));
  }
}

/** Each new hero goes to the next of the players who have nobody to play. */
export function shareOutHeroes(data: ImportData): void {
  const waiting = players().filter(
    (player) => !game.actors.find((actor) => !!gameOf(actor) && actor.testUserPermission(player, "OWNER")),
  );
  for (const [index, hero] of newHeroes(data).entries()) {
    const player = waiting[index % waiting.length]?.id;
    if (player) hero.ownership = { default: 0, [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  }
}
