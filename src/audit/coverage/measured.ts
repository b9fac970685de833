import { dirname, resolve } from "node:path";
import { relativePath } from "../../strategy/globs.js";
import type { Audit } from "../audit.js";
import { CommandError } from "../command.js";
import type { ProjectFile } from "../project-index.js";
import { DamagedCoverageError, type FileCoverage, readIstanbul } from "./istanbul.js";
import { inProject } from "./paths.js";

const reports = new WeakMap<Audit, ReadonlyMap<string, FileCoverage>>();

/** The product's scripts among `files` that the report of `--coverage` holds, each with its absolute path. */
export function measuredAmong(files: readonly ProjectFile[], audit: Audit): [string, FileCoverage][] {
  const report = reports.get(audit) ?? readReport(audit);
  reports.set(audit, report);
  return files.flatMap(({ path, role }) => {
    const coverage = role === "source" ? report.get(relativePath(audit.index.root, path)) : undefined;
    return coverage ? [[path, coverage]] : [];
  });
}

function readReport({ evidence: { coverage }, index: { root, files, ignored } }: Audit): Map<string, FileCoverage> {
  if (!coverage) return new Map();
  try {
    const report = inProject(readIstanbul(coverage.text), {
      root,
      folder: relativePath(root, dirname(resolve(coverage.name))),
      files: new Set([...files.map(({ path }) => path), ...ignored].map((path) => relativePath(root, path))),
    });
    if (report.size > 0) return report;
    throw new DamagedCoverageError("It names no file of this project. Check what the run's coverage includes.");
  } catch (error) {
    throw error instanceof DamagedCoverageError
      ? new CommandError(`${coverage.name} cannot be used. ${error.message}`)
      : error;
  }
}
