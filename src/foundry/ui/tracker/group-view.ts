// Like creatures under one heading. Only rows that follow one another fold together, so the order of play stays true.

import { sum } from "../../../engine/core/numbers";
import { phrase } from "../../../engine/core/text";
import { templatePath } from "../../base/system";
import { localize } from "../../world/wording";
import { renderRow, type RowView, type Unfolded } from "./row-view";

type Run = [RowView, ...RowView[]];

const TONES = ["good", "neutral", "bad"];

/** The rows in their order, cut wherever the kind of creature changes. */
export function runsOf(rows: readonly RowView[]): Run[] {
  const runs: Run[] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (row.kind && run?.[0].kind === row.kind) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** The total is given only to a user who may know each part of it. */
function healthView(members: readonly RowView[]): object {
  const vitals = members.flatMap((member) => member.vitals ?? []);
  const known = vitals.flatMap(({ numbers }) => numbers ?? []);
  const bands = [...new Set(vitals.map(({ band }) => band))].map((band) =>
    phrase("Tracker.Group.Band", { band, count: vitals.filter((own) => own.band === band).length }),
  );
  const shares = TONES.map((tone) => ({ tone, count: vitals.filter((own) => own.tone === tone).length }));
  return {
    numbers: known.length === members.length && {
      value: sum(known.map(({ value }) => Math.max(0, value))),
      max: sum(known.map(({ max }) => max)),
    },
    standing: members.filter(({ isDefeated }) => !isDefeated).length,
    shares: shares.filter(({ count }) => count > 0),
    hint: localize(bands),
  };
}

export async function renderRun(run: Run, unfolded: Unfolded): Promise<string> {
  const [first] = run;
  // A creature with several actions can have several rows in one run.
  const members = [...new Map(run.map((row) => [row.uuid, row])).values()];
  if (members.length === 1) return (await Promise.all(run.map((row) => renderRow(row, unfolded)))).join("");

  // All runs of one kind unfold together, since a new round can cut them differently.
  const fold = first.kind ?? "";
  const isUnfolded = unfolded.has(fold);
  return foundry.applications.handlebars.renderTemplate(templatePath("tracker/group"), {
    key: `group-${first.key}`,
    fold,
    isUnfolded,
    name: first.stem,
    img: first.img,
    order: first.order?.toString(),
    size: members.length,
    isDone: run.every(({ isDone }) => isDone),
    isHidden: members.every(({ isHidden }) => isHidden),
    isDefeated: members.every(({ isDefeated }) => isDefeated),
    next: run.find(({ canBePicked, isDone, isDefeated }) => canBePicked && !isDone && !isDefeated),
    health: healthView(members),
    rows: await Promise.all(run.map((row) => renderRow(row, unfolded, !isUnfolded && !row.isActive))),
  });
}
