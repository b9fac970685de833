import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as typescriptParser from "@typescript-eslint/parser";
import { Linter } from "eslint";
import { afterAll, expect, test } from "vitest";
import testStrategy from "../../src/index.js";
import { LIBRARY } from "./library.js";
import { writeFiles, writeProject } from "./project.js";

export const CAN_FAIL_RULES = [
  "no-tautological-assertion",
  "no-loose-assertion",
  "no-vacuous-loop",
  "no-vacuous-conditional",
  "no-swallowed-assertion",
  "no-incomplete-assertion",
  "no-floating-assertion",
  "require-meaningful-assertion",
  "no-mocked-subject",
  "require-subject",
];

export const SUBJECT_IMPORTS = `
import { search, find, page, index, slug, fine, isLate, parse, check, stamp } from "../src/books";
import { visit, load, lend, loans, history, MAX_LOANS, GENRES } from "../src/books";
import { Shelf, Card, Isbn } from "../src/shelf";
`;

export const PRELUDE = `
import assert from "node:assert/strict";
import { afterEach, beforeAll, beforeEach, describe, expect, it, test, vi } from "vitest";${SUBJECT_IMPORTS}`;

export interface LintOptions {
  /** The default is the ten rules on whether a test can fail. */
  readonly rules?: readonly string[] | "strict";
  readonly parser?: "typescript" | "default";
  readonly path?: string;
  /** More files, which go into a copy of the project that lasts for the calling test. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Problem {
  /** Without the namespace; `syntax` if the code does not parse. */
  readonly rule: string;
  readonly message: string;
  readonly line: number;
  readonly underlined: string;
  /** The whole text after each suggestion. */
  readonly suggested: readonly string[];
}

const sharedRoot = realpathSync(mkdtempSync(join(tmpdir(), "test-strategy-")));
mkdirSync(join(sharedRoot, ".git"));
writeFiles(sharedRoot, LIBRARY);
afterAll(() => rmSync(sharedRoot, { recursive: true, force: true }));

/** Lints a file of the library project with real ESLint. */
export function lint(code: string, options: LintOptions = {}): Problem[] {
  const { rules = CAN_FAIL_RULES, parser = "typescript", path = "tests/case.test.ts", files = {} } = options;
  const root = Object.keys(files).length > 0 ? writeProject({ ...LIBRARY, ...files }) : sharedRoot;
  const { strict } = testStrategy.configs;
  const config: Linter.Config = {
    ...strict,
    ...(rules !== "strict" && { rules: Object.fromEntries(rules.map((rule) => [`test-strategy/${rule}`, "error"])) }),
    files: ["**/*.{js,jsx,cjs,mjs,ts,tsx}"],
    linterOptions: { noInlineConfig: true },
    languageOptions:
      parser === "typescript" ? { parser: typescriptParser } : { parserOptions: { ecmaFeatures: { jsx: true } } },
  };
  const linter = new Linter({ cwd: root });
  return linter.verify(code, config, join(root, path)).map((found) => {
    const offset = (line = found.line, column = found.column) =>
      linter.getSourceCode().getIndexFromLoc({ line, column: column - 1 });
    return {
      rule: found.fatal ? "syntax" : String(found.ruleId).replace("test-strategy/", ""),
      message: found.message,
      line: found.line,
      underlined: found.fatal ? "" : code.slice(offset(), offset(found.endLine, found.endColumn)),
      suggested: (found.suggestions ?? []).map(
        ({ fix }) => code.slice(0, fix.range[0]) + fix.text + code.slice(fix.range[1]),
      ),
    };
  });
}

export interface TableOptions extends Omit<LintOptions, "parser"> {
  /** The rule that reports the defective twins, unless a case names another. */
  readonly rule?: string;
  /** What stands above each case. The default imports Vitest, `assert` and the library. */
  readonly prelude?: string;
  /** The test that holds a case which declares none, with `BODY` for the case. */
  readonly wrapper?: string;
}

/** A table's options for another runner or assertion library. */
export function dialect(imports: string, wrapper: string): TableOptions {
  return { prelude: SUBJECT_IMPORTS + imports, wrapper };
}

/**
 * Declares a test for each twin in a table. A case reads as the diff that mends it:
 *
 *     # the title
 *       const books = search("a");
 *     + expect(books).toHaveLength(2);                         only in the sound twin
 *     - expect(«books»)…                                       only in the defective twin
 *       for (const book of «books») expect(book.year).toBe(1); «» mark each range that is reported
 *     > no-vacuous-loop: may be empty                          the rule and part of its message, both optional
 *     === tests/support/books.ts                               the lines below make another file
 *
 * With no `+` or `-` line there is one twin, which is defective if it has a `«` or a `>` line. Each twin is linted with
 * the TypeScript parser and, unless it has types, with the default one.
 */
export function cases(options: TableOptions, table: string): void {
  for (const entry of table.split(/^(?=# )/m).slice(1)) {
    const [own = "", ...others] = entry.split(/^=== (.+)\n/m);
    const [heading = "", ...lines] = own.trimEnd().split("\n");
    const title = heading.replace(/^\S+ /, "");

    const files = { ...options.files };
    for (let at = 0; at < others.length; at += 2) files[others[at]!] = others[at + 1]!;
    const has = (mark: string) => lines.some((line) => line.startsWith(mark));
    const isPair = has("+ ") || has("- ");
    const isDefective = has("> ") || own.includes("«");

    if (isPair || !isDefective) {
      test(`leaves alone: ${title}`, () => {
        const runs = underEachParser(twin(lines, "+", options), { ...options, files });
        expect(runs.flat().map(({ rule, underlined, message }) => `${rule} «${underlined}» ${message}`)).toEqual([]);
      });
    }
    if (isPair || isDefective) {
      test(`reports: ${title}`, () => {
        const [, rule = options.rule, says = ""] = /^> (?:((?:no|require)-[a-z-]+):? ?)?(.*)/m.exec(own) ?? [];
        const code = twin(lines, "-", options);
        const ranges = Array.from(code.matchAll(/«([^»]*)»/g), (mark) => mark[1]);
        const wanted = (ranges.length > 0 ? ranges : [expect.any(String)]).map((underlined) => ({
          rule,
          underlined,
          message: expect.stringContaining(says),
        }));
        const runs = underEachParser(code, { ...options, files });
        expect(runs).toMatchObject(runs.map(() => wanted));
      });
    }
  }
}

function twin(lines: readonly string[], side: "+" | "-", options: TableOptions): string {
  const { prelude = PRELUDE, wrapper = `it("follows the lending rules", async () => {\nBODY\n});` } = options;
  const kept = lines.filter((line) => !/^[-+>] /.test(line) || line.startsWith(side)).map((line) => line.slice(2));
  const code = kept.join("\n");
  if (/^(?:describe|suite|it|test|Deno\.test)\b/m.test(code)) return `${prelude}\n${code}\n`;
  const isTopLevel = (line: string) => /^(?:import |(?:vi|jest)\.mock\(|mock\.module\()/.test(line);
  const body = kept.filter((line) => !isTopLevel(line)).join("\n");
  return [prelude, ...kept.filter(isTopLevel), wrapper.replace("BODY", () => body), ""].join("\n");
}

function underEachParser(marked: string, options: LintOptions): Problem[][] {
  const code = marked.replace(/[«»]/g, "");
  const plain = lint(code, { ...options, parser: "default" });
  return [lint(code, options), ...(plain[0]?.rule === "syntax" ? [] : [plain])];
}
