#!/usr/bin/env node
import { PACKAGE } from "../package.js";
import { type Command, CommandError, didYouMean } from "./command.js";

/** Each is imported only when it runs, so that none pays for another's libraries. */
const COMMANDS = new Map<string, { summary: string; load: () => Promise<{ default: Command }> }>([
  ["audit", { summary: "Run the checks that no single file shows", load: () => import("./commands/audit.js") }],
  [
    "explain",
    { summary: "Show a file's tier, tests, verdicts and markers", load: () => import("./commands/explain.js") },
  ],
  ["init", { summary: "Write test-strategy.json from the layout found", load: () => import("./commands/init.js") }],
  [
    "select",
    {
      summary: "Print the arguments that make a runner run some of the tests",
      load: () => import("./commands/select.js"),
    },
  ],
]);

const HELP = `Usage: test-strategy <command> [options]

Commands:
${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)} ${summary}`).join("\n")}

Options:
  -h, --help      Show this, or a command's options
  -v, --version   Show the version

Examples:
  test-strategy init
  test-strategy audit
  test-strategy audit --check cannot-fail
  test-strategy explain tests/cart.test.ts

Exit codes: 0 no errors, 1 errors found, 2 it could not run.
`;

const HELP_FLAGS = ["--help", "-h"];

async function main([name, ...args]: readonly string[]): Promise<number> {
  if (name === "--version" || name === "-v") return print(`${PACKAGE.version}\n`);
  if (name === "help" && args[0] !== undefined) return main([args[0], "--help"]);
  if (name === undefined) throw new CommandError(`Name a command.\n\n${HELP.trimEnd()}`);
  if (name === "help" || HELP_FLAGS.includes(name)) return print(HELP);

  const entry = COMMANDS.get(name);
  if (!entry) throw new CommandError(`There is no command "${name}". ${didYouMean(name, [...COMMANDS.keys()])}`);
  const { default: command } = await entry.load();
  return args.some((arg) => HELP_FLAGS.includes(arg)) ? print(command.help) : command.run(args);
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

function fail(error: unknown): number {
  const reason = error instanceof Error ? error.message : String(error);
  process.stderr.write(`test-strategy: ${error instanceof CommandError ? reason : `It could not finish: ${reason}`}\n`);
  return 2;
}

// A reader such as `head` may stop early. That changes nothing about what was found.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(fail(error));
});
process.stderr.on("error", () => undefined);

process.exitCode = await main(process.argv.slice(2)).catch(fail);
