// A stand-in that answers `undefined` lets a wrong call pass. This one throws for whatever it lacks.

/** Names that the language and its tools look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

function guard(describe) {
  return new Proxy(
    {},
    {
      get(target, key, receiver) {
        if (key in target || typeof key === "symbol" || PROBES.has(key))
          return Reflect.get(target, key, receiver);
        throw new Error(`${describe(receiver)}.${key} is not part of the practice table, or not yet.`);
      },
    },
  );
}

export function strict(name, members = {}) {
  return Object.setPrototypeOf(
    members,
    guard(() => name),
  );
}

/** A tree of namespaces, each of them strict. */
export function strictTree(name, members) {
  for (const [key, value] of Object.entries(members)) {
    if (value && Object.getPrototypeOf(value) === Object.prototype) strictTree(`${name}.${key}`, value);
  }
  return strict(name, members);
}

export class Strict {}
Object.setPrototypeOf(
  Strict.prototype,
  guard((instance) => instance.constructor.name),
);
