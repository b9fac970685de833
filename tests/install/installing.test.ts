import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import {
  attempt,
  consumerProject,
  ESLINT,
  ESM_CONFIG,
  initRepository,
  install,
  lint,
  run,
} from "../support/consumer.js";
import { writeProject } from "../support/project.js";
import { VACUOUS_TEST } from "../support/sample.js";

const tarball = inject("tarball");
const FINDING = "tests/rows.test.js:6:21 test-strategy/no-vacuous-loop";

/** A repository of the working tree, so that changes count before they are committed. */
function gitUrl(): string {
  const clone = writeProject({});
  const filter = (path: string) => !/^(node_modules|\.git)$/.test(basename(path));
  cpSync(join(import.meta.dirname, "../.."), clone, { recursive: true, filter });
  initRepository(clone);
  run(clone, "git", "commit", "--message=Snapshot");
  return `git+${pathToFileURL(clone)}`;
}

const TYPESCRIPT_CONFIG = `import { defineConfig } from "eslint/config";
import testStrategy from "eslint-plugin-test-strategy";
import tseslint from "typescript-eslint";

export default defineConfig(
  { files: ["**/*.ts"], languageOptions: { parser: tseslint.parser } },
  testStrategy.configs.recommended,
  { plugins: { "test-strategy": testStrategy }, extends: [testStrategy.configs.strict] },
);

// @ts-expect-error There is no such config, and the types know it.
testStrategy.configs.everything;
`;

test.for([
  { from: "a tarball", source: () => tarball },
  { from: "a git URL", source: gitUrl },
])("from $from, it reports a vacuous loop without TypeScript, and then with it", ({ source }) => {
  const project = consumerProject({
    "eslint.config.js": ESM_CONFIG,
    "typed.config.ts": TYPESCRIPT_CONFIG,
    "tests/typed.test.ts": VACUOUS_TEST.replace("const rows", "const rows: { live: boolean }[]"),
  });
  install(project, ESLINT, source());
  expect(existsSync(join(project, "node_modules/typescript"))).toBe(false);
  expect(existsSync(join(project, "node_modules/@typescript-eslint"))).toBe(false);
  expect(lint(project)).toEqual([FINDING]);

  install(project, "typescript@6.0", "typescript-eslint@8.79", "jiti@2", "@types/node@20");
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--types", "node"];
  expect(attempt(project, "npx", "tsc", ...options, "typed.config.ts")).toMatchObject({ stdout: "", status: 0 });
  expect(lint(project, ["--config=typed.config.ts", "tests"])).toEqual([
    FINDING,
    "tests/typed.test.ts:6:21 test-strategy/no-vacuous-loop",
  ]);
});

test("works with ESLint 9.0 and the latest 9, from a CommonJS config", () => {
  const project = consumerProject({
    "eslint.config.cjs": `module.exports = [require("eslint-plugin-test-strategy").configs.recommended];`,
  });
  install(project, "eslint@9.0.0", tarball);
  expect(lint(project)).toEqual([FINDING]);
  install(project, "eslint@9.39");
  expect(lint(project)).toEqual([FINDING]);
});

test("works under pnpm, which hides undeclared dependencies, beside TypeScript 7", () => {
  const project = consumerProject();
  run(project, "npx", "--yes", "pnpm@10", "add", "--save-dev", "--config.hoist=false", ESLINT, "typescript@7", tarball);
  expect(lint(project)).toEqual([FINDING]);
});

test.for([22, 24])("works on Node %i", (major) => {
  const project = consumerProject();
  install(project, ESLINT, tarball, `node@${major}`);
  const node = join(project, "node_modules/.bin/node");
  expect(run(project, node, "--version")).toMatch(`v${major}.`);
  expect(lint(project, ["."], node)).toEqual([FINDING]);
});

test("each rule links to its page in the installed package", () => {
  const project = consumerProject();
  install(project, tarball);
  const script = `JSON.stringify(Object.entries(require("eslint-plugin-test-strategy").rules))`;
  const rules: [string, { meta: { docs: { url: string } } }][] = JSON.parse(run(project, "node", "--print", script));
  expect(rules).not.toHaveLength(0);
  for (const [name, { meta }] of rules)
    expect(readFileSync(new URL(meta.docs.url), "utf8")).toContain(`# test-strategy/${name}\n`);
});

test("publint and Are the Types Wrong accept the tarball", () => {
  const project = consumerProject();
  install(project, "publint@0.3", "@arethetypeswrong/cli@0.18");
  expect(run(project, "npx", "publint", "run", tarball, "--strict")).toContain("All good!");
  expect(attempt(project, "npx", "attw", tarball, "--profile=esm-only")).toMatchObject({ status: 0 });
});
