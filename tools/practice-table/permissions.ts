import { find, parentAt, type Operation, type Stored, type World } from "./database";

const ASSISTANT_ROLE = 3;
const OWNER = 3;

function isOwner(user: Stored, document: Stored | undefined): boolean {
  const ownership = document?.ownership as Record<string, number> | undefined;
  return (ownership?.[user._id] ?? ownership?.default) === OWNER;
}

function changesOnly(data: Stored, fields: string[]): boolean {
  return Object.keys(data).every((field) => field === "_id" || fields.includes(field));
}

function playerMayEmbedded(
  world: World,
  user: Stored,
  { action, documentName }: Operation,
  parentUuid: string,
  data: Stored,
): boolean {
  const { parent, base } = parentAt(world, parentUuid);
  // A token's delta can have owners of its own.
  const ownsActorOf = (document: Stored | undefined): boolean =>
    isOwner(user, find(world.Actor, document?.actorId)) ||
    isOwner(user, document?.delta as Stored | undefined);
  if (documentName === "Item" || documentName === "ActiveEffect")
    return isOwner(user, base) || isOwner(user, parent);
  if (action !== "update") return false;
  if (documentName === "Actor") return ownsActorOf(parent);
  if (documentName === "Token")
    return ownsActorOf(find(parent.tokens as Stored[], data._id)) && !("hidden" in data);
  return ownsActorOf(find(parent.combatants as Stored[], data._id)) && changesOnly(data, ["initiative"]);
}

function playerMay(world: World, user: Stored, operation: Operation, data: Stored): boolean {
  const { action, documentName, parentUuid } = operation;
  if (parentUuid) return playerMayEmbedded(world, user, operation, parentUuid, data);
  // Whether Foundry refuses a forged author is unconfirmed, so the table takes the harsher case and allows it.
  if (action === "create") return documentName === "ChatMessage" || documentName === "Macro";

  const stored = find(world[documentName], data._id);
  if (documentName === "ChatMessage") return stored?.author === user._id && !("author" in data);
  if (documentName === "User")
    return action === "update" && data._id === user._id && changesOnly(data, ["flags", "hotbar"]);
  if (documentName === "Combat") return action === "update" && changesOnly(data, ["round", "turn"]);
  return isOwner(user, stored) && !("ownership" in data);
}

export function requirePermission(world: World, user: Stored, operation: Operation): void {
  if (
    Number(user.role) >= ASSISTANT_ROLE ||
    operation.documents.every((data) => playerMay(world, user, operation, data))
  )
    return;
  throw new Error(`${String(user.name)} lacks permission to ${operation.action} ${operation.documentName}.`);
}
