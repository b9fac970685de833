import { cases } from "../support/lint.js";

const CHECKS = `
import { expect } from "vitest";
export function hasItems(list) { expect(list.length).toBeGreaterThan(0); }
export function describeList(list) { return list.length + " books"; }
`;

const guarded = (title: string, imports: string, prefix = ""): string => `
# ${title}
  ${imports}
  const books = search("a");
- ${prefix}describeList(books);
+ ${prefix}hasItems(books);
  for (const book of «books») expect(book.year).toBe(1990);`;

cases(
  { rule: "no-vacuous-loop", files: { "tests/support/checks.ts": CHECKS } },
  `
${guarded("a helper imported by name", `import { hasItems, describeList } from "./support/checks.js";`)}
${guarded("a helper in a namespace", `import * as checks from "./support/checks";`, "checks.")}
${guarded("a helper imported in the test", `const checks = await import("./support/checks");`, "checks.")}
${guarded("a helper behind barrels", `import { hasItems, describeList } from "./support";`)}
=== tests/support/index.ts
export * from "./lists";
=== tests/support/lists.ts
export { hasItems, describeList } from "./checks";
${guarded("a helper on a default export", `import checks from "./support/all";`, "checks.")}
=== tests/support/all.ts
import { hasItems, describeList } from "./checks";
export default { hasItems, describeList };
${guarded("a helper in a CommonJS file", `const { hasItems, describeList } = require("./support/old.cjs");`)}
=== tests/support/old.cjs
const assert = require("assert");
exports.hasItems = (list) => assert.ok(list.length);
module.exports.describeList = (list) => String(list.length);
${guarded("a helper that is a method", `import { checks } from "./support/object";`, "checks.")}
=== tests/support/object.ts
import { expect } from "vitest";
class Base { hasItems(list) { expect(list).not.toHaveLength(0); } }
class Checks extends Base { describeList(list) { return list.length; } }
export const checks = new Checks();
${guarded("a helper behind a tsconfig alias", `import { hasItems, describeList } from "@support/checks";`)}
=== tsconfig.json
{ "extends": "./tsconfig.base.json" }
=== tsconfig.base.json
{ "compilerOptions": { "paths": { "@support/*": ["./tests/support/*"] } } /* with a comment */ }
${guarded("a helper behind a subpath import", `import { hasItems, describeList } from "#checks";`)}
=== package.json
{ "type": "module", "imports": { "#checks": "./tests/support/checks.ts" } }
${guarded("helpers that import each other", `import { hasItems, describeList } from "./support/first";`)}
=== tests/support/first.ts
export { hasItems } from "./second";
export const describeList = (list) => list.length;
=== tests/support/second.ts
import { describeList } from "./first";
export function hasItems(list) { if (list.length === 0) throw new Error("empty: " + describeList(list)); }
# a subject behind a tsconfig alias
  import { search as look } from "@/books";
  for (const book of «look("a")») expect(book.year).toBe(1990);
=== tsconfig.json
{ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["src/*"] } } }
# a subject in another workspace
  import { branches } from "@library/branches";
  for (const branch of «branches()») expect(branch.open).toBe(true);
=== package.json
{ "workspaces": ["packages/*"], "dependencies": { "@library/branches": "workspace:*" } }
=== packages/branches/package.json
{ "name": "@library/branches", "exports": "./src/index.ts" }
=== packages/branches/src/index.ts
export function branches() { return globalThis.registry.list(); }
# a subject mocked by its alias and imported by its path
  vi.mock("@/books");
  expect(«fine(3)»).toBe(60);
> no-mocked-subject
=== tsconfig.json
{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }
# a result that a support file fetches
  import { recentBooks } from "./support/books";
  for (const book of «await recentBooks()») expect(book.year).toBe(1990);
=== tests/support/books.ts
import { loans } from "../../src/books";
export const recentBooks = async () => await loans();
# a result that a fixture gives
  import { spec } from "./support/spec";
  describe("loans", () => {
    spec("are recent", ({ books }) => {
+     expect(books).toHaveLength(2);
      for (const book of «books») expect(book.year).toBe(1990);
    });
  });
=== tests/support/spec.ts
import { test } from "vitest";
import { search } from "../../src/books";
export const spec = test.extend({ books: async ({}, use) => { await use(search("a")); } });
# a result that a set-up function's hook fetches
  import { useLibrary } from "./support/world";
  describe("loans", () => {
    const world = useLibrary();
    it("are recent", () => { for (const book of «world.books») expect(book.year).toBe(1990); });
  });
=== tests/support/world.ts
import { beforeEach } from "vitest";
import { search } from "../../src/books";
export function useLibrary() { const world = {}; beforeEach(() => { world.books = search("a"); }); return world; }
# an inner hook that replaces an outer one's value
  let books;
  beforeAll(() => { books = search("a"); });
  describe("with a known list", () => {
+   beforeEach(() => { books = [find("x")]; });
    it("is recent", () => { for (const book of «books») expect(book.year).toBe(1990); });
  });
# a runner that a support file re-exports
  import { verify } from "./support/runner";
  «verify(fine(3))»;
> no-incomplete-assertion
=== tests/support/runner.ts
export { expect as verify } from "vitest";
# a guard that may be in a missing file
  import { hasItems } from "./support/missing";
  const books = search("a");
  hasItems(books);
  for (const book of books) expect(book.year).toBe(1990);
# a check that may be in a file that does not parse
  import { looksRight } from "./support/broken";
  looksRight(fine(3));
=== tests/support/broken.ts
export function looksRight(value { expect(
# a check that may be in a cycle of re-exports
  import { looksRight } from "./support/first";
  looksRight(fine(3));
=== tests/support/first.ts
export { looksRight } from "./second";
=== tests/support/second.ts
export * from "./first";
# a check that a file does not export
  import { looksRight } from "./support/checks";
  looksRight(fine(3));
# helpers that call each other
  const even = (days) => (days === 0 ? expect(fine(0)).toBe(0) : odd(days - 1));
  const odd = (days) => even(days - 1);
  even(MAX_LOANS);
# a tsconfig that does not parse
  import { charge } from "@/fines";
  expect(charge(3)).toBe(60);
=== tsconfig.json
{ "compilerOptions": { "paths": 
# a loose bound through a team's own expect
  import { see } from "./support/see";
  «see(search("a").length).toBeAtLeast(0)»;
> no-loose-assertion
=== tests/support/see.ts
import assert from "node:assert";
export const see = (actual) => ({ toBeAtLeast(bound) { assert.ok(actual >= bound); } });
# a test function that an imported factory builds
  import { spec } from "./support/spec";
  const labelled = spec.epic("Loans");
  describe("loans", () => {
    labelled("are recent", () => { for (const book of «search("a")») expect(book.year).toBe(1990); });
  });
=== tests/support/spec.ts
import { test } from "vitest";
function build(base, labels) {
  const wrapped = (title, body) => base(title, async (context) => { console.log(labels); await body(context); });
  wrapped.epic = (epic) => build(base, { ...labels, epic });
  return wrapped;
}
export const spec = build(test, {});
`,
);
