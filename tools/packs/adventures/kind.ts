import manifest from "../../../system.json" with { type: "json" };
import { pageOf } from "../journal";
import { paragraph, type Library, type PackDocument, type PackKind, type PackSource } from "../pack";
import { creatureOf, planOf, storedActor } from "./actors";
import { Ids, NOTICE } from "./ids";
import { withLinks, type Targets } from "./links";
import { mapPathOf, scenesOf } from "./maps";
import { sceneOf, type Cast } from "./scenes";
import type { AdventureGame, AdventureSource, SceneSource } from "./shapes";

const HERO_FLAGS = { [manifest.id]: { isReadyMade: true } };

/** One adventure, whose documents lie inside it whole. */
class AdventureBuild {
  readonly #ids: Ids;
  readonly #scenes: SceneSource[];
  readonly #journalId: string;

  constructor(
    private readonly game: AdventureGame,
    private readonly adventure: AdventureSource,
    private readonly source: PackSource<AdventureSource>,
    private readonly library: Library,
  ) {
    this.#ids = new Ids(game.id);
    this.#scenes = scenesOf(adventure, source);
    this.#journalId = this.#ids.of("JournalEntry");
  }

  #actors(): PackDocument[] {
    const { game, adventure, library } = this;
    const { locate } = library;
    const shared = game.everyonesItems?.(library) ?? [];
    const fighters = [
      ...adventure.heroes.map((name) => ({ ...locate("Actor", name).document, flags: HERO_FLAGS })),
      ...adventure.creatures.map((creature) => creatureOf(creature, game, locate)),
    ].map((actor) => ({ ...actor, items: [...(actor.items ?? []), ...shared] }));
    const plans = this.#scenes.flatMap(({ fights = [] }) =>
      fights.map((one) => planOf(one, game, this.#ids)),
    );
    const folder = this.#ids.of("Folder", "Actor");
    return [...fighters, ...plans].map((actor) => storedActor(actor, folder, this.#ids));
  }

  #storedScenes(actors: PackDocument[]): object[] {
    const cast: Cast = {
      heroes: this.adventure.heroes,
      actorNamed(name) {
        const actor = actors.find((candidate) => candidate.name === name);
        if (!actor) throw new Error(`The adventure has no creature called "${name}".`);
        return actor;
      },
    };
    return this.#scenes.map((scene, place) => ({
      ...sceneOf(scene, this.game, cast, this.#ids),
      ...this.#ids.stamp("Scene", [scene.name], place),
      folder: this.#ids.of("Folder", "Scene"),
      journal: this.#journalId,
      journalEntryPage: this.#ids.of("JournalEntry", scene.name),
    }));
  }

  #journal(actors: PackDocument[]): object {
    const { name, pages } = this.adventure;
    const uuidsOf = (named: { name: string }[], start: string, kind: Parameters<Ids["of"]>[0]) =>
      new Map(named.map((one) => [one.name, `${start}.${this.#ids.of(kind, one.name)}`]));
    const targets: Targets = {
      Actor: uuidsOf(actors, "Actor", "Actor"),
      Scene: uuidsOf(this.#scenes, "Scene", "Scene"),
      Page: uuidsOf(pages, `JournalEntry.${this.#journalId}.JournalEntryPage`, "JournalEntry"),
    };
    return {
      name,
      ...this.#ids.stamp("JournalEntry", []),
      pages: pages.map((page, place) => ({
        ...pageOf(page.name, withLinks(this.source.read(page.file), targets, this.library.locate)),
        ...this.#ids.stamp("JournalEntry", [page.name], place),
      })),
    };
  }

  #folders(): object[] {
    return Object.entries({ Actor: "a", Scene: "m" }).map(([type, sorting]) => ({
      name: this.adventure.name,
      type,
      sorting,
      folder: null,
      color: this.source.color,
      ...this.#ids.stamp("Folder", [type]),
    }));
  }

  document(): PackDocument {
    const { name, caption, description } = this.adventure;
    const actors = this.#actors();
    const contents = {
      caption: paragraph(caption),
      description: paragraph(description) + paragraph(NOTICE),
      actors,
      scenes: this.#storedScenes(actors),
      journal: [this.#journal(actors)],
      folders: this.#folders(),
    };
    return { name, img: this.#scenes.map((scene) => mapPathOf(this.game.id, scene))[0], ...contents };
  }
}

export function adventureKind(game: AdventureGame): PackKind {
  return {
    documentName: "Adventure",
    build: (source: PackSource<AdventureSource>, _draw, library) =>
      source.entries.map((adventure) => new AdventureBuild(game, adventure, source, library).document()),
  };
}
