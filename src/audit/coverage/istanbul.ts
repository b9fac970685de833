export interface Position {
  /** From 1. */
  readonly line: number;
  /** From 0. */
  readonly column: number;
}

export interface CoveredFunction {
  readonly name: string;
  /** Where its name or its head starts. */
  readonly start: Position;
  readonly ran: boolean;
}

export interface FileCoverage {
  readonly functions: readonly CoveredFunction[];
  /** The share of its statements that ran, from 0 to 100, to two decimals. */
  readonly percent: number;
}

export class DamagedCoverageError extends Error {}

interface Span {
  readonly start?: Partial<Position>;
}

interface Entry {
  readonly fnMap: Record<string, { name?: string; decl?: Span; loc?: Span } | null>;
  readonly f: Record<string, number>;
  readonly s: Record<string, number>;
}

const HOW_TO_MAKE = 'Give the coverage-final.json that the "json" coverage reporter of Vitest, Jest or c8 writes.';

/** The files of an Istanbul JSON report, by their paths as it gives them. */
export function readIstanbul(text: string): Map<string, FileCoverage> {
  const report = parse(text);
  const files = new Map<string, FileCoverage>();
  // Jest's --json output holds the report, and some of its versions wrap each file.
  for (const [path, value] of Object.entries(isRecord(report.coverageMap) ? report.coverageMap : report)) {
    const entry = isRecord(value) && isRecord(value.data) ? value.data : value;
    if (!isEntry(entry)) {
      const what = path === "total" ? "It is a summary, which lists no functions." : "It is not an Istanbul report.";
      throw new DamagedCoverageError(`${what} ${HOW_TO_MAKE}`);
    }
    files.set(path, coverageOf(entry));
  }
  return files;
}

function parse(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new DamagedCoverageError(`It is not JSON, or it is cut short. ${HOW_TO_MAKE}`);
  }
  if (!isRecord(json)) throw new DamagedCoverageError(`It is not an Istanbul report. ${HOW_TO_MAKE}`);
  return json;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEntry(value: unknown): value is Entry {
  return isRecord(value) && isRecord(value.fnMap) && isRecord(value.f) && isRecord(value.s);
}

function coverageOf({ fnMap, f, s }: Entry): FileCoverage {
  const functions = Object.entries(fnMap).map(([id, fn]): CoveredFunction => {
    const start = fn?.decl?.start ?? fn?.loc?.start;
    return {
      name: String(fn?.name ?? ""),
      start: { line: start?.line ?? 1, column: start?.column ?? 0 },
      ran: f[id] !== 0,
    };
  });
  const counts = Object.values(s);
  const share = counts.length === 0 ? 1 : counts.filter((count) => count !== 0).length / counts.length;
  return { functions, percent: Math.round(share * 10_000) / 100 };
}
