export const set = (uuid, field, before, after) => ({
  kind: "set",
  uuid,
  path: `system.${field}`,
  before,
  after,
});

export const entry = (uuid, system) => ({ uuid, name: "", type: "timed", system });

export const create = (uuid, system = {}) => ({ kind: "create", uuid, entry: entry(uuid, system) });

export const remove = (uuid, system = {}) => ({ kind: "delete", uuid, entry: entry(uuid, system) });
