// Prints a seeded sample of each rule's findings, spread over the projects, with the code round each, to be judged.
// Usage: npm run measure:precision -- FOLDER [SEED] [SIZE], where each folder in FOLDER is a project.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { CONFIGS, eslintWith } from "./bench/added-cost.js";
import { isNamedAsTest, scriptsIn } from "./corpus.js";

const [given = ".", seed = "1", size = "30"] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const files = scriptsIn(folder).filter(
  (path) => isNamedAsTest(path) || relative(folder, path).split(sep)[1] === "test",
);
const eslint = eslintWith(folder, CONFIGS.ours);

const byRule = new Map();
for (const path of files) {
  const [{ messages = [] } = {}] = await eslint.lintFiles([path]);
  for (const { ruleId, line, message } of messages.filter((each) => each.ruleId?.startsWith("test-strategy/"))) {
    const place = `${relative(folder, path)}:${line}`;
    const lot = createHash("sha256").update(`${seed} ${place}`).digest("hex");
    byRule.set(ruleId, [...(byRule.get(ruleId) ?? []), { path, line, message, place, lot }]);
  }
}

/** Each project's first draw, then each one's second, and so on. */
function sample(findings) {
  const drawn = new Map();
  return findings
    .toSorted((a, b) => a.lot.localeCompare(b.lot))
    .map((finding) => {
      const [project] = finding.place.split(sep);
      drawn.set(project, (drawn.get(project) ?? 0) + 1);
      return { ...finding, turn: drawn.get(project) };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, Number(size));
}

for (const [rule, findings] of [...byRule].sort()) {
  console.log(`\n# ${rule}: ${findings.length} findings in ${files.length} files`);
  for (const { path, line, message, place } of sample(findings)) {
    const code = readFileSync(path, "utf8")
      .split("\n")
      .map((text, at) => `${at + 1 === line ? ">" : " "} ${text}`);
    console.log(`\n## ${place}\n${message}\n\n${code.slice(Math.max(0, line - 13), line + 14).join("\n")}`);
  }
}
