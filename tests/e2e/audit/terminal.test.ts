import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { BIN } from "../../support/command.js";
import { specOf, testFileOf, writeLoans } from "../../support/loans.js";

const RED = "\x1b[31m";
const PTY = "import pty, sys; pty.spawn(sys.argv[1:])";
const HAS_PTY = spawnSync("python3", ["-c", "import pty"]).status === 0;
/** Progress shows only once a run has proved long, so each reading of this clock is a second later. */
const SLOW_CLOCK = "let now = 0; performance.now = () => (now += 1000);";

function outputOf(where: "terminal" | "pipe", env: Record<string, string> = {}): string {
  const cwd = writeLoans({
    "specs/loans/spec.md": specOf("a"),
    "clock.cjs": SLOW_CLOCK,
    ...Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`${n}.test.ts`, testFileOf('test.todo("a");')])),
  });
  const audit = [process.execPath, "--require", "./clock.cjs", BIN, "audit"];
  const [command = "", ...args] = where === "terminal" ? ["python3", "-c", PTY, ...audit] : audit;
  const { stdout, stderr } = spawnSync(command, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: undefined, TERM: "xterm", ...env },
  });
  return stderr + stdout;
}

test("a pipe gets neither colour nor progress", () => {
  const output = outputOf("pipe");
  expect(output).toMatch(/^specs\/loans\/spec\.md:2:1 {2}error/);
  expect(output).not.toContain("\x1b");
});

describe.skipIf(!HAS_PTY)("a terminal", () => {
  test("gets colour", () => {
    expect(outputOf("terminal")).toContain(`${RED}error`);
  });

  test("gets no colour under NO_COLOR", () => {
    expect(outputOf("terminal", { NO_COLOR: "1" })).toContain("spec.md:2:1  error  uncovered-scenario");
  });

  test("gets no control codes if it is dumb", () => {
    expect(outputOf("terminal", { TERM: "dumb" })).toMatch(/^specs\/loans\/spec\.md:2:1 {2}error/);
  });

  test("gets a counter in a long run, which is cleared before the report", () => {
    const lines = outputOf("terminal", { NO_COLOR: "1" }).split("\r\x1b[K");
    expect(lines.slice(-2)).toEqual([
      expect.stringMatching(/^Reading files: \d+ of \d+$/),
      expect.stringMatching(/^specs\/loans\/spec\.md/),
    ]);
  });
});
