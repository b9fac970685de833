import { relativePath } from "../../strategy/globs.js";
import { analysisOf } from "../analyses.js";
import { CommandError } from "../command.js";
import type { ProjectIndex } from "../project-index.js";
import type { Brief } from "../summaries/summarise.js";
import type { TestFile } from "../summaries/summary.js";
import { survey } from "../summaries/survey.js";
import { plural } from "../terminal.js";
import { candidatesIn, isDeclaredHere, QUOTE, type Candidate } from "./candidates.js";
import type { Criteria } from "./criteria.js";
import { patternFor, type Name, type RunnerSyntax } from "./runners.js";

export interface Selection {
  /** Empty if no test is selected. */
  readonly args: readonly string[];
  /** Where the run may differ from what was asked for. */
  readonly warnings: readonly string[];
}

/** Linux takes no longer argument than 128 KiB. */
const MOST_PATTERN_BYTES = 120_000;

export async function select(index: ProjectIndex, criteria: Criteria, runner: RunnerSyntax): Promise<Selection> {
  const briefs = new Map(
    index.strategies.map((strategy) => {
      const brief: Brief = { depth: "markers", extractors: new Map(), catalogue: index.catalogueOf(strategy) };
      return [strategy, brief];
    }),
  );
  const scripts = (await survey(index.files, briefs)).testFiles.filter(({ path }) => !path.endsWith(".py"));
  const inScope = scripts.filter(
    ({ path, place }) => index.isAskedAbout(path) && (criteria.tiers?.has(place.tier ?? "") ?? true),
  );
  const candidates = inScope.flatMap((file) => candidatesOf(index, file, criteria, runner));
  const chosen = new Set(candidates.filter(({ isSelected }) => isSelected).map(({ path }) => path));
  const unlisted = index.unlisted.filter(({ path }) => index.isAskedAbout(path));
  const warnings = [
    ...unlisted.map(({ path, problem }) => `Tests in ${index.nameOf(path)} may be missing. ${problem}`),
    ...inScope.flatMap(({ path, problem }) =>
      problem ? [`Tests of ${index.nameOf(path)} may be missing. ${problem.message}`] : [],
    ),
  ];
  if (chosen.size === 0) return { args: [], warnings };

  const nameOf = (path: string): string => relativePath(process.cwd(), path);
  const others = scripts.filter(({ path }) => !chosen.has(path)).map(({ path }) => nameOf(path));
  const files = runner.files([...chosen].map(nameOf), others);
  if (!isByTest(criteria)) return { args: files, warnings };

  const { pattern, extras } = filterFor(
    runner,
    candidates.filter(({ path }) => chosen.has(path)),
  );
  if (extras > 0)
    warnings.push(`The runner cannot tell ${plural(extras, "other test")} from these by name, and runs them too.`);
  return { args: [runner.filter(pattern), ...files], warnings };
}

function isByTest({ scenarios, tags }: Criteria): boolean {
  return scenarios !== undefined || tags.length > 0;
}

function candidatesOf(index: ProjectIndex, file: TestFile, criteria: Criteria, runner: RunnerSyntax): Candidate[] {
  if (criteria.scenarios && !file.isListed) return [];
  const whole = [{ path: file.path, titles: [], isSelected: true }];
  const analysis = analysisOf(file);
  const model = analysis?.model;
  // A file in which no test is recognised is still in its tier.
  if (!model) return isByTest(criteria) || file.role !== "test" ? [] : whole;
  // Which runner is behind one of the `markerFunctions` is not known.
  const isForRunner = model.tests.some(
    (test) => isDeclaredHere(test) && (test.marks.length > 0 || runner.contexts.includes(test.runner.context)),
  );
  if (!isForRunner) return [];
  return isByTest(criteria) ? candidatesIn(analysis, model, index.catalogueOf(file.strategy), criteria) : whole;
}

/** Calls each selected test by a name that no other has, if it has one, and counts the others that match anyway. */
function filterFor(runner: RunnerSyntax, candidates: readonly Candidate[]): { pattern: string; extras: number } {
  const textOf = (name: Name): string => name.join(" ").replaceAll(QUOTE, "");
  const selected = candidates.filter(({ isSelected }) => isSelected);
  const unwanted = candidates.filter(({ isSelected }) => !isSelected).map((each) => runner.namesOf(each).map(textOf));
  const taken = new Set(unwanted.flat());
  const names = selected.map((candidate) => {
    const all = runner.namesOf(candidate);
    return all.find((name) => !taken.has(textOf(name))) ?? all[0] ?? [];
  });
  const pattern = patternFor(runner, names);
  if (Buffer.byteLength(pattern) > MOST_PATTERN_BYTES) {
    throw new CommandError(
      `The names of ${selected.length} tests pass the limit of ${MOST_PATTERN_BYTES / 1000} kB for an argument. Select by folder or tier, in parts.`,
    );
  }
  const matcher = new RegExp(pattern, runner.ignoresCase ? "i" : "");
  return { pattern, extras: unwanted.filter((texts) => texts.some((text) => matcher.test(text))).length };
}
