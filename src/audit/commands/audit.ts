import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { relativePath } from "../../strategy/globs.js";
import { CHECK_NAMES, type CheckName } from "../../strategy/vocabulary.js";
import { type AuditResult, runAudit } from "../audit.js";
import { BASELINE_FILE, compare, type Entry, entryOf, readBaseline, writeBaseline } from "../baseline.js";
import { type Command, CommandError, folderAt, oneOf, readArguments } from "../command.js";
import { readEvidence } from "../evidence.js";
import { hintsFor } from "../hints.js";
import { isWithin, ProjectIndex } from "../project-index.js";
import { buildReport } from "../report.js";
import { FORMATS, type Reporter, REPORTERS } from "../reporters/index.js";
import { plural, progressOnTerminal, wantsColour } from "../terminal.js";

const help = `Usage: test-strategy audit [dir] [options]

Checks what no single file shows: above all, that each scenario has a test that runs and can fail.

Options:
  --format NAME       ${FORMATS.join(", ")} (default: pretty)
  --output FILE       Write the report there, and print nothing
  --junit FILE...     JUnit XML of a real run: a failed or absent test covers nothing
  --coverage FILE     Istanbul JSON of a real run
  --check NAME...     Run only these checks, even if they are off
  --update-baseline   Accept today's findings, in ${BASELINE_FILE}

Examples:
  test-strategy audit
  test-strategy audit --check cannot-fail
  test-strategy audit --junit reports/*.xml --format github
  test-strategy audit --format sarif --output audit.sarif

Checks:
${CHECK_NAMES.join(", ").replace(/(.{1,96})(?: |$)/g, "  $1\n")}
Exit codes: 0 no errors, 1 errors found, 2 it could not run.
`;

const FLAGS = {
  format: "value",
  output: "value",
  junit: "list",
  coverage: "value",
  check: "list",
  "update-baseline": "switch",
} as const;

async function run(args: readonly string[]): Promise<number> {
  const { flags, path } = readArguments(args, FLAGS);
  const format = oneOf(flags.format ?? "pretty", FORMATS, "format");
  const named = flags.check.flatMap((names) => names.split(",")).map((name) => oneOf(name, CHECK_NAMES, "check"));
  const only = named.length > 0 ? CHECK_NAMES.filter((name) => named.includes(name)) : undefined;
  const reporter: Reporter = (await REPORTERS[format]()).default;

  const index = new ProjectIndex(folderAt(path));
  const baseline = readBaseline(index.root);
  const evidence = await readEvidence(index, flags);
  const onProgress = progressOnTerminal();
  const result = await runAudit(index, { evidence, baseline, only, needs: reporter.needs, onProgress });

  const hints = hintsFor(result, only);
  const known = compare(baseline, result.findings, (check, file) => wasChecked(result, check, file));
  if (flags["update-baseline"]) hints.push(updateBaseline(result, known.unchecked));
  const { fresh, stale } = flags["update-baseline"] ? { fresh: [], stale: [] } : known;
  const report = buildReport(result.audit, fresh, { accepted: result.findings.length - fresh.length, stale, hints });
  const colour = flags.output === undefined && wantsColour();
  emit(reporter.render(report, { audit: result.audit, colour }), flags.output);
  return report.summary.errors > 0 ? 1 : 0;
}

/** Whether this run would have made such a finding, were there still cause for one. */
function wasChecked({ audit: { index }, checks }: AuditResult, check: string, path: string): boolean {
  const around = index.strategies.filter(({ root }) => isWithin(root, path));
  const strategy = index.fileAt(path)?.strategy ?? around.at(-1) ?? index.strategy;
  return index.isAskedAbout(path) && checks.get(strategy)?.has(check as CheckName) === true;
}

/** What this run did not look at stays as it was. */
function updateBaseline(
  { audit: { baseline, index }, findings, coverage }: AuditResult,
  kept: readonly Entry[],
): string {
  const { folder } = baseline;
  // The new percentage stands in for a drop, so that the next drop is a finding again.
  const accepted = findings.filter(({ check }) => check !== "coverage-drop");
  const entries = [...kept, ...accepted.map((finding) => entryOf(baseline, finding))];
  const shares = [
    ...Object.entries(baseline.coverage).filter(([file]) => index.fileAt(resolve(folder, file))),
    ...[...coverage].map(([path, percentage]) => [relativePath(folder, path), percentage] as const),
  ];
  writeBaseline({ folder, findings: entries, coverage: Object.fromEntries(shares) });
  return `${BASELINE_FILE} now accepts ${plural(entries.length, "finding")}. Commit it.`;
}

function emit(text: string, file: string | undefined): void {
  if (file === undefined) return void process.stdout.write(text);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new CommandError(`${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export default { help, run } satisfies Command;
