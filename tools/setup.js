// Makes a fresh clone ready for any command. It is plain JavaScript because it runs before anything is installed.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "node_modules/.trivium-lock";

function installPackages() {
  const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === lock) return;
  execSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
  writeFileSync(STAMP, lock);
}

async function generateParsers() {
  const { default: peggy } = await import("peggy");
  for (const file of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".peggy"))) {
    const grammar = join("src", file);
    const parser = peggy.generate(readFileSync(grammar, "utf8"), {
      output: "source",
      format: "es",
      grammarSource: grammar,
    });
    writeFileSync(grammar.replace(/peggy$/, "generated.js"), parser);
    writeFileSync(
      grammar.replace(/peggy$/, "generated.d.ts"),
      "export function parse(text: string): unknown;\n",
    );
  }
}

installPackages();
await generateParsers();
