import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { statsOf } from "../../project/files.js";
import { type Catalogue, catalogueFor } from "../../scenarios/catalogue.js";
import { describeProblem } from "../../scenarios/marker.js";
import { relativePath } from "../../strategy/globs.js";
import type { Place, Policy } from "../../strategy/strategy.js";
import { IO_KINDS } from "../../strategy/vocabulary.js";
import { type Command, CommandError, readArguments } from "../command.js";
import { resolutionOf } from "../ledger.js";
import { type ProjectFile, projectFile, soundStrategyIn } from "../project-index.js";
import { summarise } from "../summaries/summarise.js";
import { BLANK, type FileSummary, fullTitleOf, type PlacedMarker, type TestSummary } from "../summaries/summary.js";
import { printable } from "../terminal.js";

const help = `Usage: test-strategy explain FILE

Shows a file's strategy, its tier and why, and its tests with their verdicts and markers.

Example:
  test-strategy explain tests/unit/cart.test.ts
`;

const ROLES = { test: "a test file", support: "test support", source: "product code", other: "no script" };

async function run(args: readonly string[]): Promise<number> {
  const { path: given } = readArguments(args, {});
  if (given === undefined) throw new CommandError("Name a file: test-strategy explain tests/cart.test.ts");
  const stats = statsOf(given);
  if (!stats?.isFile()) throw new CommandError(stats ? `${given} is not a file.` : `The file ${given} does not exist.`);

  const path = realpathSync.native(given);
  const strategy = soundStrategyIn(dirname(path));
  const source = strategy.file ? nameOf(strategy.file) : `no strategy file; the root is ${nameOf(strategy.root)}`;
  const lines = [
    row("File", nameOf(path)),
    row("Strategy", `the ${strategy.preset} preset (${source})`),
    ...(strategy.isIgnored(path)
      ? [row("Role", "ignored: the strategy's `ignore` matches it")]
      : await describeFile(projectFile(path, strategy))),
  ];
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
  return 0;
}

async function describeFile(file: ProjectFile): Promise<string[]> {
  const { path, strategy, role } = file;
  const catalogue = catalogueFor(strategy);
  const brief = { depth: "verdicts", extractors: new Map(), catalogue } as const;
  const summary = (role === "other" ? undefined : await summarise(file, brief)) ?? BLANK;
  if (!summary.isTestFile) {
    const groups = (["glue", "core", "layers"] as const).flatMap((key) => {
      const match = strategy[key]?.match({ kind: "subject", id: path });
      return match === undefined ? [] : `in \`${key}\` as "${match}"`;
    });
    return [row("Role", [ROLES[role], ...groups, "with no tests"].join(", "))];
  }
  const place = strategy.placeOf(path, { browser: summary.usesBrowser });
  return [
    row("Tier", describePlace(place)),
    row("Allows", describePolicy(place.policy)),
    "",
    ...describeTests(summary, path, catalogue),
  ];
}

function describePlace({ tier, why, misplaced }: Place): string {
  if (misplaced?.kind === "dropped") return `none: ${why}, but the strategy has no ${misplaced.tier} tier`;
  return `${tier ?? "none"}, because ${why}${misplaced ? ". The strategy wants every test file in a tier" : ""}`;
}

function describePolicy({ io, mocks, glue, time, budgetMs }: Policy): string {
  const kinds = io.size === IO_KINDS.length ? "all" : [...io].join(", ") || "none";
  const budget = budgetMs === undefined ? "" : `; budget: ${budgetMs} ms`;
  return `I/O: ${kinds}; mocks: ${mocks}; glue: ${glue ? "yes" : "no"}; time: ${time}${budget}`;
}

function describeTests(summary: FileSummary, path: string, catalogue: Catalogue): string[] {
  const { problem, tests, borrowedTests, strayMarkers } = summary;
  const lines = [...tests, ...borrowedTests].flatMap((test) => [
    `${test.path === path ? "Line " : `${nameOf(test.path)}:`}${test.line}: ${fullTitleOf(test)}`,
    ...[verdictOn(test), ...test.markers.flatMap((each) => describeMarker(each, catalogue))].map((line) => `  ${line}`),
  ]);
  if (problem) lines.push(`Line ${problem.line}: ${problem.message}`);
  if (lines.length === 0) lines.push("No test is recognised. `testFunctions` can name a function that declares them.");
  return [...lines, ...strayMarkers.map(({ line }) => `Line ${line}: this marker belongs to no known test`)];
}

function verdictOn({ whyIdle, cannotFail, isJudged, mode }: TestSummary): string {
  if (whyIdle) return `does not run: it ${whyIdle}`;
  if (cannotFail) return `cannot fail, line ${cannotFail.line}: ${cannotFail.reason}`;
  const verdict = isJudged ? "can fail" : "not judged, so it counts as able to fail";
  return mode === "exported" ? `${verdict}, where another file runs its suite` : verdict;
}

function describeMarker({ marker }: PlacedMarker, catalogue: Catalogue): string[] {
  const resolution = resolutionOf(marker, catalogue);
  switch (resolution.kind) {
    case "not-a-marker":
      return [];
    case "found":
      return resolution.scenarios.map(({ spec, title }) => `marked [${spec}] ${title}`);
    case "invalid":
      return [`invalid marker: ${describeProblem(resolution.problem)}`];
    case "unreadable-spec":
      return ["marked for a spec that cannot be read"];
    default: {
      const { kind, field, nearest } = resolution;
      return [
        `marked for the ${kind.replace("-", " ")} "${field.text}"${nearest ? `. Did you mean "${nearest}"?` : ""}`,
      ];
    }
  }
}

function row(label: string, text: string): string {
  return label.padEnd(10) + text;
}

function nameOf(path: string): string {
  return relativePath(process.cwd(), path) || ".";
}

export default { help, run } satisfies Command;
