import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths";

export interface Words {
  [key: string]: string | Words;
}

function merge(into: Words, from: Words, file: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value, file);
    else throw new Error(`${file}: "${key}" is in another language file too.`);
  }
}

/** A language is written as a folder of files, one for each part of the system, and shipped as one. */
export function readLanguage(code: string): Words {
  const folder = join(ROOT, "lang", code);
  const words: Words = {};
  for (const file of readdirSync(folder).sort())
    merge(words, JSON.parse(readFileSync(join(folder, file), "utf8")) as Words, file);
  return words;
}
