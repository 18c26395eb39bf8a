import { dequal } from "dequal/lite";
import { valueAt } from "../../../engine/core/changes/paths";
import { clamp } from "../../../engine/core/numbers";
import { phrase } from "../../../engine/core/text";
import type { Part } from "../../../engine/rules/parts/part";
import { writeItemPieces } from "../../../engine/rules/stat-blocks/items";
import type { ShownReading } from "../../../engine/rules/stat-blocks/job";
import { kindWithType, type Notation } from "../../../engine/rules/stat-blocks/notation";
import { writeParts } from "../../../engine/rules/stat-blocks/part-clauses";
import type { ReadItem } from "../../../engine/rules/stat-blocks/shapes";
import type { Context } from "../../base/application";
import { typeIconPath } from "../../base/system";
import { localize, localizeOptions } from "../../world/wording";
import { itemKey, type Library } from "./library";
import { actionsFor, type ImportAction, type Proposal } from "./proposals";
import { itemFor } from "./save";

const CREATURES_ON_A_PAGE = 20;
const MOST_ITEMS_SHOWN = 30;
const MOST_HEADS_SHOWN = 10;
const MOST_LETTERS_SHOWN = 400;

function shortened(text: string): string {
  return text.length > MOST_LETTERS_SHOWN ? `${text.slice(0, MOST_LETTERS_SHOWN)}…` : text;
}

/** Each figure as it was understood, beside the one that it would replace. */
function figureViews({ creature: { stated }, existing, action }: Proposal, { lines }: Notation): object[] {
  const former = action === "replace" ? existing?._source.system : undefined;
  const shown = lines
    .flat()
    .filter(({ path, isAlwaysWritten }) => path in stated && (stated[path] !== false || isAlwaysWritten));
  return shown.map(({ path, labels, format, isRepeated }) => {
    const write = (value: unknown): string =>
      shortened((isRepeated ? (value as unknown[]) : [value]).map((one) => format.write(one)).join(", "));
    const was = former && valueAt(former, path);
    const isChanged = was !== undefined && !dequal(was, stated[path]);
    return { label: labels[0], value: write(stated[path]), was: isChanged && write(was) };
  });
}

function itemView(read: ReadItem, proposal: Proposal, library: Library): object {
  const { notation } = library;
  const item = { ...itemFor(read, proposal, library), description: [] };
  const kind = kindWithType(item.type, notation);
  const pieces = kind && writeItemPieces(kind, item, notation.vocabulary);
  return {
    heading: shortened(pieces?.heading ?? ""),
    brackets: pieces?.brackets === "()" ? "" : shortened(pieces?.brackets ?? ""),
    unread: shortened(notation.unreadIn?.(item).join("; ") ?? ""),
    isUnknown: read.isBare && !library.items.has(itemKey(read)),
  };
}

function proposalView(proposal: Proposal, index: number, library: Library): object {
  const { creature, name, existing, model, action, isRepeat } = proposal;
  const { notation } = library;
  const keepsFigures = action === "replace" || action === "adapt";
  return {
    index,
    name,
    action,
    isRepeat,
    isTaken: existing !== undefined && action === "skip" && !isRepeat,
    img: (existing ?? model)?.img ?? typeIconPath(notation.creatureType),
    actions: localizeOptions(
      actionsFor(proposal).map((id) => ({ id, label: phrase(`Import.Action.${id}`) })),
    ),
    figures: figureViews(proposal, notation),
    lack: localize(keepsFigures ? phrase("Import.KeepsFigures") : phrase("Import.BlankFigures")),
    parts: shortened(writeParts((creature.stated.parts ?? []) as Part[], notation.vocabulary).join("; ")),
    items: creature.items.slice(0, MOST_ITEMS_SHOWN).map((item) => itemView(item, proposal, library)),
    moreItems: Math.max(0, creature.items.length - MOST_ITEMS_SHOWN),
    description: shortened(creature.description.join(" ")),
    unread: shortened(creature.unread.join("; ")),
  };
}

/** Only one page of creatures is drawn, so that a long paste is as quick as a short one. */
export function previewContext(
  proposals: readonly Proposal[],
  reading: ShownReading,
  library: Library,
  wantedPage: number,
): Context {
  const count = (...actions: ImportAction[]): number =>
    proposals.filter(({ action }) => actions.includes(action)).length;
  const lastPage = Math.max(0, Math.ceil(proposals.length / CREATURES_ON_A_PAGE) - 1);
  const page = clamp(wantedPage, 0, lastPage);
  const start = page * CREATURES_ON_A_PAGE;
  const shown = proposals.slice(start, start + CREATURES_ON_A_PAGE);
  const counts = {
    created: count("create", "adapt"),
    replaced: count("replace"),
    problems: reading.problemCount,
  };
  return {
    proposals: shown.map((proposal, index) => proposalView(proposal, start + index, library)),
    pager: lastPage > 0 && {
      range: localize(
        phrase("Import.Range", { first: start + 1, last: start + shown.length, count: proposals.length }),
      ),
      previous: page - 1,
      next: page + 1,
      isFirst: page === 0,
      isLast: page === lastPage,
    },
    problems: reading.problems.map(({ line, text, reason }) => ({
      line,
      text: shortened(text),
      reason: shortened(localize(reason)),
    })),
    moreProblems: reading.problemCount - reading.problems.length,
    heads: reading.heads.slice(0, MOST_HEADS_SHOWN).join("; "),
    summary: localize(phrase("Import.Summary", counts)),
    isIdle: count("skip") === proposals.length,
  };
}
