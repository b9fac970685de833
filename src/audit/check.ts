import type { Analysis } from "../analysis.js";
import type { CheckSetting, Strategy } from "../strategy/strategy.js";
import type { CheckName } from "../strategy/vocabulary.js";
import type { Audit } from "./audit.js";
import type { Evidence } from "./evidence.js";
import type { ProjectFile } from "./project-index.js";
import type { Depth, TestFile } from "./summaries/summary.js";

export interface Finding {
  /** Absolute. */
  readonly path: string;
  /** Both count from 1, which is also the default. */
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  /** The evidence, and what to do next. Name other files with `audit.index.nameOf`. */
  readonly message: string;
  /** What it is about within its file, such as a title or a route. The baseline keeps this, so no line and no secret. */
  readonly subject: string;
}

/** The part of an audit that one strategy file rules. A check runs once for each one in which it is on. */
export interface Scope<Name extends CheckName, Facts> {
  readonly audit: Audit;
  readonly strategy: Strategy;
  readonly options: CheckSetting<Name>["options"];
  readonly files: readonly ProjectFile[];
  readonly testFiles: readonly TestFile[];
  /** What the check's extractor gave. */
  readonly facts: ReadonlyMap<ProjectFile, Facts>;
}

/**
 * Takes what a check needs from a script while its tree is in memory. It may run in a worker thread, so its facts are
 * plain data and it keeps no state.
 */
export interface Extractor<Facts> {
  /** A quick look, so that a file is parsed only if it has to be. */
  wants(file: ProjectFile, text: string): boolean;
  extract(analysis: Analysis, file: ProjectFile): Facts | undefined;
}

/** The default export of a file in checks/. */
export interface Check<Name extends CheckName = CheckName, Facts = unknown> {
  /** Whether it has nothing to go on, and so should cost nothing. */
  isIdle?(strategy: Strategy, evidence: Evidence): boolean;
  /** How much it must know of every test file. The default is `markers`. */
  readonly needs?: Depth;
  readonly extractor?: Extractor<Facts>;
  /** The percentages that `--update-baseline` records, by absolute path. They come back in `audit.baseline`. */
  coverageToRecord?(scope: Scope<Name, Facts>): Iterable<readonly [path: string, percentage: number]>;
  run(scope: Scope<Name, Facts>): Iterable<Finding> | Promise<Iterable<Finding>>;
}
