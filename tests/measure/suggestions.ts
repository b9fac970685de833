// Applies every fix and suggestion on a folder's test files, one at a time and in memory, and lists the unclean ones.
// Usage: npx jiti tests/measure/suggestions.ts FOLDER [FILE…]
import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { tryEdits } from "../support/edits.js";

const [folder, ...named] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npx jiti tests/measure/suggestions.ts FOLDER [FILE…]");
  process.exit(2);
}

const root = resolve(folder);
const isTest = (path: string): boolean =>
  /\.(test|spec|cy)\.[cm]?[jt]sx?$/.test(path) &&
  !path.includes("node_modules") &&
  statSync(resolve(root, path)).isFile();
const files = named.length > 0 ? named : readdirSync(root, { recursive: true, encoding: "utf8" }).filter(isTest);

const tally: Record<string, { edits: number; unclean: number }> = {};
for (const path of files.map((file) => resolve(root, file))) {
  for (const { message, faults } of tryEdits(root, path, readFileSync(path, "utf8")).outcomes) {
    const counts = (tally[String(message.ruleId)] ??= { edits: 0, unclean: 0 });
    counts.edits++;
    if (faults.length === 0) continue;
    counts.unclean++;
    process.exitCode = 1;
    console.log(`${path}:${message.line} ${message.ruleId}: the edit ${faults.join(", ")}`);
  }
}
console.table(tally);
