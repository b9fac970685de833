import { writeProject } from "./project.js";

/** A test's body that runs project code and can fail. */
export const SOUND = "() => { expect(fee(2)).toBe(4); }";

/** A plain spec whose first scenario is on line 2, and each next one on the next line. */
export function specOf(...titles: string[]): string {
  return ["## Acceptance Scenarios", ...titles.map((title) => `### ${title}`), ""].join("\n");
}

/** A test file whose first line of `code` is line 2. */
export function testFileOf(...code: string[]): string {
  return ['import { describe, expect, test } from "vitest"; import { fee } from "#fee";', ...code, ""].join("\n");
}

/** A project whose tests can import `fee`. */
export function writeLoans(files: Record<string, string>): string {
  return writeProject({
    "package.json": '{ "name": "loans", "imports": { "#fee": "./src/fee.ts" } }',
    "src/fee.ts": "export const fee = (days: number) => days * 2;",
    ...files,
  });
}
