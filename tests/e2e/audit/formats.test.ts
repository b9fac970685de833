import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { runCommand } from "../../support/command.js";
import { specOf, testFileOf, writeLoans } from "../../support/loans.js";

const TITLE = "100% <b>{0}</b> [x](y) *a* | `` @team\n::error::b\x1b[31m";
const FILE = "web/a, b#[1].test.ts";

function reportAs(format: string): string {
  const root = writeLoans({
    "web/test-strategy.json": '{ "audit": { "cannot-fail": "error" } }',
    "web/empty.test.ts": "",
    [FILE]: testFileOf(`test(${JSON.stringify(TITLE)}, () => { fee(1); });`),
  });
  return runCommand(root, "audit", "web", "--format", format).stdout;
}

test("pretty gives a place that a terminal can open, and no code that it would obey", () => {
  const report = reportAs("pretty");
  expect(report).toContain(`${FILE}:2:1  error  cannot-fail\n`);
  expect(report).toMatch(/1 error, 1 warning\.\n$/);
  expect(report).not.toContain("\x1b");
});

test("github gives one command a finding, with its path from the top of the repository", () => {
  expect(reportAs("github").trimEnd().split("\n")).toEqual([
    expect.stringContaining('::error file=web/a%2C b#[1].test.ts,line=2,col=1,title=cannot-fail::"100%25 <b>'),
    expect.stringMatching(/^::warning file=web\/empty\.test\.ts,/),
    expect.stringMatching(/^::notice title=test-strategy audit::1 error, 1 warning\./),
  ]);
});

test("sarif fits the SARIF 2.1.0 schema, with no placeholder or link made of a title", () => {
  const require = createRequire(import.meta.url);
  const ajv = new Ajv({ schemaId: "auto", format: "full" });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  const validate = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  const log = JSON.parse(reportAs("sarif"));

  expect(validate(log), ajv.errorsText(validate.errors)).toBe(true);
  expect(validate({ ...log, version: "2" })).toBe(false);
  const [{ results, tool }] = log.runs;
  expect(results[0].message.text).toContain("{{0}}</b> \\[x\\](y)");
  expect(decodeURIComponent(results[0].locations[0].physicalLocation.artifactLocation.uri)).toBe(FILE);
  expect(tool.driver.rules[results[0].ruleIndex]).toEqual({
    id: "cannot-fail",
    shortDescription: { text: "A test with no assertion that can fail." },
  });
});

test("markdown shows a title as text, and mentions nobody", () => {
  const html = new MarkdownIt({ html: true }).render(reportAs("markdown"));
  expect(html).toContain("100% &lt;b&gt;{0}&lt;/b&gt; [x](y) *a* | `` <code>@team</code> ::error::b");
});

test("markdown stays small enough for a comment, and says how much is left out", () => {
  const root = writeLoans({ "specs/loans/spec.md": specOf(...Array.from({ length: 2000 }, (_, n) => `loan ${n}`)) });
  const report = runCommand(root, "audit", "--format", "markdown").stdout;
  expect(report.length).toBeLessThan(65_536);
  expect(report).toMatch(/\| `loans` \| 0 \| 0 \| 2000 \|[^]*More findings: \d+/);
});

test("--output writes the report in place of printing it", () => {
  const root = writeLoans({ "specs/loans/spec.md": specOf("a") });
  expect(runCommand(root, "audit", "--output", "out/audit.txt")).toEqual({ exitCode: 1, stdout: "", stderr: "" });
  expect(readFileSync(join(root, "out/audit.txt"), "utf8")).toBe(runCommand(root, "audit").stdout);
});
