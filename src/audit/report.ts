import type { SpecFormat } from "../scenarios/spec.js";
import type { CheckName } from "../strategy/vocabulary.js";
import type { Audit, RatedFinding } from "./audit.js";
import type { Entry } from "./baseline.js";
import type { Account } from "./ledger.js";
import type { TestFile } from "./summaries/summary.js";

/** What `--format json` prints. Paths are relative to the audited folder, with forward slashes. */
export interface Report {
  readonly findings: readonly ReportedFinding[];
  readonly scenarios: readonly ReportedScenario[];
  readonly summary: Counts & {
    readonly tiers: Readonly<Record<string, Counts>>;
    readonly untiered: Counts;
    readonly errors: number;
    readonly warnings: number;
    /** The findings that the baseline accepts, and so are not listed. */
    readonly accepted: number;
  };
  /** The baseline's entries that no finding matches any more. */
  readonly stale: readonly Entry[];
  /** Sentences about the run and its settings. They never fail it. */
  readonly hints: readonly string[];
}

export interface ReportedFinding {
  readonly check: CheckName;
  readonly severity: "error" | "warn";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly subject: string;
}

export interface ReportedScenario {
  readonly spec: string;
  readonly title: string;
  readonly requirement?: string | undefined;
  readonly format: SpecFormat;
  readonly file: string;
  readonly line: number;
  readonly status: Account["status"];
  readonly required: boolean;
  readonly tests: readonly {
    readonly file: string;
    readonly line: number;
    readonly title: string;
    readonly tier: string | null;
    /** Why it does not count, as a clause that follows its title. */
    readonly hollow?: string | undefined;
  }[];
}

export interface Counts {
  readonly files: number;
  /** Only where every file's tests were listed. */
  readonly tests?: number;
}

export function buildReport(
  audit: Audit,
  findings: readonly RatedFinding[],
  { accepted, stale, hints }: Pick<Report, "stale" | "hints"> & { readonly accepted: number },
): Report {
  const { index, ledger } = audit;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return {
    findings: findings.map(({ check, severity, path, line = 1, column = 1, message, subject }) => {
      return { check, severity, file: index.nameOf(path), line, column, message, subject };
    }),
    scenarios: ledger.accounts
      // A pending change's scenario is not part of the product until a test names it.
      .filter(({ scenario, claims, path }) => (!scenario.pending || claims.length > 0) && index.isAskedAbout(path))
      .map(({ scenario: { spec, title, requirement, format, line }, path, status, isRequired, claims }) => ({
        spec,
        title,
        requirement,
        format,
        file: index.nameOf(path),
        line,
        status,
        required: isRequired,
        tests: claims.map(({ file, test, whyHollow }) => ({
          file: index.nameOf(test.path),
          line: test.line,
          title: test.title,
          tier: file.place.tier ?? null,
          hollow: whyHollow,
        })),
      })),
    summary: { ...countsByTier(audit), errors, warnings: findings.length - errors, accepted },
    stale,
    hints,
  };
}

function countsByTier({
  index,
  testFiles,
  listsAllTests,
}: Pick<Audit, "index" | "testFiles" | "listsAllTests">): Counts & Pick<Report["summary"], "tiers" | "untiered"> {
  const files = testFiles.filter(({ path }) => index.isAskedAbout(path));
  const count = (some: readonly TestFile[]): Counts => ({
    files: some.length,
    ...(listsAllTests && { tests: some.reduce((sum, { tests }) => sum + tests.length, 0) }),
  });
  const countIn = (tier: string | undefined): Counts => count(files.filter(({ place }) => place.tier === tier));
  const names = new Set(index.strategies.flatMap(({ tiers }) => [...tiers.keys()]));
  return {
    ...count(files),
    tiers: Object.fromEntries([...names].map((tier) => [tier, countIn(tier)])),
    untiered: countIn(undefined),
  };
}
