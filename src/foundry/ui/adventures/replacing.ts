import { phrase } from "../../../engine/core/text";
import { fillForm } from "../../dialogs/form-dialog";
import { localize } from "../../world/wording";
import type { Imported, Lists } from "./import-data";

const KINDS = ["JournalEntry", "Scene", "Actor"] as const;
type Kind = (typeof KINDS)[number];

function inWorld(kind: Kind, { _id }: Imported): { name: string; toObject(): object } | undefined {
  return { JournalEntry: game.journal, Scene: game.scenes, Actor: game.actors }[kind].get(_id);
}

/** Replacing a document changes neither who may see it nor which scene is active. */
function replacementOf(kind: Kind, source: Imported): Imported {
  const { ownership, active } = inWorld(kind, source)?.toObject() as Partial<Imported>;
  return {
    ...source,
    ...(ownership !== undefined && { ownership }),
    ...(active !== undefined && { active }),
  };
}

/** Of the documents that the world has already, those that the GM wants put back as they came. Null calls it all off. */
export async function askWhatToReplace(existing: Lists, missing: number): Promise<Lists | null> {
  const groups = KINDS.map((kind) => ({ kind, sources: existing[kind] ?? [] })).filter(
    ({ sources }) => sources.length > 0,
  );
  if (groups.length === 0) return {};
  const ticked = await fillForm({
    title: phrase("Adventures.Again.Title"),
    submit: phrase("Adventures.Again.Submit"),
    template: "dialogs/import-again",
    values: {},
    context: () => ({
      missing,
      groups: groups.map(({ kind, sources }) => ({
        label: localize(phrase(`Adventures.Again.Kind.${kind}`)),
        entries: sources.map((source) => ({ id: source._id, name: inWorld(kind, source)?.name })),
      })),
    }),
    read: (values) => values,
  });
  if (!ticked) return null;

  const chosen: Lists = {};
  for (const { kind, sources } of groups) {
    const wanted = sources.filter((source) => ticked[source._id] === true && inWorld(kind, source));
    if (wanted.length > 0) chosen[kind] = wanted.map((source) => replacementOf(kind, source));
  }
  return chosen;
}
