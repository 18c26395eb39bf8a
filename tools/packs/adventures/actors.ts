import { typeIconPath } from "../../../src/foundry/base/system";
import { stepped } from "../../../src/engine/rules/steps";
import { paragraph, type Locate, type PackDocument } from "../pack";
import { NOTICE, type Ids } from "./ids";
import type { AdventureGame, CreatureSource, FightSource } from "./shapes";

/** The credits that follow a description's first paragraph stay with the creature. */
function redescribed(system: object, text: string): string {
  const usual = "description" in system ? String(system.description) : "";
  return paragraph(text) + usual.replace(/^<p>.*?<\/p>/s, "");
}

export function creatureOf(source: CreatureSource, game: AdventureGame, locate: Locate): PackDocument {
  const { name, steps = 0, coins, carries = [] } = source;
  const { system = {}, items = [], ...usual } = locate("Actor", source.from).document;
  return {
    ...usual,
    name,
    prototypeToken: { ...usual.prototypeToken, name },
    system: {
      ...stepped(game.stepRule, system, steps),
      description: redescribed(system, source.description),
      ...(coins !== undefined && { coins }),
    },
    items: [...items, ...carries.map((carried) => locate("Item", carried).document)],
  };
}

/** A fight as a planned encounter, for whoever is in the party. */
export function planOf(fight: FightSource, game: AdventureGame, ids: Ids): PackDocument {
  const creatures = Object.entries(fight.creatures).map(([name, squares]) => ({
    uuid: `Actor.${ids.of("Actor", name)}`,
    name,
    count: typeof squares === "number" ? squares : squares.length,
    steps: 0,
  }));
  const plan = { creatures, isHidden: fight.hidden ?? false, party: "", heroes: [] };
  return {
    name: fight.name,
    type: game.planType,
    img: typeIconPath(game.planType),
    system: { ...plan, description: paragraph(fight.description) + paragraph(NOTICE) },
  };
}

/** An actor as the adventure stores it. Its items are told apart by their place, since two may share a name. */
export function storedActor(actor: PackDocument, folder: string, ids: Ids): PackDocument {
  const items = (actor.items ?? []).map(({ folder: _, ...item }, place) => ({
    ...item,
    ...ids.stamp("Actor", [actor.name, String(place)], place),
  }));
  return { ...actor, ...ids.stamp("Actor", [actor.name]), folder, items };
}
