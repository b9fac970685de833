import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nearestManifest } from "../../src/project/manifest.js";
import { openProject } from "../../src/project/project.js";
import { readSource } from "../../src/project/source.js";
import { relativePath } from "../../src/strategy/globs.js";
import { strategyFor } from "../../src/strategy/load.js";
import { writeFiles, writeProject } from "../support/project.js";

const json = JSON.stringify;

/** Resolves in a newly opened project, as each lint does. */
function resolved(root: string, specifier: string, from = "tests/a.test.ts") {
  const importer = join(root, from);
  const { kind, id } = openProject(strategyFor(importer)).resolve(specifier, importer);
  return `${kind} ${id.startsWith(root) ? relativePath(root, id) : id}`;
}

describe("resolving in one package", () => {
  const files = {
    "package.json": json({
      name: "@shop/cart",
      exports: { ".": { types: "./dist/main.d.ts", import: "./dist/main.js" }, "./*": "./dist/esm/parts/*.mjs" },
      imports: { "#tax": "./src/tax.ts" },
      devDependencies: { pg: "^8.0.0" },
    }),
    "tsconfig.json": json({ extends: "@absent/tsconfig", compilerOptions: { paths: { "@/*": ["./src/*"] } } }),
    "src/main.ts": "",
    "src/tax.ts": "",
    "src/rates.json": "{}",
    "src/parts/index.tsx": "",
    "src/parts/line.ts": "",
    "src/tax.test.ts": "",
    "tests/helpers.js": "",
    "node_modules/hoisted/index.js": "",
  };

  test.each([
    ["../src/tax.js", "subject src/tax.ts"],
    ["../src/parts", "subject src/parts/index.tsx"],
    ["../src/rates.json?raw", "subject src/rates.json"],
    ["./helpers", "support tests/helpers.js"],
    ["../src/tax.test", "support src/tax.test.ts"],
    ["@/tax", "subject src/tax.ts"],
    ["#tax", "subject src/tax.ts"],
    ["@shop/cart", "subject src/main.ts"],
    ["@shop/cart/line", "subject src/parts/line.ts"],
    ["@shop/cart/generated", "subject generated"],
    ["pg/lib/client", "package pg/lib/client"],
    ["hoisted", "package hoisted"],
    ["npm:express@4/lib", "package express/lib"],
    ["jsr:@std/assert@^1", "package @std/assert"],
    ["fs/promises", "builtin fs/promises"],
    ["node:sqlite", "builtin sqlite"],
    ["bun:test", "builtin bun:test"],
    ["$lib/cart", "unknown $lib/cart"],
    ["./absent", "unknown ./absent"],
    ["", "unknown "],
  ])("%s is %s", (specifier, expected) => {
    expect(resolved(writeProject(files), specifier)).toBe(expected);
  });

  test("a broken tsconfig costs only its own aliases", () => {
    const root = writeProject({ ...files, "tsconfig.json": "{ broken" });
    expect(["../src/tax", "#tax", "@/tax"].map((specifier) => resolved(root, specifier))).toEqual([
      "subject src/tax.ts",
      "subject src/tax.ts",
      "unknown @/tax",
    ]);
  });

  test.each([
    ["a jsconfig", { "jsconfig.json": json({ compilerOptions: { baseUrl: "src" } }) }],
    [
      "a referenced tsconfig",
      {
        "tsconfig.json": json({ files: [], references: [{ path: "./tsconfig.app.json" }] }),
        "tsconfig.app.json": json({ include: ["src", "tests"], compilerOptions: { baseUrl: "src" } }),
      },
    ],
  ])("follows %s", (_, configs) => {
    expect(resolved(writeProject({ ...configs, "src/tax.js": "" }), "tax")).toBe("subject src/tax.js");
  });

  test("a project inside node_modules is still project code", () => {
    const root = writeProject({ "node_modules/x/test-strategy.json": "{}", "node_modules/x/a.js": "" });
    expect(resolved(root, "./a", "node_modules/x/a.test.js")).toBe("subject node_modules/x/a.js");
  });

  test("the next lint sees new files, deleted files and changed configuration", () => {
    const root = writeProject({ "package.json": "{}" });
    const all = () => ["../src/tax", "~/tax", "pg"].map((specifier) => resolved(root, specifier).split(" ")[0]);
    expect(all()).toEqual(["unknown", "unknown", "unknown"]);
    writeFiles(root, {
      "src/tax.ts": "",
      "tsconfig.json": json({ compilerOptions: { paths: { "~/*": ["./src/*"] } } }),
      "package.json": json({ dependencies: { pg: "*" } }),
    });
    expect(all()).toEqual(["subject", "subject", "package"]);
    rmSync(join(root, "src/tax.ts"));
    expect(all()).toEqual(["unknown", "unknown", "package"]);
  });
});

describe.each([
  ["npm", { "package.json": json({ workspaces: ["libs/*", "!libs/old"] }) }],
  ["Yarn", { "package.json": json({ workspaces: { packages: ["./libs/**", "!libs/old"] } }) }],
  ["pnpm", { "pnpm-workspace.yaml": "\uFEFFpackages:\r\n  - 'libs/*' # all\r\n  - '!libs/old'\r\n" }],
])("resolving in a workspace of %s, with nothing installed", (_, declaration) => {
  const dependencies = { "@shop/db": "^1.0.0", express: "^5.0.0", empty: "workspace:*", old: "*", fresh: "*" };
  const files = {
    ...declaration,
    "libs/app/package.json": json({ dependencies: { ...dependencies, near: "file:../../near" } }),
    "libs/db/package.json": json({ name: "@shop/db", version: "1.2.0", main: "dist/index.js" }),
    "libs/db/src/index.ts": "",
    "libs/empty/package.json": json({ name: "empty", main: "dist/index.js" }),
    "libs/express/package.json": json({ name: "express", version: "0.0.0" }),
    "libs/express/index.js": "",
    "libs/old/package.json": json({ name: "old" }),
    "near/package.json": json({ name: "near" }),
    "near/index.js": "",
  };
  const from = "libs/app/a.test.ts";

  test.each([
    ["@shop/db", "subject libs/db/src/index.ts"],
    ["near", "subject near/index.js"],
    ["empty", "unknown empty"],
    ["express", "package express"],
    ["old", "package old"],
  ])("%s is %s", (specifier, expected) => {
    expect(resolved(writeProject(files), specifier, from)).toBe(expected);
  });

  test("the next lint sees a new member", () => {
    const root = writeProject(files);
    expect(resolved(root, "fresh", from)).toBe("package fresh");
    writeFiles(root, { "libs/fresh/package.json": json({ name: "fresh" }), "libs/fresh/index.js": "" });
    expect(resolved(root, "fresh", from)).toBe("subject libs/fresh/index.js");
  });

  test("a strategy can name a member as a package", () => {
    const root = writeProject({ ...files, "test-strategy.json": json({ ioModules: { database: ["@shop/db"] } }) });
    const strategy = strategyFor(join(root, from));
    expect(strategy.ioKindOf(openProject(strategy).resolve("@shop/db", join(root, from)))).toBe("database");
  });
});

test("a link in node_modules leads back to project code", () => {
  const root = writeProject({ "shared/index.js": "" });
  mkdirSync(join(root, "node_modules"));
  symlinkSync(join(root, "shared"), join(root, "node_modules/shared"), "junction");
  expect(resolved(root, "shared")).toBe("subject shared/index.js");
});

test("the nearest readable package.json gives the commands", () => {
  const root = writeProject({ "package.json": json({ bin: { shop: "./cli.js" } }), "src/package.json": "{ broken" });
  expect(nearestManifest(join(root, "src/a.ts"))?.bins).toEqual([join(root, "cli.js")]);
});

describe("reading", () => {
  test("parses a file once until it changes, without its byte-order mark", () => {
    const root = writeProject({ "a.ts": "\uFEFFone();" });
    const path = join(root, "a.ts");
    const project = openProject(strategyFor(path));
    const first = project.read(path);
    expect(first?.text).toBe("one();");
    expect(project.read(path)).toBe(first);
    writeFiles(root, { "a.ts": "three();" });
    expect(project.read(path)?.text).toBe("three();");
  });

  test.each([
    ["absent.ts", "does not exist"],
    ["data.json", "not a JavaScript or TypeScript file"],
    ["broken.ts", "syntax error"],
    ["huge.js", "limit of 2 MB"],
  ])("%s gives no source because of: %s", (name, problem) => {
    const root = writeProject({ "data.json": "{}", "broken.ts": "let = ;", "huge.js": ";".repeat(3_000_000) });
    expect(readSource(join(root, name))).toMatchObject({ problem: expect.stringContaining(problem) });
  });
});
