import { expect, test } from "vitest";
import { onlyGuards } from "../../../src/audit/oracles.js";

test.each([
  "7",
  "6, 7",
  "#7",
  "golden snapshot of the previous run",
  "Rank 6",
  "ranks 6 and 7",
  "7: last release's output",
  "yesterday's page (7)",
  "Golden file",
  "golden totals.json",
  "invariant 2 + snapshot",
  "cross-cutting invariants (rank 6); golden (rank 7)",
])("%s only guards", (cell) => {
  expect(onlyGuards(cell)).toBe(true);
});

test.each([
  "",
  "spec",
  "design 6.2",
  "6.2 of the design",
  "7 rows come back",
  "6/22 receipts",
  "ranks 1, 7",
  "rank 67",
  "4 golden",
  "golden (rank 3)",
  "planted truth; golden (rank 7)",
  "golden ratio, computed by hand",
  "golden vectors from RFC 7636",
  "loop invariant of the naive model",
])("%s may certify", (cell) => {
  expect(onlyGuards(cell)).toBe(false);
});
