import { strict } from "./strict.js";

/** This client's line to the server. What arrives before `listen` is kept until then. */
class Connection {
  #socket;
  #backlog = [];
  #onMessage = (message) => this.#backlog.push(message);
  #writes = new Map();
  #channels = new Map();
  #lastId = 0;

  /** `game.socket`: messages go to every other client, with the sender's id added by the server. */
  publicSocket = strict("game.socket", {
    emit: (channel, data) => this.#socket.send(JSON.stringify({ type: "emit", channel, data })),
    on: (channel, listener) =>
      this.#channels.set(channel, [...(this.#channels.get(channel) ?? []), listener]),
  });

  open(userId) {
    this.#socket = new WebSocket(`ws://${location.host}/?user=${userId}`);
    return new Promise((resolve, reject) => {
      this.#socket.onclose = () => reject(new Error("The practice table's server did not let this user in."));
      this.#socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "welcome") resolve(message);
        else this.#onMessage(message);
      };
    });
  }

  listen(handlers) {
    const all = {
      ...handlers,
      emit: ({ channel, data, sender }) =>
        this.#channels.get(channel)?.forEach((listener) => listener(data, sender)),
      done: ({ id, error }) => {
        this.#writes.get(id)(error);
        this.#writes.delete(id);
      },
    };
    this.#onMessage = (message) => all[message.type](message);
    this.#backlog.splice(0).forEach(this.#onMessage);
  }

  write(operation) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ type: "write", id, operation }));
    return new Promise((resolve, reject) =>
      this.#writes.set(id, (error) => (error ? reject(new Error(error)) : resolve())),
    );
  }
}

export const connection = new Connection();
