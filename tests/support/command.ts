import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Report } from "../../src/audit/report.js";

const manifest = new URL("../../package.json", import.meta.url);

/** The built command, as the package declares it. */
export const BIN = fileURLToPath(new URL(JSON.parse(readFileSync(manifest, "utf8")).bin["test-strategy"], manifest));

export interface CommandRun {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export function runCommand(cwd: string, ...args: string[]): CommandRun {
  const run = spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", maxBuffer: Infinity });
  return { exitCode: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** The JSON report, with each finding also as `check file:line` and each scenario's status by its title. */
export function auditAsJson(
  cwd: string,
  ...args: string[]
): Report & { exitCode: number | null; found: string[]; statuses: Record<string, string> } {
  const { exitCode, stdout, stderr } = runCommand(cwd, "audit", "--format", "json", ...args);
  if (!stdout) throw new Error(`The audit gave no report:\n${stderr}`);
  const report: Report = JSON.parse(stdout);
  return {
    ...report,
    exitCode,
    found: report.findings.map(({ check, file, line }) => `${check} ${file}:${line}`),
    statuses: Object.fromEntries(report.scenarios.map(({ title, status }) => [title, status])),
  };
}
