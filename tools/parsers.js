import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import peggy from "peggy";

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
    "export function parse(text: string): unknown;\nexport class SyntaxError extends Error {}\n",
  );
}
