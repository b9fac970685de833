import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { statsOf } from "../project/files.js";
import { relativePath } from "../strategy/globs.js";
import type { RatedFinding } from "./audit.js";
import { CommandError } from "./command.js";
import { readGivenFile } from "./evidence.js";

export const BASELINE_FILE = "test-strategy.baseline.json";
const VERSION = 1;

/** An accepted finding. It has no line, so that it outlasts edits round it. One that is listed twice accepts two. */
export interface Entry {
  readonly check: string;
  readonly file: string;
  readonly subject: string;
}

/** Paths in it are relative to `folder`, with forward slashes. */
export interface Baseline {
  readonly folder: string;
  readonly findings: readonly Entry[];
  /** The percentage of each file that the tests ran. */
  readonly coverage: Readonly<Record<string, number>>;
}

export function emptyBaseline(folder: string): Baseline {
  return { folder, findings: [], coverage: {} };
}

/** An empty one, if the folder has none. */
export function readBaseline(folder: string): Baseline {
  const name = relativePath(process.cwd(), join(folder, BASELINE_FILE));
  if (!statsOf(name)) return emptyBaseline(folder);
  const damaged = (why: string): CommandError =>
    new CommandError(`${name} is damaged: ${why}. Restore it, or delete it and run with --update-baseline.`);

  const text = readGivenFile(name);
  let data: { version?: unknown; findings?: unknown; coverage?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    throw damaged(/^<{7} /m.test(text) ? "it holds a merge conflict" : "it is not JSON");
  }
  const { version, findings, coverage = {} } = data ?? {};
  if (typeof version !== "number") throw damaged("it has no format `version`");
  if (version !== VERSION) {
    throw new CommandError(`${name} has format version ${version}, and this release reads ${VERSION}. Upgrade it.`);
  }
  if (!Array.isArray(findings) || !findings.every(isEntry)) {
    throw damaged("`findings` must be a list of objects with a `check`, a `file` and a `subject`");
  }
  if (!isCoverage(coverage)) throw damaged("`coverage` must give a number for each file");
  return { folder, findings, coverage };
}

function isEntry(value: Partial<Entry> | null): value is Entry {
  return [value?.check, value?.file, value?.subject].every((field) => typeof field === "string");
}

function isCoverage(value: unknown): value is Baseline["coverage"] {
  return typeof value === "object" && value !== null && Object.values(value).every(Number.isFinite);
}

export function entryOf({ folder }: Baseline, { check, path, subject }: RatedFinding): Entry {
  return { check, file: relativePath(folder, path), subject };
}

function keyOf({ file, check, subject }: Entry): string {
  return `${file}\0${check}\0${subject}`;
}

export interface Comparison {
  /** The findings that the baseline does not accept. */
  readonly fresh: readonly RatedFinding[];
  /** The entries that were looked for and not found. */
  readonly stale: readonly Entry[];
  /** The entries that this run says nothing about. */
  readonly unchecked: readonly Entry[];
}

export function compare(
  baseline: Baseline,
  findings: readonly RatedFinding[],
  wasChecked: (check: string, path: string) => boolean,
): Comparison {
  const left = new Map<string, number>();
  for (const key of baseline.findings.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  function take(entry: Entry): boolean {
    const count = left.get(keyOf(entry)) ?? 0;
    if (count > 0) left.set(keyOf(entry), count - 1);
    return count > 0;
  }

  const fresh = findings.filter((finding) => !take(entryOf(baseline, finding)));
  const stale: Entry[] = [];
  const unchecked: Entry[] = [];
  for (const entry of baseline.findings.filter(take)) {
    (wasChecked(entry.check, resolve(baseline.folder, entry.file)) ? stale : unchecked).push(entry);
  }
  return { fresh, stale, unchecked };
}

/** Sorted, with an entry a line, so that two branches' changes merge. A run that is killed leaves the old file whole. */
export function writeBaseline({ folder, findings, coverage }: Baseline): void {
  const block = (lines: string[]): string => (lines.length > 0 ? `\n    ${lines.sort().join(",\n    ")}\n  ` : "");
  const entries = findings.map(({ file, check, subject }) => JSON.stringify({ file, check, subject }));
  const shares = Object.entries(coverage).map(([file, share]) => `${JSON.stringify(file)}: ${share}`);
  const text = `{\n  "version": ${VERSION},\n  "findings": [${block(entries)}],\n  "coverage": {${block(shares)}}\n}\n`;

  const path = join(folder, BASELINE_FILE);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const handle = openSync(draft, "w");
    writeFileSync(handle, text);
    fsyncSync(handle);
    closeSync(handle);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new CommandError(`${BASELINE_FILE} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}
