import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { consumerProject, ESLINT, install } from "../support/consumer.js";
import { openInEditor } from "../support/editor.js";
import { writeFiles } from "../support/project.js";
import { MENDED_TEST, VACUOUS_TEST } from "../support/sample.js";

function open(text: string, files: Record<string, string> = {}) {
  const project = consumerProject();
  writeFiles(project, files);
  install(project, ESLINT, inject("tarball"), "vscode-langservers-extracted@4.10", "vscode-jsonrpc@8");
  return { project, opened: openInEditor(project, "tests/rows.test.js", text) };
}

test("shows a finding with its range and page, offers the suggestion, and clears on an unsaved edit", async () => {
  const editor = await open(VACUOUS_TEST).opened;
  const diagnostics = await editor.diagnostics();
  expect(diagnostics).toMatchObject([
    {
      code: "test-strategy/no-vacuous-loop",
      range: { start: { line: 5, character: 20 }, end: { line: 5, character: 24 } },
    },
  ]);
  const diagnostic = diagnostics[0]!;
  expect(readFileSync(new URL(diagnostic.codeDescription.href), "utf8")).toMatch(/^# test-strategy\/no-vacuous-loop/);

  const loop = { line: 5, character: 2 };
  expect(await editor.accept(diagnostic, "Assert first that it has items.")).toEqual([
    { range: { start: loop, end: loop }, newText: "expect(rows.length).toBeGreaterThan(0);\n  " },
  ]);

  await editor.type(MENDED_TEST);
  expect(await editor.diagnostics()).toEqual([]);
});

test("clears a finding once a helper is mended on disk", async () => {
  const text = `import { findRows } from "../src/rows.js";
import { checkRows } from "./helpers.js";

test("finds two rows", () => checkRows(findRows({ rows: [] })));
`;
  const { project, opened } = open(text, { "tests/helpers.js": "export function checkRows(rows) {}" });
  const editor = await opened;
  expect(await editor.diagnostics()).toMatchObject([{ code: "test-strategy/require-meaningful-assertion" }]);

  writeFiles(project, { "tests/helpers.js": "export function checkRows(rows) { expect(rows).toHaveLength(2); }" });
  expect(await editor.diagnostics()).toEqual([]);
});

test("clears a finding once the spec has the scenario", async () => {
  const spec = "# Rows\n\n## Acceptance Scenarios\n\n### Paging\n";
  const text = MENDED_TEST.replace('test("', '// @acceptance(spec="001-rows", scenario="Only live rows")\ntest("');
  const { project, opened } = open(text, { "specs/001-rows/spec.md": spec });
  const editor = await opened;
  expect(await editor.diagnostics()).toMatchObject([{ code: "test-strategy/valid-acceptance-marker" }]);

  writeFiles(project, { "specs/001-rows/spec.md": `${spec}\n### Only live rows\n` });
  await expect.poll(editor.diagnostics, { timeout: 10_000 }).toEqual([]);
});
