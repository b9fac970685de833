import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { strategyFingerprint } from "../../src/fingerprint.js";
import { strategyFor } from "../../src/strategy/load.js";
import { writeFiles, writeProject } from "../support/project.js";

describe("finding the strategy", () => {
  test("without a file, the root is the repository, or else the outermost package", () => {
    const root = writeProject({ "app/package.json": "{}", "app/lib/package.json": "{}" });
    const file = join(root, "app/lib/a.test.ts");
    expect(strategyFor(file)).toMatchObject({ root, preset: "default", file: undefined });
    rmSync(join(root, ".git"), { recursive: true });
    expect(strategyFor(file).root).toBe(join(root, "app"));
  });

  test("the nearest file applies alone, however it was saved", () => {
    const root = writeProject({
      "test-strategy.json": '{ "preset": "tiered" }',
      "app/test-strategy.json": '\uFEFF{\r\n  // Generated.\r\n  "ignore": ["gen/**",],\r\n}\r\n',
    });
    const strategy = strategyFor(join(root, "app/a.test.ts"));
    expect(strategy.preset).toBe("default");
    expect(strategy.isIgnored(join(root, "app/gen/a.ts"))).toBe(true);
  });

  test("each file of a chain keeps its globs relative to itself", () => {
    const root = writeProject({
      "test-strategy.json": '{ "preset": "hexagonal", "ignore": ["app/gen"], "tiers": { "core": { "budgetMs": 5 } } }',
      "app/test-strategy.json": '{ "extends": "../test-strategy.json", "tiers": { "core": { "files": ["src/*"] } } }',
    });
    const file = join(root, "app/src/a.test.ts");
    const strategy = strategyFor(file);
    expect(strategy.placeOf(file, { browser: false })).toMatchObject({ tier: "core", policy: { budgetMs: 5 } });
    expect(strategy.isIgnored(join(root, "app/gen/a.ts"))).toBe(true);
    expect(strategy.layers.match({ kind: "subject", id: join(root, "lib/adapters/db/pool.ts") })).toBe("db");
  });

  test("a new, changed or deleted file takes effect on the next call", () => {
    const root = writeProject({});
    const current = () => strategyFor(join(root, "tests/a.test.ts"));
    const first = current();
    expect(current()).toBe(first);
    writeFiles(root, { "test-strategy.json": '{ "extends": "base.json" }' });
    expect(current().problem?.message).toContain('`extends` names no file: "base.json"');
    writeFiles(root, { "base.json": '{ "preset": "tiered" }' });
    expect(current().preset).toBe("tiered");
    writeFiles(root, { "base.json": '{ "preset": "boundary" }' });
    expect(current().preset).toBe("boundary");
    rmSync(join(root, "test-strategy.json"));
    expect(current().preset).toBe("default");
  });
});

describe("a wrong strategy", () => {
  test("points into the extended file, and leaves the default preset in force", () => {
    const root = writeProject({
      "test-strategy.json": '{ "preset": "tiered", "extends": "base.json" }',
      "base.json": '{\n  "shape": ["unti"]\n}',
    });
    expect(strategyFor(join(root, "a.test.ts"))).toMatchObject({
      preset: "default",
      problem: { file: join(root, "base.json"), line: 2, column: 13 },
    });
  });

  test("names the files of a cycle", () => {
    const root = writeProject({
      "test-strategy.json": '{ "extends": "a.json" }',
      "a.json": '{ "extends": "b.json" }',
      "b.json": '{ "extends": "c.json" }',
      "c.json": '{ "extends": "a.json" }',
    });
    expect(strategyFor(join(root, "a.test.ts")).problem?.message).toBe(
      "`extends` makes a cycle: c.json -> a.json -> b.json -> c.json.",
    );
  });

  test.each([
    ["too large", " ".repeat(3_000_000), "limit of 2 MB"],
    ["nested without end", "[".repeat(100_000), "cannot be read"],
  ])("is refused when it is %s", (_, text, message) => {
    const root = writeProject({ "test-strategy.json": text });
    expect(strategyFor(join(root, "a.test.ts")).problem?.message).toContain(message);
  });
});

describe("the fingerprint", () => {
  test.each([
    ["test-strategy.json", true],
    ["base.json", true],
    ["app/deep/test-strategy.json", true],
    ["app/new/test-strategy.json", true],
    ["app/node_modules/x/test-strategy.json", false],
    ["app/.cache/test-strategy.json", false],
    ["other/test-strategy.json", false],
  ])("changes with %s: %s", (name, changes) => {
    const root = writeProject({
      "test-strategy.json": "{}",
      "base.json": "{}",
      "app/deep/test-strategy.json": '{ "extends": "../../base.json" }',
    });
    const before = strategyFingerprint(join(root, "app"));
    writeFiles(root, { [name]: '{ "preset": "tiered" }' });
    expect(strategyFingerprint(join(root, "app")) !== before).toBe(changes);
  });
});
