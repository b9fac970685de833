import { append } from "../../scenarios/multimap.js";
import { CaseIndex } from "./names.js";
import { PathMatcher } from "./paths.js";
import { parametersIn, type Status, type TestCase } from "./report.js";

export { DamagedReportError, readJUnit, type TestCase } from "./report.js";

export interface Report {
  /** The folder that it lies in, relative to the root. It tells one package's `tests/a.test.ts` from another's. */
  readonly folder: string;
  readonly cases: readonly TestCase[];
}

export interface DeclaredTest {
  /** Relative to the root. Absent for a shared suite's test, which runs under other files and their suites. */
  readonly file?: string;
  /** Titles may hold the placeholders of `each`. Write `%s` for a computed part of a suite's. */
  readonly suites: readonly string[];
  readonly title: string | RegExp;
}

export interface Outcome {
  /** Of several rows, projects or reports: failed if any did, else passed if any did. */
  readonly status: Status | "absent";
  /** The longest. */
  readonly durationMs: number;
  /** Whether any of the rows, projects or reports passed. */
  readonly hasPassed: boolean;
}

type Lookup = (suites: readonly string[], title: string | RegExp) => Outcome;

export interface Run {
  readonly byFile: ReadonlyMap<string, CaseIndex>;
  /** The files that a report names, and so gives all the cases of. */
  readonly namedFiles: ReadonlySet<string>;
  /** Among the cases whose file no report tells. */
  readonly unplaced: Lookup;
  readonly anywhere: Lookup;
}

const WORST_FIRST = ["failed", "passed", "skipped"] as const;
const BEST_FIRST = ["passed", "failed", "skipped"] as const;
const ABSENT: Outcome = { status: "absent", durationMs: 0, hasPassed: false };

/** Indexes the reports' cases by the project's test files, all of which it needs in order to tell them apart. */
export function indexRun(reports: readonly Report[], testFiles: Iterable<string>): Run {
  const matcher = new PathMatcher(testFiles);
  const byFile = new Map<string, TestCase[]>();
  const namedFiles = new Set<string>();
  const unplaced: TestCase[] = [];
  for (const { folder, cases } of reports) {
    const known = new Map<string, string[]>();
    const filesOf = (path: string): string[] => {
      const files = known.get(path) ?? matcher.filesOf(path, folder);
      known.set(path, files);
      return files;
    };
    for (const testCase of cases) {
      const { file, traceFiles = [] } = testCase;
      const files = new Set((file === undefined ? traceFiles : [file]).flatMap(filesOf));
      for (const each of files) {
        append(byFile, each, testCase);
        if (file !== undefined) namedFiles.add(each);
      }
      if (file === undefined && files.size === 0) unplaced.push(testCase);
    }
  }
  return {
    byFile: new Map([...byFile].map(([file, cases]) => [file, new CaseIndex(cases)])),
    namedFiles,
    unplaced: lookupByTitles(unplaced, false),
    anywhere: lookupByTitles(
      reports.flatMap(({ cases }) => cases),
      true,
    ),
  };
}

/** The cases whose names are written out in a file, and so are no rows of its table tests. */
export function casesSpeltOut(run: Run, file: string, tests: readonly DeclaredTest[]): Set<TestCase> {
  return new Set(tests.flatMap(({ suites, title }) => run.byFile.get(file)?.named([...suites, String(title)]) ?? []));
}

export function outcomeOf(run: Run, { file, suites, title }: DeclaredTest, speltOut?: ReadonlySet<TestCase>): Outcome {
  if (file === undefined) return run.anywhere(suites, title);
  const isPython = file.endsWith(".py");
  // pytest's cases are indexed without their parameters.
  const name = isPython && typeof title === "string" ? title.replace(/\[.*/s, "") : title;
  const inFile = run.byFile.get(file);
  // Stacked tables give `test_x[a-b]`.
  const row = name === title ? undefined : parametersIn(String(title));
  const placed = (inFile?.find(suites, name, false) ?? []).filter(
    ({ parameters }) => row === undefined || parameters === undefined || `-${parameters}-`.includes(`-${row}-`),
  );
  const rows = placed.filter((testCase) => !speltOut?.has(testCase));
  if (placed.length > 0) return combine(rows.length > 0 ? rows : placed);
  // A reporter may be set to leave the suites out. Namesakes in other suites are then no evidence against this test.
  const bare = isPython ? [] : (inFile?.named([String(title)]) ?? []).filter((testCase) => !speltOut?.has(testCase));
  if (bare.length > 0) return combine(bare, BEST_FIRST);
  if (isPython || run.namedFiles.has(file)) return outcomeOfEnclosing(inFile, suites);
  return run.unplaced(suites, name);
}

/** A skipped suite, or a file that did not load, is reported in the place of its tests. */
function outcomeOfEnclosing(index: CaseIndex | undefined, suites: readonly string[]): Outcome {
  const enclosing = [[], ...suites.map((_, depth) => suites.slice(0, depth + 1))];
  const standIns = enclosing
    .flatMap((titles) => index?.named(titles) ?? [])
    .filter(({ name, status }) => status === "skipped" || (status === "failed" && name === ""));
  return { ...combine(standIns), durationMs: 0 };
}

/** Answers are kept, since a title that many files share would otherwise cost each of them all its cases. */
function lookupByTitles(cases: readonly TestCase[], anySuites: boolean): Lookup {
  const known = new Map<string, Outcome>();
  let index: CaseIndex | undefined;
  return (suites, title) => {
    const key = JSON.stringify([suites, typeof title, String(title)]);
    let outcome = known.get(key);
    if (!outcome) {
      index ??= new CaseIndex(cases);
      const namesakes = index.find(suites, title, anySuites);
      outcome =
        namesakes.length > 0
          ? outcomeOfNamesakes(namesakes)
          : outcomeOfEnclosing(anySuites ? undefined : index, suites);
      known.set(key, outcome);
    }
    return outcome;
  };
}

/** Cases that may be other files' tests of the same name are no evidence against this one: the best of them counts. */
function outcomeOfNamesakes(cases: readonly TestCase[]): Outcome {
  const groups = new Map<string | number | undefined, TestCase[]>();
  for (const testCase of cases) append(groups, testCase.file ?? testCase.group, testCase);
  const outcomes = [...groups.values()].map((group) => combine(group));
  const { status } = combine(outcomes, BEST_FIRST);
  const [quickest = ABSENT] = outcomes
    .filter((each) => each.status === status)
    .sort((a, b) => a.durationMs - b.durationMs);
  return quickest;
}

export function combine(outcomes: readonly (Outcome | TestCase)[], order: readonly Status[] = WORST_FIRST): Outcome {
  return {
    hasPassed: outcomes.some((each) => ("hasPassed" in each ? each.hasPassed : each.status === "passed")),
    status: order.find((status) => outcomes.some((outcome) => outcome.status === status)) ?? "absent",
    durationMs: outcomes.reduce((longest, { durationMs }) => Math.max(longest, durationMs), 0),
  };
}
