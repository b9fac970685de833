import type { Strategy } from "../strategy/strategy.js";
import { CHECK_NAMES, type CheckName } from "../strategy/vocabulary.js";
import type { Baseline } from "./baseline.js";
import type { Check, Finding } from "./check.js";
import { loadChecks } from "./checks/index.js";
import type { Evidence } from "./evidence.js";
import { Ledger } from "./ledger.js";
import type { ProjectFile, ProjectIndex } from "./project-index.js";
import type { Progress } from "./summaries/pool.js";
import { extractorsOf } from "./summaries/summarise.js";
import { DEPTHS, type Depth, type TestFile } from "./summaries/summary.js";
import { survey } from "./summaries/survey.js";

/** All that checks and reporters may ask of a project. */
export interface Audit {
  readonly index: ProjectIndex;
  readonly evidence: Evidence;
  readonly baseline: Baseline;
  readonly testFiles: readonly TestFile[];
  /** Whether the tests of every file are listed, and not only those of the files that may hold markers. */
  readonly listsAllTests: boolean;
  /** Each scenario with its tests. */
  readonly ledger: Ledger;
}

export interface RatedFinding extends Finding {
  readonly check: CheckName;
  readonly severity: "error" | "warn";
}

export interface AuditOptions {
  readonly evidence: Evidence;
  readonly baseline: Baseline;
  /** Only these checks, even if they are off. Without it, those that are on. */
  readonly only?: readonly CheckName[] | undefined;
  /** What the caller needs to know, whatever the checks do. */
  readonly needs?: Depth | undefined;
  readonly onProgress?: Progress | undefined;
}

export interface AuditResult {
  readonly audit: Audit;
  readonly findings: readonly RatedFinding[];
  /** The checks that ran under each strategy. */
  readonly checks: ReadonlyMap<Strategy, ReadonlyMap<CheckName, Check>>;
  /** For the baseline, by absolute path. */
  readonly coverage: ReadonlyMap<string, number>;
}

export async function runAudit(index: ProjectIndex, options: AuditOptions): Promise<AuditResult> {
  const { evidence, baseline, needs = "markers", onProgress } = options;
  const checks = new Map<Strategy, Map<CheckName, Check>>();
  for (const strategy of index.strategies) checks.set(strategy, await activeChecks(strategy, options));

  const depths = new Set([needs, ...[...checks.values()].flatMap((each) => [...each.values()].map((it) => it.needs))]);
  const depth = DEPTHS.findLast((each) => depths.has(each)) ?? needs;
  const briefs = new Map(
    [...checks].map(([strategy, active]) => [
      strategy,
      { depth, extractors: extractorsOf(active), catalogue: index.catalogueOf(strategy) },
    ]),
  );
  const { testFiles, summaries } = await survey(index.files, briefs, onProgress);
  const ledger = new Ledger(index, testFiles, evidence);
  const audit = { index, evidence, baseline, testFiles, listsAllTests: depth !== "markers", ledger };

  const findings: RatedFinding[] = [];
  const coverage = new Map<string, number>();
  for (const [strategy, active] of checks) {
    const files = index.files.filter((file) => file.strategy === strategy);
    const shared = { audit, strategy, files, testFiles: testFiles.filter((file) => file.strategy === strategy) };
    for (const [name, check] of active) {
      const facts = new Map<ProjectFile, unknown>();
      for (const file of check.extractor ? files : []) {
        const found = summaries.get(file)?.facts[name];
        if (found !== undefined) facts.set(file, found);
      }
      const setting = strategy.audit[name];
      const severity = setting.severity === "warn" ? "warn" : "error";
      const scope = { ...shared, options: setting.options, facts };
      for (const finding of await check.run(scope)) {
        if (index.isAskedAbout(finding.path)) findings.push({ ...finding, check: name, severity });
      }
      for (const [path, percentage] of check.coverageToRecord?.(scope) ?? []) {
        if (index.isAskedAbout(path)) coverage.set(path, percentage);
      }
    }
  }
  return { audit, findings: inOrder(findings), checks, coverage };
}

async function activeChecks(strategy: Strategy, { only, evidence }: AuditOptions): Promise<Map<CheckName, Check>> {
  const checks = await loadChecks(only ?? CHECK_NAMES.filter((name) => strategy.audit[name].severity !== "off"));
  return new Map([...checks].filter(([, check]) => !check.isIdle?.(strategy, evidence)));
}

/** Each finding once, though strategies share a spec or a loop declares a test many times. */
function inOrder(findings: readonly RatedFinding[]): RatedFinding[] {
  const byKey = new Map(
    findings.map((each) => [[each.path, each.line, each.column, each.check, each.message].join("\0"), each]),
  );
  return [...byKey.values()].sort(
    (a, b) =>
      Number(a.path > b.path) - Number(a.path < b.path) ||
      (a.line ?? 1) - (b.line ?? 1) ||
      (a.column ?? 1) - (b.column ?? 1),
  );
}
