import type { Marker } from "../../scenarios/marker.js";
import type { Place } from "../../strategy/strategy.js";
import type { CheckName } from "../../strategy/vocabulary.js";
import type { ProjectFile } from "../project-index.js";
import type { IoImport } from "../python/index.js";

/** `markers` lists only the tests of files that may hold some. `tests` lists all, and `verdicts` judges them too. */
export const DEPTHS = ["markers", "tests", "verdicts"] as const;
export type Depth = (typeof DEPTHS)[number];

/** Stands in a title for a part that is known only at run time. */
export const COMPUTED = "%s";

export interface Position {
  /** Absolute. */
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

/** What a runner may call one row of a table test. */
export type Row = Pick<TestSummary, "title" | "suites">;

export interface PlacedMarker extends Position {
  readonly marker: Marker;
  /** Of a table test: the rows that it belongs to. Empty if no name tells them from the others. */
  readonly rows?: readonly Row[] | undefined;
}

export interface StrayMarker extends PlacedMarker {
  /** It surely belongs to no test. If not, it stands above one that the analysis did not recognise. */
  readonly isDetached: boolean;
  /** For one on a suite that does not run. */
  readonly whyIdle?: string | undefined;
}

/** Its position is where it is written. For a shared suite's test, that is not the file that runs it. */
export interface TestSummary extends Position {
  /** If its body is in a shared suite: the `placeOf` the test that the suite's own file lists for it. */
  readonly origin?: string | undefined;
  /** With `COMPUTED` for each computed part, like the titles of `suites`. */
  readonly title: string;
  /** Outermost first. */
  readonly suites: readonly string[];
  /** A conditional skip counts as `run`. `exported` runs only if another file calls its suite. */
  readonly mode: "run" | "idle" | "exported";
  /** For an `idle` test: why, as a clause that follows its name, such as "is skipped". */
  readonly whyIdle?: string | undefined;
  /** Whether the analysis followed it to a verdict. */
  readonly isJudged?: boolean;
  /** Known for a test with markers, and for any test at the depth `verdicts`. */
  readonly cannotFail?: { readonly line: number; readonly reason: string; readonly code: string } | undefined;
  /** Its own and those of its suites. */
  readonly markers: readonly PlacedMarker[];
}

/** All that is kept of a file once its tree is dropped. It is plain data, so that it can come from a worker thread. */
export interface FileSummary {
  /** Whether it is named like a test, or declares tests. */
  readonly isTestFile: boolean;
  /** Whether `tests` was worked out. If not, the file holds no marker. */
  readonly isListed: boolean;
  /** It is named like a test, and none is recognised in it. */
  readonly isEmpty: boolean;
  readonly usesBrowser: boolean;
  /** The tests that are written in it. */
  readonly tests: readonly TestSummary[];
  /** The tests that it runs from other files' shared suites. */
  readonly borrowedTests: readonly TestSummary[];
  /** The markers that belong to no known test. */
  readonly strayMarkers: readonly StrayMarker[];
  /** The specifiers that lead to no known file or package. */
  readonly unresolvedImports: readonly string[];
  /** Of a Python test. */
  readonly ioImports: readonly IoImport[];
  /** The limit of the analysis that one of its tests passed. */
  readonly limitPassed?: string | undefined;
  /** Why its tests are not known. */
  readonly problem?: { readonly line: number; readonly message: string } | undefined;
  readonly facts: Partial<Record<CheckName, unknown>>;
}

export interface TestFile extends ProjectFile, FileSummary {
  readonly place: Place;
}

export const BLANK: FileSummary = {
  isTestFile: false,
  isListed: false,
  isEmpty: false,
  usesBrowser: false,
  tests: [],
  borrowedTests: [],
  strayMarkers: [],
  unresolvedImports: [],
  ioImports: [],
  facts: {},
};

export function fullTitleOf({ suites, title }: TestSummary): string {
  return [...suites, title].join(" > ");
}

/** A key for a place. */
export function placeOf({ path, line, column }: Position): string {
  return `${path}\0${line}\0${column}`;
}
