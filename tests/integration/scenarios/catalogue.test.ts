import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../../src/project/files.js";
import { catalogueFor } from "../../../src/scenarios/catalogue.js";
import { strategyIn } from "../../../src/strategy/load.js";
import { writeFiles, writeProject } from "../../support/project.js";

const plain = (title: string) => `## Acceptance Scenarios\n### ${title}`;
const catalogueIn = (root: string) => catalogueFor(strategyIn(root));

function specFilesAmong(files: string[], strategy: object = {}) {
  const empty = Object.fromEntries(files.map((file) => [file, ""]));
  const root = writeProject({ ...empty, "test-strategy.json": JSON.stringify(strategy) });
  return catalogueIn(root).specs.map(({ file }) => file);
}

test("specs are found in the conventional places, unless they are ignored or archived", () => {
  const specs = [
    "docs/plans/x/a.md",
    "openspec/changes/c/specs/a/spec.md",
    "openspec/specs/a/spec.md",
    "specs/a/b/SPEC.md",
  ];
  const others = [
    ...["docs/a.md", "specs/a/plan.md", "specs/old/spec.md", "a.feature", "openspec/changes/c/spec.md"],
    "openspec/changes/archive/c/specs/a/spec.md",
  ];
  expect(specFilesAmong([...specs, ...others], { ignore: ["specs/old/**"] })).toEqual(specs);
});

test("listed specs take the place of the conventional ones, and bring their pending changes", () => {
  const specs = [
    ".hidden/a.md",
    "app/openspec/changes/c/specs/a/spec.md",
    "app/openspec/specs/a/spec.md",
    "one.md",
    "qa/x/a.feature",
  ];
  const others = ["specs/a/spec.md", "qa/draft.feature", "qa/steps.ts", "qa/node_modules/a.feature"];
  const globs = ["./one.md", ".hidden", "*/openspec/specs/**/spec.md", "{qa,none}/**", "!**/draft.*"];
  expect(specFilesAmong([...specs, ...others], { specs: globs })).toEqual(specs);
});

test("the catalogue is kept until a spec is edited, added or deleted", () => {
  const root = writeProject({ "specs/a/spec.md": plain("lend") });
  const titles = () => catalogueIn(root).scenarios.map(({ title }) => title);
  const first = catalogueIn(root);
  expect(catalogueIn(root)).toBe(first);

  writeFiles(root, { "specs/a/spec.md": plain("lend twice") });
  expect(titles()).toEqual(["lend twice"]);
  writeFiles(root, { "specs/b/spec.md": plain("renew") });
  expect(titles()).toEqual(["lend twice", "renew"]);
  rmSync(join(root, "specs/a"), { recursive: true });
  expect(titles()).toEqual(["renew"]);
});

test("a spec past the size limit has a problem, and the others are still read", () => {
  const root = writeProject({ "specs/a/spec.md": "x".repeat(MAX_FILE_BYTES + 1), "specs/b/spec.md": plain("renew") });
  expect(catalogueIn(root).specs).toMatchObject([
    { id: "a", problem: { message: expect.stringContaining("limit") } },
    { id: "b", scenarios: [{ title: "renew" }] },
  ]);
});
