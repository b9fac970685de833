import { basename, dirname, parse } from "node:path";
import type { Evidence } from "./evidence.js";
import { placeOf, type Row, type TestFile, type TestSummary } from "./summaries/summary.js";

const BY_OUTCOME = {
  passed: undefined,
  failed: "failed in the JUnit report",
  skipped: "was skipped in the JUnit report",
  absent: "is not in the JUnit report",
} as const;

/** Says why a test does not count for its scenario, if it does not, as a clause that follows the test's name. */
export function hollownessIn(
  testFiles: readonly TestFile[],
  { outcomeOf }: Evidence,
): (file: TestFile, test: TestSummary, rows: readonly Row[] | undefined) => string | undefined {
  const unresolved = new Set(testFiles.flatMap((file) => file.unresolvedImports.map(moduleNameOf)));
  // A shared suite's test is judged in the file that writes it.
  const flaws = new Map(
    testFiles.flatMap(({ tests }) =>
      tests.flatMap((test) => (test.cannotFail ? [[placeOf(test), test.cannotFail] as const] : [])),
    ),
  );

  return (file, test, rows) => {
    if (test.whyIdle) return test.whyIdle;
    const status = outcomeOf?.(file, test, rows).status;
    // An import that does not resolve, such as a bundler's alias, may well lead to the suite.
    if (test.mode === "exported" && status === undefined && !unresolved.has(moduleNameOf(file.path))) {
      return "is in a shared suite that no test file runs, so it is never declared";
    }
    const flaw = test.cannotFail ?? flaws.get(test.origin ?? "");
    if (flaw) return `cannot fail. Line ${flaw.line}: ${flaw.reason.replace(/\.$/, "")}`;
    return status && BY_OUTCOME[status];
  };
}

function moduleNameOf(path: string): string {
  const [name = ""] = parse(path)
    .base.replace(/^[#@~]/, "")
    .split(".");
  return name === "index" ? basename(dirname(path)) : name;
}
