import { dirname, resolve } from "node:path";
import { readText } from "../project/files.js";
import { relativePath } from "../strategy/globs.js";
import { CommandError } from "./command.js";
import type { Outcome } from "./junit/index.js";
import type { ProjectIndex } from "./project-index.js";
import type { TestFile, TestSummary } from "./summaries/summary.js";

/** What a real run left behind. Each part is missing unless its flag was given. */
export interface Evidence {
  /** How a test of `file.tests` or `file.borrowedTests` did, by `--junit`. */
  readonly outcomeOf: ((file: TestFile, test: TestSummary) => Outcome) | undefined;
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
  const { DamagedReportError, indexRun, outcomeOf, readJUnit } = await import("./junit/index.js");
  const reports = names.map((name) => {
    try {
      return { folder: relativePath(root, dirname(resolve(name))), cases: readJUnit(readGivenFile(name), name) };
    } catch (error) {
      throw error instanceof DamagedReportError ? new CommandError(error.message) : error;
    }
  });
  const scripts = files.filter(({ role }) => role !== "other").map(({ path }) => relativePath(root, path));
  const run = indexRun(reports, scripts);
  return (file, { path, suites, title, mode }) => {
    const outcome = outcomeOf(run, { file: relativePath(root, file.path), suites, title });
    // A shared suite's test is reported under the file that runs it, or under the one that writes it.
    const isShared = mode === "exported" || path !== file.path || file.role !== "test";
    return outcome.status === "absent" && isShared ? outcomeOf(run, { suites, title }) : outcome;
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
