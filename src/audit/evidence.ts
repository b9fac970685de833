import { dirname, resolve } from "node:path";
import { readText } from "../project/files.js";
import { relativePath } from "../strategy/globs.js";
import { CommandError } from "./command.js";
import type { Outcome, TestCase } from "./junit/index.js";
import type { ProjectIndex } from "./project-index.js";
import type { Row, TestFile, TestSummary } from "./summaries/summary.js";

/** What a real run left behind. Each part is missing unless its flag was given. */
export interface Evidence {
  /** How a test of `file.tests` or `file.borrowedTests` did, by `--junit`; with `rows`, how those of its table did. */
  readonly outcomeOf: ((file: TestFile, test: TestSummary, rows?: readonly Row[]) => Outcome) | undefined;
  /** The file of `--coverage`, under the name that the user gave it. */
  readonly coverage: { readonly name: string; readonly text: string } | undefined;
}

export async function readEvidence(
  index: ProjectIndex,
  { junit, coverage }: { readonly junit: readonly string[]; readonly coverage: string | undefined },
): Promise<Evidence> {
  return {
    outcomeOf: junit.length > 0 ? await readOutcomes(index, junit) : undefined,
    coverage: coverage === undefined ? undefined : { name: coverage, text: readGivenFile(coverage) },
  };
}

async function readOutcomes({ root, files }: ProjectIndex, names: readonly string[]): Promise<Evidence["outcomeOf"]> {
  const { casesSpeltOut, combine, DamagedReportError, indexRun, outcomeOf, readJUnit } =
    await import("./junit/index.js");
  const reports = names.map((name) => {
    try {
      return { folder: relativePath(root, dirname(resolve(name))), cases: readJUnit(readGivenFile(name), name) };
    } catch (error) {
      throw error instanceof DamagedReportError ? new CommandError(error.message) : error;
    }
  });
  const scripts = files.filter(({ role }) => role !== "other").map(({ path }) => relativePath(root, path));
  const run = indexRun(reports, scripts);
  const speltOut = new Map<TestFile, ReadonlySet<TestCase>>();
  function lookUp(file: TestFile, { path, mode }: TestSummary, { suites, title }: Row): Outcome {
    const name = relativePath(root, file.path);
    if (!speltOut.has(file)) speltOut.set(file, casesSpeltOut(run, name, file.tests));
    const outcome = outcomeOf(run, { file: name, suites, title }, speltOut.get(file));
    // A shared suite's test is reported under the file that runs it, or under the one that writes it.
    const isShared = mode === "exported" || path !== file.path || file.role !== "test";
    return outcome.status === "absent" && isShared ? outcomeOf(run, { suites, title }) : outcome;
  }

  const named = new Map<TestSummary, boolean>();
  /** A runner may print a row in a way that is not foreseen. Only if it is known to print them so is one absent. */
  function namesRowsOf(file: TestFile, test: TestSummary): boolean {
    const isNamed =
      named.get(test) ??
      test.markers.some(({ rows }) => rows?.some((row) => lookUp(file, test, row).status !== "absent"));
    named.set(test, isNamed);
    return isNamed;
  }

  return (file, test, rows) => {
    if (rows?.length && namesRowsOf(file, test)) return combine(rows.map((row) => lookUp(file, test, row)));
    const whole = lookUp(file, test, test);
    // The row that failed may be another scenario's.
    return rows && whole.hasPassed ? { ...whole, status: "passed" } : whole;
  };
}

/** The text of a file that the command cannot do without. */
export function readGivenFile(name: string): string {
  try {
    return readText(name);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(
      code === "ENOENT" ? `The file ${name} does not exist.` : `${name} cannot be read (${code}).`,
    );
  }
}
