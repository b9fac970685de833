import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, inject, test } from "vitest";
import { attempt, consumerProject, ESLINT, install } from "../support/consumer.js";
import { writeFiles } from "../support/project.js";
import { MENDED_TEST } from "../support/sample.js";

interface Workflow {
  jobs: Record<string, { steps: { name?: string; run?: string }[] }>;
}

/** Runs the named steps of a recipe in the shell that GitHub Actions uses. */
function runSteps(project: string, recipe: string) {
  const { jobs } = load(readFileSync(new URL(`../../docs/recipes/${recipe}`, import.meta.url), "utf8")) as Workflow;
  return Object.values(jobs)
    .flatMap(({ steps }) => steps.filter(({ name }) => name))
    .map(({ run = "" }) => attempt(project, "env", "GITHUB_STEP_SUMMARY=summary.md", "bash", "-e", "-c", run));
}

test("the CI recipe fails with annotations, a summary and SARIF, and passes once the test is mended", () => {
  const project = consumerProject();
  const read = (file: string) => readFileSync(join(project, file), "utf8");
  writeFiles(project, { "specs/001-rows/spec.md": "## Acceptance Scenarios\n\n### Only live rows\n" });
  install(project, ESLINT, inject("tarball"));

  expect(runSteps(project, "test-strategy.yml")).toMatchObject([
    { status: 1, stdout: expect.stringContaining("test-strategy/no-vacuous-loop") },
    { status: 1, stdout: expect.stringMatching(/^::error file=specs\/001-rows\/spec.md,line=3,/m) },
    { status: 0 },
  ]);
  expect(read("summary.md")).toContain("Only live rows");
  expect(JSON.parse(read("audit.sarif")).runs).toMatchObject([{ results: [{ ruleId: "uncovered-scenario" }] }]);

  writeFiles(project, { "tests/rows.test.js": MENDED_TEST.replace("finds only", "[001-rows] Only") });
  expect(runSteps(project, "test-strategy.yml").map(({ status }) => status)).toEqual([0, 0, 0]);
});

test("the review recipe hands reviewdog a suggestion, and fails if ESLint cannot run", () => {
  const project = consumerProject();
  install(project, ESLINT, inject("tarball"));

  expect(runSteps(project, "review.yml")).toMatchObject([{ status: 0 }]);
  expect(JSON.parse(readFileSync(join(project, "eslint.rdjson"), "utf8")).diagnostics).toMatchObject([
    { suggestions: [{ text: "expect(rows.length).toBeGreaterThan(0);\n  " }] },
  ]);

  writeFiles(project, { "eslint.config.js": "export default [" });
  expect(runSteps(project, "review.yml")).toMatchObject([{ status: 1 }]);
});
