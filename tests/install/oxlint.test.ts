import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { attempt, consumerProject, ESLINT, install, lint, run } from "../support/consumer.js";
import { writeFiles } from "../support/project.js";
import { examplesOn } from "../support/rule-page.js";
import { VACUOUS_TEST } from "../support/sample.js";

const PAGES = new URL("../../docs/rules/", import.meta.url);

const CONFIGS = {
  "eslint.config.js": `import parser from "@typescript-eslint/parser";
import testStrategy from "eslint-plugin-test-strategy";
export default [{ files: ["**/*.{ts,tsx,jsx}"], languageOptions: { parser } }, testStrategy.configs.strict];`,
  "oxlint.config.mjs": `import testStrategy from "eslint-plugin-test-strategy";
export default {
  jsPlugins: ["eslint-plugin-test-strategy"],
  categories: { correctness: "off" },
  rules: testStrategy.configs.strict.rules,
};`,
};

interface OxlintDiagnostic {
  code: string;
  filename: string;
  labels: [{ span: { line: number; column: number } }];
}

function oxlint(project: string, ...args: string[]): string[] {
  const { stdout } = attempt(project, "npx", "oxlint", "--config=oxlint.config.mjs", "--format=json", ...args);
  return JSON.parse(stdout).diagnostics.map(
    ({ code, filename, labels: [{ span }] }: OxlintDiagnostic) =>
      `${filename}:${span.line}:${span.column} ${code.replace(/\((.*)\)/, "/$1")}`,
  );
}

test("oxlint finds what ESLint does in every example of every rule", () => {
  const project = consumerProject(CONFIGS);
  const pages = readdirSync(PAGES);
  const examples = pages.flatMap((page) => examplesOn(readFileSync(new URL(page, PAGES), "utf8")));
  for (const [index, { files }] of examples.entries())
    writeFiles(join(project, `examples/${index}`), { "test-strategy.json": "{}", ...files });
  install(project, ESLINT, inject("tarball"), "oxlint@1.100", "typescript@6.0", "@typescript-eslint/parser@8.79");

  const found = lint(project, ["examples"]);
  expect(new Set(found.map((finding) => finding.split(" ")[1])).size).toBe(pages.length);
  expect(oxlint(project, "examples").toSorted()).toEqual(found.toSorted());
});

test("oxlint applies a suggestion, with no ESLint installed", () => {
  const project = consumerProject(CONFIGS);
  install(project, inject("tarball"), "oxlint@1.100");
  expect(run(project, "npm", "query", "#eslint").trim()).toBe("[]");
  oxlint(project, "--fix-suggestions", "tests");
  expect(readFileSync(join(project, "tests/rows.test.js"), "utf8")).toBe(
    VACUOUS_TEST.replace("  for (", "  expect(rows.length).toBeGreaterThan(0);\n  for ("),
  );
});
