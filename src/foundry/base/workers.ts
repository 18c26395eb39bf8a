import { Refusal } from "../../engine/core/refusal";
import { phrase, type Phrase } from "../../engine/core/text";
import { SYSTEM_ID } from "./system";

export function startWorker(script: string): Worker {
  return new Worker(`systems/${SYSTEM_ID}/${script}`, { type: "module" });
}

/** Rejects if the worker's script never runs. Comlink does not notice that, and would wait forever. */
export function failureToStart(worker: Worker, whenThrown: Phrase): Promise<never> {
  return new Promise((_resolve, reject) => {
    // Only an error that the script threw has a message. Any other means that it could not be fetched.
    worker.addEventListener("error", (event) => {
      reject(new Refusal("message" in event ? whenThrown : phrase("Refusal.NotLoaded")));
    });
  });
}
