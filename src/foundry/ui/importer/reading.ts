import { wrap } from "comlink";
import { requireWithin } from "../../../engine/core/limits";
import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import type { PasteReader, ShownReading } from "../../../engine/rules/stat-blocks/job";
import { failureToStart, startWorker } from "../../base/workers";

export const NOTHING_READ: ShownReading = { creatures: [], problems: [], heads: [], problemCount: 0 };

/** Reads in a worker, which lasts as long as the work. If that is aborted, the promise stays pending. */
export async function readPaste(
  gameId: string,
  pasted: string,
  names: string[],
  signal: AbortSignal,
): Promise<ShownReading> {
  requireWithin("pastedCharacters", pasted.length);
  if (pasted === "") return NOTHING_READ;
  const failed = phrase("Import.Failed");
  const worker = startWorker("reader.mjs");
  signal.addEventListener("abort", () => worker.terminate());
  try {
    const asked = wrap<PasteReader>(worker)
      .read(gameId, pasted, names)
      .catch((error: unknown) => {
        console.error(error);
        return { refusal: failed };
      });
    const answer = await Promise.race([asked, failureToStart(worker, failed)]);
    if ("refusal" in answer) throw new Refusal(answer.refusal);
    return JSON.parse(answer.json) as ShownReading;
  } finally {
    worker.terminate();
  }
}
