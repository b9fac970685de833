import { join } from "node:path";
import { runAudit } from "../../src/audit/audit.js";
import { readBaseline } from "../../src/audit/baseline.js";
import { readEvidence } from "../../src/audit/evidence.js";
import { ProjectIndex } from "../../src/audit/project-index.js";
import { buildReport, type ReportedFinding } from "../../src/audit/report.js";
import type { CheckName } from "../../src/strategy/vocabulary.js";
import { writeProject } from "./project.js";

interface Options {
  only?: CheckName[];
  junit?: string;
  coverage?: string;
}

/** Audits a folder in this process. The reports' paths are relative to it. */
export async function findingsIn(
  dir: string,
  { only, junit, coverage }: Options = {},
): Promise<readonly ReportedFinding[]> {
  const index = new ProjectIndex(dir);
  const reports = { junit: junit ? [join(dir, junit)] : [], coverage: coverage && join(dir, coverage) };
  const evidence = await readEvidence(index, reports);
  const { audit, findings } = await runAudit(index, { evidence, baseline: readBaseline(dir), only });
  return buildReport(audit, findings, { accepted: 0, stale: [], hints: [] }).findings;
}

/** What one check finds in a project of these files: each finding's subject or, if it has none, its file. */
export async function foundBy(check: CheckName, files: Record<string, string>): Promise<string[]> {
  const findings = await findingsIn(writeProject(files), { only: [check] });
  return findings.map(({ subject, file }) => subject || file);
}

/** A package.json that lists these packages. */
export function manifestWith(...packages: string[]): string {
  return JSON.stringify({ dependencies: Object.fromEntries(packages.map((name) => [name, "*"])) });
}
