import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const DIST = join(ROOT, "dist");

/** A path that the user typed is relative to where they ran npm, which is not always the project. */
export const CALLER = process.env.INIT_CWD ?? process.cwd();
