import type { Locate } from "../pack";

const NAMED_LINK = /@(Actor|Item|Page|Scene)\[([^\]]+)\](?:\{([^}]+)\})?/g;

/** The world's UUID for each name that an adventure has. */
export type Targets = Record<"Actor" | "Page" | "Scene", Map<string, string>>;

export function linkTo(uuid: string, label: string): string {
  return `@UUID[${uuid}]{${label}}`;
}

/** Turns links by name, such as `@Item[torch]{a torch}`, into Foundry's links by UUID. */
export function withLinks(html: string, targets: Targets, locate: Locate): string {
  // The formatter breaks lines inside links too.
  const text = html.replace(/\s+/g, " ").trim();
  return text.replace(NAMED_LINK, (link, kind: keyof Targets | "Item", name: string, label?: string) => {
    if (kind === "Item") {
      const { uuid, document } = locate(kind, name);
      return linkTo(uuid, label ?? document.name);
    }
    const uuid = targets[kind].get(name);
    if (!uuid) throw new Error(`${link} names nothing in the adventure.`);
    return linkTo(uuid, label ?? name);
  });
}
