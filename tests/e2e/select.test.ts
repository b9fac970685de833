import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { writeProject } from "../support/project.js";

const CLI = fileURLToPath(new URL("../../dist/src/audit/cli.js", import.meta.url));
const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));

const RUNNERS = {
  vitest: { command: "node_modules/.bin/vitest run", header: 'import { describe, test } from "vitest";' },
  jest: { command: "node_modules/.bin/jest", header: "" },
  node: { command: "node --test", header: 'const { describe, test } = require("node:test");' },
  playwright: {
    command: "node_modules/.bin/playwright test --workers=1",
    header: 'const { test } = require("@playwright/test");\nconst { describe } = test;',
  },
};
type RunnerName = keyof typeof RUNNERS;

/** Each test notes that it ran. */
function project(runner: RunnerName, extra = ""): string {
  const header = `${RUNNERS[runner].header}
    const ran = (id) => process.getBuiltinModule("fs").appendFileSync("ran.txt", id + "\\n");\n`;
  const root = writeProject({
    "package.json": "{}",
    "test-strategy.json": '{ "dimensions": { "path": { "values": ["happy", "grumpy"] } } }',
    "specs/loans/spec.md": "## Acceptance Scenarios\n### lend\n### renew\n### lose",
    "specs/fees/spec.md": "## Acceptance Scenarios\n### waive",
    "tests/integration/[id] loans.test.js": `${header}
      describe("desk @path:happy", () => {
        // @acceptance("loans", "lend")
        test("it's \\"$(touch oops)\\" a|b (c)\\n@smoke", () => ran("quoted"));
        test("counts", () => ran("desk counts"));
      });
      describe("[loans] renew", () => { test("counts", () => ran("renew counts")); });
      for (const [spec, name] of [["loans", "lend"], ["fees", "waive"]]) test(\`[\${spec}] \${name}\`, () => ran(name));
      test("[loans] lend is no marker here", () => ran("longer"));
      ${extra}`,
    "tests/unit/fees.test.js": `${header}test("adds @smoke", () => ran("unit"));`,
    "other/tests/integration/[id] loans.test.jsx":
      runner === "vitest" ? `${header}test("[loans] lend", () => ran("other"));` : "",
  });
  symlinkSync(MODULES, join(root, "node_modules"));
  return root;
}

function select(root: string, ...args: string[]) {
  return spawnSync(process.execPath, [CLI, "select", ...args], { cwd: root, encoding: "utf8" });
}

function run(runner: RunnerName, args: string[], extra?: string) {
  const root = project(runner, extra);
  const { stdout } = select(root, "tests", "--runner", runner, ...args);
  const { PATH, HOME } = process.env;
  const { status } = spawnSync("sh", ["-c", `${RUNNERS[runner].command} ${stdout}`], {
    cwd: root,
    env: { PATH, HOME },
  });
  const log = join(root, "ran.txt");
  const ran = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").sort() : [];
  return { ran, hasPassed: status === 0, wasInjected: existsSync(join(root, "oops")) };
}

describe.each(Object.keys(RUNNERS) as RunnerName[])("%s", { timeout: 60_000 }, (runner) => {
  test("runs just the tests of a spec, whatever their titles hold", () => {
    const ran = ["lend", "quoted", "renew counts"];
    expect(run(runner, ["--spec", "loans"])).toEqual({ ran, hasPassed: true, wasInjected: false });
  });

  test("runs nothing, and fails, for an empty selection", () => {
    expect(run(runner, ["--scenario", "lose"])).toMatchObject({ ran: [], hasPassed: false });
  });
});

describe("a selection", { timeout: 60_000 }, () => {
  test.each([
    [["--tier", "unit"], ["unit"]],
    [["--tag", "smoke", "--tag", "@path:happy"], ["quoted"]],
    [["--tag", "coverage:full", "--scenario", "Waive"], ["waive"]],
  ])("by %j runs %j", (args, ran) => {
    expect(run("node", args).ran).toEqual(ran);
  });

  test.each(["vitest", "jest"] as const)("runs one row of a table in %s", (runner) => {
    const table =
      'test.each([{ spec: "loans", name: "lose" }, { spec: "fees", name: "waive" }])("[$spec] $name", (row) => ran(row.name));';
    expect(run(runner, ["--scenario", "lose"], table).ran).toEqual(["lose"]);
  });

  test("finds a Playwright test by the tags in its options", () => {
    const tagged =
      'describe("a", { tag: "@path:grumpy" }, () => { test("b", { tag: ["@smoke"] }, () => ran("tagged")); });';
    expect(run("playwright", ["--tag", "smoke", "--tag", "path:grumpy"], tagged).ran).toEqual(["tagged"]);
  });

  test("warns of a namesake that will run too", () => {
    const root = project("vitest", '// @acceptance("loans", "lose")\ntest("same", () => {});\ntest("same", () => {});');
    expect(select(root, "--runner", "vitest", "--scenario", "lose").stderr).toContain("1 other test");
  });

  test.each([
    [["--runner", "vitest", "--spec", "lons"], 'Did you mean "loans"?'],
    [["--runner", "vitest", "--scenario", "renw"], 'Did you mean "renew"?'],
    [["--runner", "vitest", "--tag", "path:hapy"], 'Did you mean "happy"?'],
    [["--runner", "vitest", "--teir", "unit"], 'Did you mean "--tier"?'],
    [["--runner", "vitest"], "Say what to select"],
    [["--tier", "unit"], "Name a --runner"],
  ])("by %j is refused, and still names no test", (args, message) => {
    expect(select(project("vitest"), ...args)).toMatchObject({
      status: 2,
      stdout: "test-strategy-selected-no-tests\n",
      stderr: expect.stringContaining(message),
    });
  });
});
