import { setTimeout as delay } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Manifest } from "./compendium";
import { apply, find, type Operation, type Stored, type World } from "./database";
import { requirePermission } from "./permissions";

export type Generation = 13 | 14;

type Message =
  { type: "write"; id: number; operation: Operation } | { type: "emit"; channel: string; data: unknown };

const USERS = [
  { _id: "gamemaster000000", name: "Gamemaster", role: 4 },
  { _id: "playerOne0000000", name: "Player One", role: 1 },
  { _id: "playerTwo0000000", name: "Player Two", role: 1 },
  { _id: "assistant0000000", name: "Assistant GM", role: 3 },
];

const CORE_TYPES: unknown[] = [undefined, "base", "executeScript"];

/** One world, and the clients that are connected to it. */
export class GameServer {
  world: World = {};
  /** The game whose starter encounter the first GM to join sets up. Null leaves the world as a GM would find a new one. */
  starter: string | null = null;
  /** Long enough that code which forgets to await a write reads stale data. */
  lag = (): Promise<unknown> => delay(4);
  /** Lets a test fail a write by throwing, or hold it back by returning false. It is lost unless `land` is called. */
  beforeWrite: (operation: Operation, land: () => void) => boolean | undefined = () => true;
  /** Lets a test lose a socket message by returning false. */
  beforeRelay: (data: unknown) => boolean = () => true;
  readonly #clients = new Map<WebSocket, Stored>();

  constructor(
    public generation: Generation,
    private readonly manifest: Manifest,
  ) {
    this.reset(generation);
  }

  /** Starts a new, empty world. */
  reset(generation: Generation, starter: string | null = null): void {
    for (const socket of this.#clients.keys()) socket.terminate();
    this.#clients.clear();
    this.starter = starter;
    this.world = { User: structuredClone(USERS), Setting: [] };
    this.generation = generation;
  }

  connect(socket: WebSocket, userId: string | null): void {
    const user = find(this.world.User, userId);
    if (!user) return socket.close();
    this.#clients.set(socket, user);
    this.#broadcast({ type: "presence", online: this.#online() }, socket);
    const { world, generation, manifest, starter } = this;
    socket.send(
      JSON.stringify({
        type: "welcome",
        systemId: manifest.id,
        userId,
        online: this.#online(),
        world,
        generation,
        starter,
      }),
    );

    let turn = Promise.resolve();
    socket.on("message", (text) => {
      turn = turn
        .then(() => this.lag())
        .then(() => this.#receive(socket, user, JSON.parse(String(text)) as Message))
        .catch(console.error);
    });
    socket.on("close", () => {
      this.#clients.delete(socket);
      this.#broadcast({ type: "presence", online: this.#online() });
    });
  }

  #online(): string[] {
    return [...this.#clients.values()].map(({ _id }) => _id);
  }

  #broadcast(message: object, except?: WebSocket): void {
    const text = JSON.stringify(message);
    for (const socket of this.#clients.keys()) if (socket !== except) socket.send(text);
  }

  #receive(socket: WebSocket, user: Stored, message: Message): void {
    if (message.type === "emit") {
      const isOpen = this.manifest.socket === true && message.channel === `system.${this.manifest.id}`;
      if (isOpen && this.beforeRelay(message.data)) this.#broadcast({ ...message, sender: user._id }, socket);
      return;
    }
    const land = (): void => {
      this.#write(user, message.operation);
      socket.send(JSON.stringify({ type: "done", id: message.id }));
    };
    try {
      if (this.beforeWrite(message.operation, land) !== false) land();
    } catch (error) {
      socket.send(JSON.stringify({ type: "done", id: message.id, error: (error as Error).message }));
    }
  }

  #write(user: Stored, operation: Operation): void {
    const { documentName, parentUuid, documents } = operation;
    requirePermission(this.world, user, operation);
    const types = this.manifest.documentTypes[documentName];
    for (const data of documents) {
      const isDeclared = !types || CORE_TYPES.includes(data.type) || String(data.type) in types;
      if (!isDeclared)
        throw new Error(`${String(data.type)} is not a type of ${documentName} in the manifest.`);
      data._stats = { lastModifiedBy: user._id };
    }
    apply(this.world, operation);

    const [rootName = documentName, rootId, childName, tokenId] = parentUuid?.split(".") ?? [];
    const ids = rootId ? [rootId] : documents.map(({ _id }) => _id);
    const roots = ids.map((id) => {
      const source = find(this.world[rootName], id) ?? null;
      // A write to one token's actor must not cost as much as its whole scene.
      return childName === "Token"
        ? { id, token: find(source?.tokens as Stored[], tokenId) }
        : { id, source };
    });
    this.#broadcast({ type: "written", operation, userId: user._id, rootName, roots });
  }
}
