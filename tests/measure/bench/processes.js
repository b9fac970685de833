// Whole processes, by the clock on the wall.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch, write } from "./scratch.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BIN = join(ROOT, JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).bin["test-strategy"]);
const PEAK_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

/** The median of some runs of Node. Exit code 1 only says that there were findings. */
export function node(args, cwd = ROOT, runs = 1) {
  const results = Array.from({ length: runs }, () => {
    const start = performance.now();
    const result = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30 });
    if (result.status !== 0 && result.status !== 1) throw new Error(`${args[0]} failed: ${result.stderr}`);
    return { ...result, ms: performance.now() - start };
  });
  return results.sort((a, b) => a.ms - b.ms)[runs >> 1];
}

export function importTime(name) {
  const script = `const start = performance.now(); await import("${name}"); console.log(performance.now() - start);`;
  const times = Array.from({ length: 7 }, () => Number(node(["--input-type=module", "-e", script]).stdout));
  return times.sort((a, b) => a - b)[3];
}

export function eslint(name, cwd, files) {
  const from = (specifier) => JSON.stringify(import.meta.resolve(specifier));
  const config = `import { CONFIGS, typescript } from ${from("./added-cost.js")}; export default [typescript(), ...CONFIGS.${name}];`;
  const args = ["-c", write(`${name}.config.mjs`, config), "-f", "json", ...files];
  const { ms, stdout } = node([join(ROOT, "node_modules/eslint/bin/eslint.js"), ...args], cwd);
  return {
    ms,
    findings: JSON.parse(stdout).flatMap(({ messages }) =>
      messages.filter(({ ruleId }) => ruleId?.startsWith("test-strategy/")),
    ).length,
  };
}

export function oxlint(rules, cwd, files) {
  const config = {
    jsPlugins: [join(ROOT, "dist/src/index.js")],
    plugins: [],
    categories: { correctness: "off" },
    rules,
  };
  const args = ["-c", write("oxlintrc.json", JSON.stringify(config)), "--no-ignore", "-f", "json", ...files];
  const { ms, stdout } = node([join(ROOT, "node_modules/oxlint/bin/oxlint"), ...args], cwd, 3);
  return {
    ms,
    findings: JSON.parse(stdout).diagnostics.filter(({ code }) => code?.startsWith("test-strategy")).length,
  };
}

export function audit(cwd, args = [], runs = 3) {
  return node([BIN, "audit", ...args], cwd, runs);
}

export function auditWithMemory(cwd) {
  const { ms, stderr } = node(["--import", PEAK_MEMORY, BIN, "audit"], cwd);
  return { ms, megabytes: Math.max(...Array.from(stderr.matchAll(/peak (\d+)/g), ([, peak]) => peak / 1024)) };
}

/** A project whose first `scenarios` test files each name a scenario, every tenth of them wrongly. */
export function generatedProject(files, scenarios) {
  const name = `project-${files}`;
  const title = (index) => `order ${index} is billed in the month after delivery ${(index * 7919) % 1000}`;
  write(`${name}/package.json`, "{}");
  write(`${name}/src/bill.js`, "export const bill = (order) => order * 2;\n");
  for (let spec = 0; spec * 10 < scenarios; spec++) {
    const headings = Array.from(
      { length: Math.min(10, scenarios - spec * 10) },
      (_, at) => `### ${title(spec * 10 + at)}`,
    );
    write(`${name}/specs/area-${spec}/spec.md`, `## Acceptance Scenarios\n\n${headings.join("\n\n")}\n`);
  }
  for (let index = 0; index < files; index++) {
    const named = index % 10 === 9 ? title(index).replace("billed", "biled") : title(index);
    const marker =
      index < scenarios ? `// @acceptance(spec="area-${Math.floor(index / 10)}", scenario="${named}")\n` : "";
    const test = `test("bills order ${index}", () => {\n  expect(bill(${index})).toBe(${index * 2});\n});\n`;
    write(
      `${name}/tests/${index % 100}/${index}.test.js`,
      `import { bill } from "../../src/bill.js";\n\n${marker}${test}`,
    );
  }
  return join(scratch, name);
}
