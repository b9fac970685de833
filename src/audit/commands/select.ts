import { type Command, CommandError, folderAt, oneOf, readArguments } from "../command.js";
import { ProjectIndex } from "../project-index.js";
import { criteriaOf } from "../select/criteria.js";
import { RUNNERS, shellWord } from "../select/runners.js";
import { select, type Selection } from "../select/selection.js";
import { printable } from "../terminal.js";

const RUNNER_NAMES = Object.keys(RUNNERS) as (keyof typeof RUNNERS)[];

const help = `Usage: test-strategy select [dir] --runner NAME [options]

Prints the arguments, quoted for a POSIX shell, that make a runner run just the chosen tests.

Options:
  --runner NAME       ${RUNNER_NAMES.join(", ")}
  --spec ID           Tests that cover a scenario of this spec
  --scenario TITLE    Tests that cover this scenario
  --tier NAME         Tests in this tier
  --tag NAME:VALUE    Tests with this tag; coverage:full is every test

Each but --runner may be repeated. A test needs all the tags, and one of the specs, scenarios and tiers.

Examples:
  test-strategy select --runner vitest --spec 001-loans | xargs npx vitest run
  test-strategy select --runner node --tier unit | xargs node --test
  test-strategy select --runner playwright --tag coverage:smoke --tag path:happy | xargs npx playwright test

Exit codes: 0 tests are selected, 1 none is, 2 it could not run.
`;

const FLAGS = { runner: "value", spec: "repeated", scenario: "repeated", tier: "repeated", tag: "repeated" } as const;

/** With no arguments a runner runs everything. With a file that does not exist, it runs nothing and fails. */
const NOTHING = "test-strategy-selected-no-tests";

async function run(args: readonly string[]): Promise<number> {
  let words: readonly string[] = [];
  try {
    const selection = await selectionOf(args);
    words = selection.args;
    const warnings = words.length > 0 ? selection.warnings : [...selection.warnings, "No test of this runner matches."];
    for (const warning of warnings) process.stderr.write(`test-strategy: ${printable(warning)}\n`);
    return words.length > 0 ? 0 : 1;
  } finally {
    process.stdout.write(`${words.map(shellWord).join(" ") || NOTHING}\n`);
  }
}

async function selectionOf(args: readonly string[]): Promise<Selection> {
  const { flags, path } = readArguments(args, FLAGS);
  if (flags.runner === undefined) throw new CommandError(`Name a --runner: ${RUNNER_NAMES.join(", ")}.`);
  const runner = RUNNERS[oneOf(flags.runner.replace(/^node:test$/, "node"), RUNNER_NAMES, "runner")];
  const index = new ProjectIndex(folderAt(path));
  return select(index, criteriaOf(index, flags), runner);
}

export default { help, run } satisfies Command;
