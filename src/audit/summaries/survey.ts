import type { Strategy } from "../../strategy/strategy.js";
import type { ProjectFile } from "../project-index.js";
import { type Progress, summariseAll } from "./pool.js";
import { type Brief, mayHoldTests } from "./summarise.js";
import type { FileSummary, TestFile } from "./summary.js";

export interface Survey {
  readonly testFiles: readonly TestFile[];
  readonly summaries: ReadonlyMap<ProjectFile, FileSummary>;
}

/** Reads each file that the briefs make worth reading. */
export async function survey(
  files: readonly ProjectFile[],
  briefs: ReadonlyMap<Strategy, Brief>,
  onProgress?: Progress,
): Promise<Survey> {
  const summaries = new Map<ProjectFile, FileSummary>();
  async function read(chosen: readonly ProjectFile[], asked: ReadonlyMap<Strategy, Brief>): Promise<void> {
    for (const [at, summary] of (await summariseAll(chosen, asked, onProgress)).entries()) {
      if (summary) summaries.set(chosen[at] as ProjectFile, summary);
    }
  }

  const candidates = files.filter((file) => isWorthReading(file, briefs.get(file.strategy) as Brief));
  await read(candidates, briefs);

  // A file with no marker of its own may be the one that runs a marked shared suite.
  const sharesMarkedTests = ({ tests }: FileSummary): boolean =>
    tests.some(({ mode, markers }) => mode === "exported" && markers.length > 0);
  if ([...summaries.values()].some(sharesMarkedTests)) {
    const unlisted = candidates.filter((file) => summaries.get(file)?.isTestFile && !summaries.get(file)?.isListed);
    await read(unlisted, new Map([...briefs].map(([strategy, brief]) => [strategy, { ...brief, depth: "tests" }])));
  }

  const testFiles = candidates.flatMap((file) => {
    const summary = summaries.get(file);
    if (!summary?.isTestFile) return [];
    return { ...file, ...summary, place: file.strategy.placeOf(file.path, { browser: summary.usesBrowser }) };
  });
  return { testFiles, summaries };
}

/** Tests seldom stand in source files, which are most of a project. */
function isWorthReading(file: ProjectFile, { depth, extractors, catalogue }: Brief): boolean {
  if (file.role !== "source") return file.role !== "other";
  return extractors.size > 0 || ((depth !== "markers" || catalogue.specs.length > 0) && mayHoldTests(file));
}
