import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { JsonTestResults } from "vitest/reporters";

export const EXAMPLE_NAMES = ["tiered", "hexagonal", "boundary"] as const;
export type ExampleName = (typeof EXAMPLE_NAMES)[number];

/** A project to run or to break. Paths are relative to `dir`. */
export interface ExampleCopy {
  dir: string;
  write(path: string, text: string): void;
  /** Throws unless `from` occurs exactly once, so that a changed example cannot turn an edit into no edit. */
  replace(path: string, from: string, to: string): void;
  remove(path: string): void;
  runTests(): ExampleRun;
}

export interface ExampleRun {
  exitCode: number | null;
  passed: number;
  total: number;
  /** The message and stack of each failed test, and of each file that did not load. */
  failures: string[];
}

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** Copies an example to a temporary folder, which is removed when the calling test ends. */
export function copyExample(name: ExampleName): ExampleCopy {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "test-strategy-example-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  // The copy lies as deep as the original, so it finds the packages and the built plugin in the same way.
  const place = join("docs", "examples", name);
  const dir = join(root, place);
  cpSync(join(repository, place), dir, { recursive: true, filter: (path) => basename(path) !== "node_modules" });
  for (const shared of ["node_modules", "dist"]) symlinkSync(join(repository, shared), join(root, shared), "junction");

  function write(path: string, text: string): void {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }

  return {
    dir,
    write,
    replace(path, from, to) {
      const parts = readFileSync(join(dir, path), "utf8").split(from);
      if (parts.length !== 2) throw new Error(`${name}/${path} holds "${from}" ${parts.length - 1} times, not once.`);
      write(path, parts.join(to));
    },
    remove: (path) => rmSync(join(dir, path), { recursive: true }),
    runTests: () => runVitest(dir),
  };
}

function runVitest(cwd: string): ExampleRun {
  const vitest = join(repository, "node_modules", "vitest", "vitest.mjs");
  const run = spawnSync(process.execPath, [vitest, "run", "--reporter=json"], { cwd, encoding: "utf8" });
  if (!run.stdout) throw new Error(`Vitest gave no report:\n${run.stderr}`);

  const report: JsonTestResults = JSON.parse(run.stdout);
  const failures = report.testResults
    .flatMap((file) => [file.message, ...file.assertionResults.flatMap((test) => test.failureMessages ?? [])])
    .filter(Boolean);
  return { exitCode: run.status, passed: report.numPassedTests, total: report.numTotalTests, failures };
}
