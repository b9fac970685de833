/** The smallest project with a finding, for tests of how the plugin is installed and run. */
export const SOURCE = { "src/rows.js": "export const findRows = (db) => db.rows.filter((row) => row.live);\n" };

export const VACUOUS_TEST = `import { expect, test } from "vitest";
import { findRows } from "../src/rows.js";

test("finds only live rows", () => {
  const rows = findRows({ rows: [] });
  for (const row of rows) expect(row.live).toBe(true);
});
`;

export const MENDED_TEST = VACUOUS_TEST.replace("  for (", "  expect(rows).toHaveLength(1);\n  for (");
